"""Linear in the weights, not in x: curves from feature maps."""

import numpy as np

import core
from data.dataset import Dataset
from data.text import count, number, short, signed
from pages.common import controls, current, data_controls, lesson, notebooks, settings, shared_data
from pages.pictures.markup import plain
from pages.pictures.notebook import Notebook
from pages.views import curves

PENALTIES = [0, 1e-6, 1e-5, 1e-4, 1e-3, 0.01, 0.1, 1, 10]
CO2_WORDS = {
    "line": "The residuals bend: the rise has been speeding up.",
    "quadratic": "The bend is gone. What is left swings up and down once a year.",
    "seasons": "A sine and a cosine with a period of one year take up the seasons.",
}


def scaled(rows: Dataset) -> tuple[float, float]:
    """The centre and radius that put x between −1 and 1."""
    low, high = (0.0, core.X_MAX) if rows.recipe else (float(rows.x.min()), float(rows.x.max()))
    return (low + high) / 2, (high - low) / 2 or 1.0


def co2() -> Notebook:
    rows = shared_data.bundled_set("co2")
    with panel:
        name = controls.buttons("Model", settings.CO2_MODEL)
        beyond = controls.toggle("Look beyond the data", settings.BEYOND)
        lesson.say(
            "Weekly carbon dioxide at Mauna Loa, Hawaii (Keeling and Whorf, 2004).",
            *map(plain, rows.notes),
        )
    basis = core.Basis(
        1 if name == "line" else 2, *scaled(rows), 1.0 if name == "seasons" else None
    )
    model = curves.fitted(rows, basis, 0)
    rmse = core.solve(model.factor).rmse
    with picture:
        lesson.numbers(
            {"RMSE": rows.target.amount(rmse), "Parameters": str(1 + len(model.weights))},
            best="RMSE",
        )
        curves.draw_fit(rows, basis, model, beyond, series=True)
        lesson.say(CO2_WORDS[name])
    return notebooks.features(rows, basis, 0)


def choose_basis(data: Dataset) -> core.Basis:
    centre, radius = scaled(data)
    degree = controls.slider("Highest power", settings.DEGREE)
    period = None
    with lesson.row():
        waves = controls.toggle("Sine and cosine", settings.WAVES)
        log = controls.toggle("log x", settings.LOG_FEATURE)
    if waves:
        period = settings.PERIOD.get() or float(f"{radius:.2g}")
        controls.typed("Period", settings.PERIOD, period, step=period / 10)
    if log and data.x.min() <= 0:
        with picture:
            lesson.flag(
                "log x is left out: it needs every x above 0, and the lowest is "
                f"{short(data.x.min())}."
            )
    return core.Basis(degree, centre, radius, period, log and bool(data.x.min() > 0))


def build() -> Notebook:
    with panel:
        data_controls.feature_menu()
        basis = choose_basis(current.pair())
        penalty = controls.ladder("Ridge penalty λ", settings.RIDGE, PENALTIES)
        beyond = view != "test" and controls.toggle("Look beyond the data", settings.BEYOND)
        if data_controls.is_adjustable():
            data_controls.shape()
        data_controls.folded(data_controls.shape)
    data = shared_data.held_out(current.pair())
    train, size = data.train, 1 + len(curves.names(basis))
    with picture:
        with lesson.working(train):
            degrees = range(curves.HIGHEST_DEGREE + 1) if view == "test" else [basis.degree]
            errors = curves.errors(data, basis, penalty, tuple(degrees))
        on_train, on_test = errors[degrees.index(basis.degree)]
        shown = {
            "Training RMSE": number(on_train),
            "Test RMSE": number(on_test),
            "Parameters": str(size),
        }
        lesson.numbers(shown, data="Training RMSE", other="Test RMSE")
        model = curves.fitted(train, basis, penalty)
        if view == "test":
            curves.draw_errors(data, errors, basis.degree)
            lowest = int(np.argmax(errors[:, 1] <= errors[:, 1].min() * (1 + 1e-9)))
            lesson.say(
                f"Here degree **{lowest}** has the lowest test RMSE. Too few features miss the "
                "shape (**underfitting**); too many follow the noise (**overfitting**)."
            )
        else:
            (curves.draw_fit if view == "fit" else curves.draw_pieces)(train, basis, model, beyond)
            u = f"x {signed(short(-basis.centre))}"
            u = u if basis.radius == 1 else f"({u}) / {short(basis.radius)}"
            lesson.say(
                "The curve is a weighted sum of fixed pieces, so it is **linear in the "
                f"weights**. Powers are of u = {u}.",
                train.sample_note,
            )
        if not penalty and not core.solve(model.factor).unique:
            why = f"{count(train.n, 'training row')} cannot decide these {size} parameters."
            if train.n >= size:
                why = "On these values of x, some of the features repeat what the others do."
            lesson.flag(f"{why} Many sets of weights fit equally well, and this is one of them.")
        tested = count(data.test.n, "row")
        source = "drawn afresh from a separate seed" if train.recipe else "held back from the fit"
        lesson.say(f"The test RMSE is measured on {tested}, {source}.")
    return notebooks.features(data, basis, penalty)


view = lesson.begin(
    "Can linear regression fit a curve?",
    {"fit": "The fit", "pieces": "Its pieces", "test": "Train and test", "co2": "Mauna Loa CO₂"},
)
picture, panel = lesson.stage()
notebook = co2() if view == "co2" else build()

lesson.end(
    [
        "Make the true shape a wave. Which needs fewer parameters, powers or a sine and a cosine?",
        "Take 20 points and the highest power. Guess the test RMSE, then raise the ridge penalty.",
        "Look beyond the data with a power of 1, then of 8. Which would you trust out there?",
    ],
    r"""
    A **feature map** $\varphi$ turns one $x$ into several columns:

    $$\hat y = b + w_1 \varphi_1(x) + \dots + w_k \varphi_k(x)$$

    The $\varphi_j$ can bend as they like. They are fixed before the fit, so the same least-squares
    formula finds the weights. Powers of $u$ give the same curves as powers of $x$, with smaller
    numbers. A sine and a cosine of one period together make a wave of any height and shift.

    **Ridge** minimises $\text{MSE} + \lambda \sum w_j^2$, on standardised columns and without the
    bias. It gives up some training error for smaller weights, which calms a wild curve.

    If you pick the degree with the test rows, their RMSE flatters the winner a little. A final
    verdict needs rows that played no part in any choice.
    """,
    [core.powers, core.waves, core.ridge],
    notebook,
)
