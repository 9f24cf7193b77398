"""Each row's leverage."""

from pages.pictures.cells.pulls import leverages
from pages.pictures.cells.showing import show

from .misses import X_kept

# %%
# Leverage depends on the features alone. It is highest for rows far from the rest, and at most 1.
h = leverages(X_kept)
show("Top leverage", h.max())
