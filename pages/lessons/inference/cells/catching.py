"""How often a 95% interval catches the true weight."""

import numpy as np
from scipy import stats

from pages.pictures.cells.many_samples import dx, dy, slopes, spreads
from pages.pictures.cells.showing import show
from pages.pictures.cells.simulator import n, true_weight

# %%
# Each sample estimates its own standard error. The classical one assumes noise of one size, and the
# robust (HC3) one lets each point speak for its own.
misses = dy - slopes[:, None] * dx
leverage = 1 / n + dx**2 / spreads[:, None]
classical = np.sqrt(np.sum(misses**2, axis=1) / (n - 2) / spreads)
robust = np.linalg.norm(dx * misses / (1 - leverage), axis=1) / spreads

# %%
# The 95% is a promise about the method: about that share of the intervals should catch the true
# weight. Set `noise_kind` to "fanning" above, and see which kind keeps it.
for kind, errors in [("Classical", classical), ("Robust", robust)]:
    caught = np.abs(slopes - true_weight) <= stats.t.ppf(0.975, n - 2) * errors
    show(f"{kind} intervals that caught it, %", 100 * caught.mean())
