"""A small product, whose shapes may clash."""

import numpy as np

from pages.pictures.cells.showing import show

# %% parameters
# ## A small product
# These are your entries. Each inner list is a row of X.
X_entries = [[1.0, 3.0, -5.0]]
w_entries = [4.0, -2.0, -1.0]
b = 0

# %%
# `@` takes the dot product of each row with w, so the inner sizes must match. The one number b is
# then added to every row, which is called **broadcasting**.
X, w = np.array(X_entries), np.array(w_entries)
print("X has shape", X.shape, "and w has shape", w.shape)
if X.shape[1] == len(w):
    show("Xw + b", X @ w + b)
else:
    print("No product: w needs one entry for each column of X.")
