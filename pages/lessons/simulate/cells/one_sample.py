"""One fit, against the truth that it was not told."""

import numpy as np

from pages.pictures.cells.best_fit import bias, weights
from pages.pictures.cells.showing import show
from pages.pictures.cells.simulator import truth

# %% parameters
# ## Predict
# The simulator draws x between 0 and 2. Try a place inside that range, and one far outside it.
at = 1.3

# %%
# The fit saw only the points. Because we made them, we can compare it with the truth.
show(f"Prediction at x = {at:g}", bias + weights[0] * at)
show("True average there", truth(np.array([at])))
