"""Cook's distance, where it is defined."""

from pages.pictures.cells.showing import show
from pages.pictures.sklearn_fit import fit

from .leverage import h
from .misses import X_kept, y_kept

# %%
# **Cook's distance** is how far the best fit moves when a row is left out. A row with high leverage
# drags the fit towards itself, so its own residual can be small while its distance is large.
b, w = fit(X_kept, y_kept)
e = y_kept - (X_kept @ w + b)
parameters = round(h.sum())  # The leverages add up to the number of parameters.
s2 = e @ e / (len(e) - parameters)
cook = (e / (1 - h)) ** 2 * h / (parameters * s2)
show("Top Cook's distance", cook.max())
show("That row's features", X_kept[cook.argmax()])
show("That row's residual", e[cook.argmax()])
