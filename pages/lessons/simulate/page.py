"""Hide a known line in noise, and see how well a fit finds it."""

import core
from pages.pictures import settings
from pages.shell import controls, data_controls, page

given, view = page.begin()
picture, panel = page.stage()

with panel:
    data_controls.noise()
    data_controls.size()
    controls.slider("True weight", settings.WEIGHT, controls.evenly(-10, 10, 0.2))
    data_controls.new_sample()
    if section := page.more("Shape, seed and download"):
        with section:
            controls.slider("True bias", settings.BIAS, controls.evenly(-10, 10, 0.2))
            controls.typed("Exact n", settings.N)

with picture:
    page.show()

page.end(["Guess first: will a new sample change the true line?"], "$y = b + wx$", [core.simulate])
