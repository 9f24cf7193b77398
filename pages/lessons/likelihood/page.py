"""Where the squared error comes from: bell-shaped noise around the line."""

import core
from pages.lessons.likelihood import model, settings
from pages.pictures.settings import BEST
from pages.shell import controls, data_controls, page

FINE = (
    *controls.evenly(1, 1.95, 0.05),
    *controls.evenly(2, 3.9, 0.1),
    *controls.evenly(4, 9.8, 0.2),
)

given, view = page.begin()
picture, panel = page.stage()
chosen = model.chosen(given)

with panel:
    sigmas = controls.rungs_between(*chosen.sigmas, FINE)
    controls.slider("Spread σ", settings.SIGMA, sigmas[:: len(sigmas) // 100 + 1], chosen.sigma)
    controls.toggle("Show the best line", BEST)
    if given.is_adjustable:
        data_controls.size()
    data_controls.feature_menu()
    if section := page.more("Exact σ, no bias"):
        with section:
            controls.typed("Exact σ", settings.SIGMA, chosen.sigma, step=chosen.sigma / 20)
            is_pointless = not given.pair.x.any()
            controls.toggle("Line through the origin", settings.ORIGIN, disabled=is_pointless)
    data_controls.folded(data_controls.size)
with picture:
    page.show()

page.end(
    [
        "Tap the point farthest from your line. What happens to its density as σ shrinks?",
        "Find the best line with a wide σ, and again with a narrow one. Is it the same line?",
        "Guess the best σ for your line before you open “The best σ”.",
    ],
    r"""
    Suppose that each $y^{(i)}$ is $\hat y^{(i)}$ plus independent Gaussian noise of variance
    $\sigma^2$. The simplest case is the line through the origin, $\hat y = wx$; a bias changes
    nothing below. One point has density

    $$p^{(i)} = \frac{1}{\sigma\sqrt{2\pi}}
    \exp\left(-\frac{(y^{(i)} - \hat y^{(i)})^2}{2\sigma^2}\right)$$

    A density is not a probability, and can exceed 1. The **likelihood** $L$ is the product over
    all points. The logarithm turns it into a sum and keeps its maximum where it was:

    $$-\log L = \frac n2 \log(2\pi\sigma^2) + \frac{n}{2\sigma^2}\,\text{MSE}$$

    The line appears only in the MSE, so the likeliest line has the smallest MSE, for any $\sigma$.
    The slope in $\sigma^2$ is

    $$\frac{\partial(-\log L)}{\partial \sigma^2} = \frac{n}{2\sigma^4}(\sigma^2 - \text{MSE})$$

    It is 0 at $\sigma^2 = \text{MSE}$. Dropping the positive factor in front gives the rescaled
    gradient step $\sigma^2 \leftarrow \sigma^2 - \eta(\sigma^2 - \text{MSE})$. Where the loss is
    ½·MSE, the same result reads $\sigma^2 = 2 \times \text{loss}$. While both are learned, $x$ is
    standardised if the line has a bias.
    """,
    {
        "bells": [core.gaussian_density],
        "sigma": [core.log_likelihood, core.best_variance],
        "loss": [core.mse, core.log_likelihood],
        "learn": [core.descent_step, core.learn_variance],
    },
)
