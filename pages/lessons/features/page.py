"""Linear in the weights, not in x: curves from feature maps."""

import core
from pages.lessons.features import model, settings
from pages.shell import controls, data_controls, page

PENALTIES = [0, *controls.rungs_between(1e-8, 10, (1, 2, 3, 5, 7))]
SCIKIT_LEARN = """
    # In scikit-learn, where X holds the features side by side:
    solver = LinearRegression()
    solver.tol = 1e-13  # The default can silently drop a column.
    model = make_pipeline(StandardScaler(), solver).fit(X, y)
"""
RIDGE_IN_SCIKIT_LEARN = """
    # In scikit-learn, where X holds the features side by side:
    model = make_pipeline(StandardScaler(), Ridge(alpha=len(y) * penalty)).fit(X, y)
"""

given, view = page.begin()
picture, panel = page.stage()
basis = model.chosen(given)


def model_controls() -> None:
    controls.slider("Highest power", settings.DEGREE, controls.evenly(0, model.HIGHEST_DEGREE))
    if given.is_adjustable:
        data_controls.shape()
    controls.toggle("Sine and cosine", settings.WAVES)
    if basis.period:
        controls.typed("Period", settings.PERIOD, basis.period, step=basis.period / 10)
    if view != "test":
        controls.toggle("Look beyond the data", settings.BEYOND)
    data_controls.feature_menu()
    if section := page.more("Ridge, log x"):
        with section:
            controls.slider("Ridge penalty λ", settings.RIDGE, PENALTIES)
            controls.toggle("log x", settings.LOG_FEATURE)
    data_controls.folded(data_controls.shape)


with panel:
    if view == "co2":
        controls.buttons("Model", settings.CO2_MODEL)
        controls.toggle("Look beyond the data", settings.BEYOND)
    else:
        model_controls()
with picture:
    page.show()

has_waves = given[settings.CO2_MODEL] == "seasons" if view == "co2" else basis.period
has_ridge = view != "co2" and given[settings.RIDGE]
page.end(
    [
        "Make the true shape a wave. Which needs fewer parameters, powers or a sine and a cosine?",
        "Take 20 points and the highest power. Guess the test RMSE, then raise the ridge penalty.",
        "Look beyond the data with a power of 1, then of 8. Which would you trust out there?",
    ],
    r"""
    A **feature map** $\varphi$ turns one $x$ into a row of the matrix $\mathbf X$:

    $$\hat y = b + w_1 \varphi_1(x) + \dots + w_d \varphi_d(x)$$

    The $\varphi_j$ can bend as they like. They are fixed before the fit, so the same least-squares
    formula finds the weights $\mathbf w^*$. Powers of $u$ give the same curves as powers of $x$,
    with smaller numbers. A sine and a cosine of one period together make a wave of any height and
    shift.

    **Ridge** minimises $\text{MSE} + \lambda \sum w_j^2$, on standardised columns and without the
    bias. It gives up some training error for smaller weights, which calms a wild curve.

    If you pick the degree with the test rows, their RMSE flatters the winner a little. A final
    verdict needs rows that played no part in any choice.
    """,
    [
        core.powers,
        *[core.waves] * bool(has_waves),
        *[core.logarithm] * (basis.log and view != "co2"),
        core.ridge_equation if has_ridge else core.normal_equation,
        RIDGE_IN_SCIKIT_LEARN if has_ridge else SCIKIT_LEARN,
    ],
)
