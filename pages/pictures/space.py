"""The camera of a 3-D picture, which `js/space.js` turns."""

from .given import Given
from .link import Numbers

# Degrees of turn, then of lean. A lesson with a 3-D picture imports this into its own settings.
ANGLE = Numbers("angle", (), -180, 180, 2, page_only=True)


def camera(given: Given, usual: tuple[float, float]) -> list[float]:
    """The angles for `Space.look`: those in the link, and the usual ones for any it lacks."""
    return [*given[ANGLE], *usual[len(given[ANGLE]) :]]
