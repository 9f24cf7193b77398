"""The likelihood of the student's line, and of the best."""

import numpy as np
from scipy import stats

from pages.pictures.cells.rows import X, y
from pages.pictures.cells.showing import show
from pages.pictures.sklearn_fit import fit

# %% parameters
# ## Your model
# It says that each y lies on this line, plus bell-shaped noise whose standard deviation is σ.
your_bias = 6.0
your_weight = 2.0
sigma = 1.3
through_origin = False

# %%
# The bell's height at a point's miss is its **density**, and the **likelihood** is the product of
# them all. That product can be too small for a computer, so we add up logarithms instead.
x = X[:, 0]
misses = y - (your_bias + your_weight * x)
show("Log-likelihood", stats.norm.logpdf(misses, scale=sigma).sum())

# %%
# Now keep the line and vary σ. The log-likelihood peaks where σ is the line's RMSE.
your_rmse = np.sqrt(np.mean(misses**2))
show("Your RMSE", your_rmse)
for times in (0.5, 0.9, 1, 1.1, 2) if your_rmse else ():
    show(f"With σ = {times} × RMSE", stats.norm.logpdf(misses, scale=times * your_rmse).sum())

# %%
# Whatever σ is, the likeliest line is the least-squares line. Its best σ² is its MSE.
bias, (weight,) = (0, [x @ y / (x @ x)]) if through_origin else fit(X, y)
left = y - (bias + weight * x)
show("Likeliest bias and weight", np.array([bias, weight]))
if np.abs(left).max() > 1e-13 * np.abs(y).max():  # More than rounding
    show("Best σ²", np.mean(left**2))
    show("Highest log-likelihood", stats.norm.logpdf(left, scale=np.mean(left**2) ** 0.5).sum())
else:
    print("This line passes through every point, so the likelihood grows without end as σ shrinks.")
