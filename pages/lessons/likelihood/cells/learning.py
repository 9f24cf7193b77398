"""The line and σ², learned together."""

import numpy as np

from pages.pictures.cells.rows import y
from pages.pictures.cells.showing import show

from .bells import sigma, through_origin, x, your_bias, your_weight

# %% parameters
# ## Learn both
# Descent can find all of that from your line and your σ. Each step closes a share of the gap.
pace = 0.05
steps = 300

# %%
# The line descends the MSE, while σ² follows the MSE. The line turns about the mean of x (or the
# origin), in steps sized for the spread of x: this is what standardising x does.
pivot = 0 if through_origin else x.mean()
spread = np.mean((x - pivot) ** 2) if through_origin or np.ptp(x) else np.inf
b, w, variance = your_bias, your_weight, sigma**2
for _ in range(steps):
    e = y - (b + w * x)
    variance -= pace * (variance - np.mean(e**2))
    turn = pace * np.mean(e * (x - pivot)) / spread
    w += turn
    b += 0 if through_origin else pace * e.mean() - turn * pivot
show("Learned bias and weight", [b, w])
show("Learned σ²", variance)
