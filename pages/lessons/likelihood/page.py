"""Where the squared error comes from: bell-shaped noise around the line."""

from dataclasses import replace

import numpy as np

import core
from core import Vector
from data.text import equation, number, short
from pages.common import controls, current, data_controls, lesson, notebooks, settings
from pages.widgets import scene
from pages.widgets.likelihood import bells, usual_sigma

LEARNING_STEPS = 300
VARIANCE_RATE = 0.05

view = lesson.begin(
    "Which line makes the data most likely?",
    {"bells": "Bells", "sigma": "The best σ", "loss": "Likelihood and MSE", "learn": "Learn both"},
)
picture, panel = lesson.stage()
data = current.pair()

with panel:
    data_controls.feature_menu()
    origin = controls.toggle("Line through the origin", settings.ORIGIN, disabled=not data.x.any())
    origin = origin and bool(data.x.any())
    best = core.solve(data.factor, intercept=not origin)
    show_best = controls.toggle("Show the best line", settings.BEST)
    sigma = settings.SIGMA.get() or float(f"{1.5 * usual_sigma(data, best):.2g}")
    controls.typed("Exact σ", settings.SIGMA, sigma, step=sigma / 20)
    if data_controls.is_adjustable():
        data_controls.size()
    data_controls.folded(data_controls.size)

bias, weight = current.line(data)
line = (0.0 if origin else bias, weight)
rmse = data.rmse_of(line)


def learn() -> tuple[core.Run, Vector]:
    """Descent from the student's line and σ. With a bias, x is standardised so that it arrives."""
    summary = data.factor if origin else data.factor.standardised()
    start = np.array(line) if origin else data.scaler.to_standard(np.array(line))
    rate = core.rate_limit(summary, intercept=not origin) / 80
    run = core.descend(
        data.X,
        data.y,
        rate=rate,
        steps=LEARNING_STEPS,
        start=start,
        summary=summary,
        intercept=not origin,
    )
    run = run if origin else replace(run, path=data.scaler.to_raw(run.path))
    return run, core.learn_variance(run.rmse, sigma**2, VARIANCE_RATE)


def words() -> str:
    if view == "bells":
        return (
            "Each bell shows which misses are to be expected. A point's stick is the bell's "
            "height there, its **density**. Make their product as large as you can."
        )
    if view == "sigma" and rmse:
        return (
            "Narrow bells starve the far points, and wide ones flatten every density. For your "
            f"line the peak is at σ = {number(rmse)}, exactly its RMSE."
        )
    if view == "loss":
        return (
            "Both curves are for lines with your bias. Move σ: the upper curve stretches and "
            "shifts, but its lowest point stays at the same weight as the MSE's."
        )
    if view == "learn":
        return (
            "From your line and σ, the line descends the MSE while σ² ← σ² − "
            f"{short(VARIANCE_RATE)}(σ² − MSE) follows the MSE."
        )
    return ""


def answer() -> str:
    if best.exact or not (show_best or view == "learn"):
        return ""
    most = core.log_likelihood(best.mse, data.n, best.mse)
    kind = "line through the origin" if origin else "line"
    return (
        f"The likeliest {kind} is the least-squares one, ŷ = "
        f"{equation(best.bias, best.weights[0])}, whatever σ is. Its best σ² is its MSE, "
        f"{number(best.mse)} (σ = {number(best.rmse)}), where the log-likelihood reaches "
        f"**{number(most, 2)}**."
    )


with picture:
    bells(
        data,
        best,
        line,
        sigma,
        (lambda moved: settings.LINE_WEIGHT.set_within(moved[1])) if origin else current.set_line,
        settings.SIGMA.set_within,
        view=view,
        show_best=show_best or view == "learn",
        learning=learn() if view == "learn" else None,
        play=settings.PLAY.get(),
    )
    if best.exact:
        lesson.flag(
            "One line passes through every point. With zero residuals the likelihood has **no "
            "maximum**: it grows without end as σ shrinks."
        )
    elif not best.unique:
        lesson.flag(
            "Every x is the same, so all lines through the points' mean are equally likely."
        )
    lesson.say(words(), answer(), scene.points(data)["note"])

lesson.end(
    [
        "Set n to 5 to see each point's own bell and density. Then move the line away from one "
        "point.",
        "Find the best line with a wide σ, and again with a narrow one. Is it the same line?",
        "Guess the best σ for your line before you open “The best σ”.",
    ],
    r"""
    Suppose $y_i = \hat y_i + \varepsilon_i$, with independent Gaussian noise of variance
    $\sigma^2$. The simplest case is the line through the origin, $\hat y = wx$; a bias changes
    nothing below. One point has density

    $$p(y_i) = \frac{1}{\sigma\sqrt{2\pi}} \exp\left(-\frac{(y_i - \hat y_i)^2}{2\sigma^2}\right)$$

    A density is not a probability, and can exceed 1. The **likelihood** is the product over all
    points. The logarithm turns it into a sum and keeps its maximum where it was:

    $$-\log L = \frac n2 \log(2\pi\sigma^2) + \frac{n}{2\sigma^2}\,\text{MSE}$$

    The line appears only in the MSE, so the likeliest line has the smallest MSE, for any $\sigma$.
    The slope in $\sigma^2$ is

    $$\frac{\partial(-\log L)}{\partial \sigma^2} = \frac{n}{2\sigma^4}(\sigma^2 - \text{MSE})$$

    It is 0 at $\sigma^2 = \text{MSE}$. Dropping the positive factor in front gives the rescaled
    gradient step $\sigma^2 \leftarrow \sigma^2 - \eta(\sigma^2 - \text{MSE})$. Texts that call
    ½·MSE "MSE" write the same result as $\sigma^2 = 2 \cdot \text{MSE}$.
    """,
    [core.gaussian_density, core.log_likelihood, core.best_variance, core.learn_variance],
    notebooks.likelihood(data, line, sigma, origin),
)
