"""Solve for the best line in one go, and find out when that formula fails."""

import core
from data.text import percent, short
from pages.lessons.normal_equation import settings as own
from pages.lessons.normal_equation.views import solvers
from pages.shell import controls, data_controls, page

SCIKIT_LEARN = """
    # scikit-learn uses the SVD, and forms no inverse
    model = LinearRegression()
    model.tol = 1e-13  # or it may drop features with small values
    model.fit(X, y)
    model.intercept_, model.coef_
"""

given, view = page.begin()
picture, panel = page.stage()

with panel:
    if view == "steps":
        controls.buttons("Stage", own.STAGE)
        if given.is_adjustable:
            data_controls.size()
    elif view == "solvers" and not given[own.DIGITS]:
        controls.slider(
            "Shift of x",
            own.SHIFT,
            controls.evenly(0, 9, 0.25),
            write=lambda power: f"+{short(solvers.amount(given.data, power))}",
        )
    elif view == "break":
        if given[own.TWIN] == "alike":
            controls.slider(
                "How alike x₂ and x₁ are",
                own.LIKENESS,
                controls.evenly(0, 3, 0.05) + controls.evenly(3.25, 10, 0.25),
                write=lambda k: f"{percent(10**-k, round(k))} apart",
            )
        controls.buttons("The second feature x₂", own.TWIN)
        data_controls.feature_menu()
    if view != "steps" and (section := page.more("Digits")):
        with section:
            label = "Every digit, unshifted" if view == "solvers" else "Count the digits right"
            controls.toggle(label, own.DIGITS)
    data_controls.folded(*[data_controls.size] * (view == "steps"))
with picture:
    page.show()

page.end(
    {
        "steps": [
            "Set n to 3, and work out **X**ᵀ**X** on paper before you open that stage.",
            "How big will **X**ᵀ**X** be with 5,000 points? Decide, then look.",
        ],
        "solvers": [
            "Find the smallest shift that spoils the textbook's answer.",
            "A computer's clock reads over 1,700,000,000 seconds. What would you subtract first?",
        ],
        "break": [
            "Which suffers first as the features grow alike: the weights or the RMSE?",
            "Add the two weights together. Why does their sum hardly move?",
        ],
    }[view],
    r"""
    With a column of ones first in $\mathbf X$, and $b$ first in $\mathbf w$:

    $$\text{MSE}(\mathbf w) = \frac1n (\mathbf y - \mathbf{Xw})^\top (\mathbf y - \mathbf{Xw})$$

    This is a bowl, so it is lowest where its gradient is 0:

    $$-\frac2n \mathbf X^\top (\mathbf y - \mathbf{Xw}) = \mathbf 0$$

    $$\mathbf X^\top \mathbf X \, \mathbf w = \mathbf X^\top \mathbf y$$

    If no column of $\mathbf X$ can be made from the others, $\mathbf X^\top \mathbf X$ has an
    inverse, and

    $$\mathbf w^* = (\mathbf X^\top \mathbf X)^{-1} \mathbf X^\top \mathbf y$$

    A larger number has a larger square root, so MSE and RMSE put all lines in the same order
    and share their minimum. MSE is just easier to differentiate.

    The **condition number** of $\mathbf X^\top \mathbf X$ is the bowl's steepest curvature over
    its gentlest. QR and the singular value decomposition (SVD) work on $\mathbf X$ itself, and
    keep more digits.
    """,
    [core.normal_equation, SCIKIT_LEARN],
)
