"""/normal-equation: a second feature that adds little or nothing, and breaks the inverse."""

from dataclasses import replace

import numpy as np

import core
from data.dataset import Dataset, Variable, remembered
from data.text import number, superscript
from pages.common import controls, data_controls, lesson, settings
from pages.figures import loss

GRID = 41


@remembered
def with_twin(data: Dataset, kind: str, likeness: int) -> tuple[Dataset, core.Vector | str]:
    """The data with its second feature, and the textbook's θ or why there is none."""
    wobble = 10.0**-likeness * data.factor.feature_sds[0] * np.random.RandomState(1).randn(data.n)
    twin = {"alike": data.x + wobble, "copy": data.x, "constant": np.ones(data.n)}[kind]
    X = np.column_stack([data.x, twin])
    both = replace(data, X=X, features=(*data.features, Variable("x₂")), recipe=None)
    try:
        return both, core.normal_equation(X, data.y)
    except core.InputError as why:
        return both, str(why)


def show(data: Dataset, stage: lesson.Stage) -> Dataset:
    with stage.panel:
        data_controls.feature_menu()
        kind = controls.buttons("Add a second feature x₂", settings.TWIN)
        likeness = settings.LIKENESS.get()
        if kind == "alike":
            controls.slider("How alike x₂ and x₁ are", settings.LIKENESS)
            size = f"10{superscript(-likeness)} times" if likeness else "as large as"
            lesson.say(f"x₂ is x₁ plus noise that is {size} the spread of x₁.")
    with stage.picture, lesson.working(data):
        both, textbook = with_twin(data, kind, likeness)
    fit, summary = both.fit, both.factor
    condition = summary.condition_number()
    shown = {"Condition number": "infinite" if condition is None else number(condition)}
    if isinstance(textbook, str):
        shown["Inverse"] = "fails"
    else:
        digits = core.matching_digits(textbook, np.append(fit.bias, fit.weights), summary)
        shown["Inverse: digits right"] = str(digits)
        shown["Inverse: RMSE"] = number(data.cleaned(summary.rmse_at(textbook)))
    shown["SVD: RMSE"] = number(fit.rmse)

    # The bias is at its best for each pair of weights, which leaves a bowl over two of them.
    weight, spread = data.theta[1], data.factor.feature_sds[0]
    reach = 1.5 * (float(data.y.std()) or 1.0) / (spread or 1.0)
    first, second = (np.linspace(middle - reach, middle + reach, GRID) for middle in (weight, 0))
    weights = np.dstack(np.meshgrid(first, second))
    heights = summary.rmse_at(
        np.dstack([summary.means[-1] - weights @ summary.means[:-1], weights])
    )
    with stage.picture:
        lesson.numbers(shown, best="SVD: RMSE")
        titles = f"weight of x₁ ({data.features[0].name})", "weight of x₂"
        lesson.chart(
            loss.valley(first, second, heights, titles, fit.weights),
            "Contours of RMSE over the two weights",
        )
        if isinstance(textbook, str):
            lesson.flag(f"{textbook} The SVD still finds the best predictions.")
        w1, w2 = map(number, fit.weights)
        is_off_map = np.abs(fit.weights - [weight, 0]).max() > reach
        lesson.say(
            f"The SVD's weights are {w1} and {w2}"
            + (", off the edge of the picture" if is_off_map else "")
            + ("." if fit.unique else ", one of many pairs that predict equally well."),
            "The more alike two features are, the longer the valley in which one weight can be "
            "traded for the other. Each factor of 10 in the condition number can cost the inverse "
            "one of a computer's 16 digits.",
        )
    return both
