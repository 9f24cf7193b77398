"""The estimate of the noise that every interval rests on."""

import numpy as np
from scipy import stats

from .best_fit import predicted
from .rows import X, y
from .showing import show

# %%
# ## How sure is it?
# The residuals tell how large the noise is. Each fitted parameter uses up one row, and the rows
# left over are the **degrees of freedom**. A 95% interval reaches `c` standard errors each way.
residuals = y - predicted
df = len(y) - X.shape[1] - 1
s = np.sqrt(residuals @ residuals / df)
c = stats.t.ppf(0.975, df)
show("Residual SD", s)
show("c", c)
