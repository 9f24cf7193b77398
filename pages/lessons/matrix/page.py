"""From a line to a plane, and on to ŷ = Xw + b."""

import core
from pages.lessons.matrix import settings as own
from pages.lessons.matrix.views import plane, rows
from pages.pictures import settings
from pages.shell import controls, page

given, view = page.begin()
picture, panel = page.stage()

with panel:
    if view == "plane":
        data, theta = plane.data_of(given), plane.theta_of(given).tolist()
        labels = ["Bias b", *(f"w{j}: {x.name}" for j, x in zip("₁₂", data.features, strict=True))]
        for j in (1, 0, 2):
            controls.slider(labels[j], own.PLANE[j], plane.rungs(data)[j], theta[j])
        if controls.toggle("Show the best plane", settings.BEST):
            best = zip(own.PLANE, data.theta.tolist(), strict=True)
            controls.button("Move mine onto it", {each: each.nearest(at) for each, at in best})
    elif view == "equations":
        n = rows.data_of(given).n
        counts = [*range(min(n, 15)), *controls.rungs_between(min(n, 15), n), n]
        controls.slider("Equations to solve", own.SOLVE, counts, min(given[own.SOLVE], n))
    elif view == "product":
        last = min(rows.ROWS, rows.data_of(given).n)
        controls.slider("Row", own.ROW, range(1, last + 1), rows.row_of(given) + 1)
    else:
        sides = range(1, own.SIDE + 1)
        controls.slider("Rows of X", own.X_ROWS, sides)
        controls.slider("Entries of w", own.W_ROWS, sides)
        controls.slider("Columns of X", own.X_COLUMNS, sides)
        controls.slider("Bias b", own.ADDED, range(-20, 21))
        following = own.NUMBERS.nearest(given[own.NUMBERS] + 1)
        controls.button(
            "New numbers", {own.NUMBERS: following, own.X_ENTRIES: (), own.W_ENTRIES: ()}
        )
with picture:
    page.show()

page.end(
    {
        "plane": [
            "Will both weights be positive? Decide, then tilt the plane and check.",
            "Raise a weight, then lower the bias to bring the plane back. Why is that needed?",
        ],
        "equations": [
            "Solve as many equations as there are unknowns. How does the next row fare?",
            "Now solve them all. Why might weights that miss every row be the better ones?",
        ],
        "product": ["Pick a row and redo its dot product on paper."],
        "shapes": [
            "Change one entry so that the dot product is 0.",
            "Give **X** four rows. Does **w** need a fourth entry? And with four columns?",
        ],
    }[view],
    r"""
    Row $i$ has $d$ features, $\mathbf x^{(i)}$, and is predicted by

    $$\hat y^{(i)} = w_1 x_1^{(i)} + \dots + w_d x_d^{(i)} + b
    = \mathbf x^{(i)\top} \mathbf w + b$$

    Stack $n$ rows into $\mathbf X$, and one product makes all $n$ predictions:

    $$\underset{n \times 1}{\hat{\mathbf y}}
    = \underset{n \times d}{\mathbf X}\;\underset{d \times 1}{\mathbf w} + b$$

    The inner sizes, $d$ and $d$, must match. With one feature the model is **univariate**, and with
    more, **multivariate**. Statisticians say *multiple* regression, and keep "multivariate" for
    several targets.
    """,
    [
        core.predict,
        "# scikit-learn, once fitted\nmodel.predict(X)  # X @ model.coef_ + model.intercept_",
    ],
)
