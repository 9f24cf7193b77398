"""Rows as equations to be solved."""

from sklearn.metrics import root_mean_squared_error

from pages.pictures.cells.rows import X, y
from pages.pictures.cells.showing import show
from pages.pictures.sklearn_fit import fit

# %% parameters
# ## Rows as equations
# Each row asks that its features times the weights, plus the bias, equal its y. Take this many.
equations = 4

# %%
# With no more equations than unknowns, they can usually all hold: the RMSE is 0, but for rounding.
# With more, the best that weights can do is to miss by little.
bias, weights = fit(X[:equations], y[:equations])
left_sides = X @ weights + bias
show("Equations", equations)
show("Unknowns", len(weights) + 1)
show("Bias b", bias)
show("Weights", weights)
show("RMSE of these equations", root_mean_squared_error(y[:equations], left_sides[:equations]))
for i in range(min(len(y), 5)):
    show(f"Row {i + 1}, left and right side", [left_sides[i], y[i]])
