"""The rows that a model is judged on."""

from .unpacking import unpack

# %% parameters
# Some rows take no part in the fit, so that they can test it. They are packed here.
test_rows_are = "rows picked at random"
packed_test_rows = ""

# %%
# The model will learn from `X` and `y`, and be judged on `X_test` and `y_test`.
X_test, y_test = unpack(packed_test_rows)
print(f"The test set is {test_rows_are}, {len(y_test):,} in all.")
