"""The residual plot, as numbers."""

import numpy as np

from pages.pictures.cells.showing import show

from .misses import X_kept, predicted, residuals

# %% parameters
# To look for a pattern, put the residuals in order of something.
against = 0  # 0 is the prediction, 1 the first feature, 2 the second, and so on.

# %%
# Then cut them into groups. After a good model, every group has a mean near 0 and about the same
# spread. Means that fall and rise again suggest a curve, and growing spreads suggest a fan.
order = np.argsort(X_kept[:, against - 1] if against else predicted, kind="stable")
for i, group in enumerate(np.array_split(residuals[order], min(5, len(order) // 2)), 1):
    show(f"Group {i}, mean and spread", [group.mean(), group.std()])
