"""What a second feature like the first does to the inverse."""

import numpy as np

from pages.pictures.cells.best_fit import bias, weights
from pages.pictures.cells.rows import X, y
from pages.pictures.cells.showing import show

from .textbook import textbook

# %%
# Here the second feature adds little or nothing. The **condition number** of $X^\top X$ tells how
# near it is to having no inverse: each factor of 10 can cost one of a computer's 16 digits.
show("Condition number", np.linalg.cond(np.column_stack([np.ones(len(X)), X])) ** 2)
show("By the inverse, bias first", textbook(X, y))
show("By the SVD, bias first", [bias, *weights])
