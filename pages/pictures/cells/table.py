"""The table of estimates, for a fit that has standard errors."""

import numpy as np
from scipy import stats

from .best_fit import bias, r_squared, weights
from .noise_level import c, df, residuals, s
from .pulls import leverages, pulls_on_weights
from .rows import X, names, y
from .showing import show

# %% parameters
# Classical errors assume noise of one size. Robust (HC3) ones let each row speak for its own.
robust = False

# %%
# Noise in a row reaches an estimate through that row's pull. Adding these up in the square gives
# the **standard error**. All of this assumes the right shape and independent rows.
pulls = pulls_on_weights(X)
pulls = np.vstack([1 / len(y) - X.mean(axis=0) @ pulls, pulls])  # The bias comes first.
errors = np.linalg.norm(pulls * (residuals / (1 - leverages(X)) if robust else s), axis=1)

for term, value, error in zip(["bias", *names], [bias, *weights], errors, strict=True):
    show(f"{term}, estimate", value)
    show(f"{term}, standard error", error)
    show(f"{term}, t", value / error)
    show(f"{term}, p", max(2 * stats.t.sf(abs(value / error), df), 1e-300))  # Never quite 0.
    show(f"{term}, 95% interval", [value - c * error, value + c * error], " to ")
    print()

# %%
# Adjusted R² charges for each feature, and F tests whether all the true weights are 0. In
# statsmodels, `sm.OLS(y, sm.add_constant(X)).fit().summary()` prints the same table. For robust
# errors write `fit(cov_type="HC3", use_t=True)`: without `use_t`, its p and intervals differ.
show("Adjusted R²", 1 - (1 - r_squared) * (len(y) - 1) / df)
show("F", np.sum((y - residuals - y.mean()) ** 2) / len(names) / s**2 if names else np.nan)
