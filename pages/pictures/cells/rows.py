"""The view's rows. `simulated_rows` takes its place where the simulator made them all."""

from .unpacking import unpack

# %% parameters
# These are the rows that the page used. There is no need to read this cell.
names = ["x"]
packed_rows = ""

# %%
# `X` has a row for each example and a column for each feature. `y` holds the targets.
X, y = unpack(packed_rows)
print("X has shape", X.shape, "and its columns are", names)
