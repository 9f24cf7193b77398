"""R² as a comparison of two errors."""

from pages.pictures.cells.best_fit import best_rmse
from pages.pictures.cells.rows import y
from pages.pictures.cells.showing import show

# %%
# R² compares two errors: that of always guessing the mean, and what the fit leaves of it. A high R²
# does not show that the model has the right shape.
show("Mean's MSE", y.var())
show("Fit's MSE", best_rmse**2)
