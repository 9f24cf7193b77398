"""From a line to a plane, and on to ŷ = Xw + b."""

import streamlit as st

import core
from data.dataset import Dataset, remembered
from data.text import number, signed
from pages.common import controls, current, explain, lesson, notebooks, settings, shared_data
from pages.pictures.markup import plain
from pages.views import matrices
from pages.widgets.plane import tilt_plane

PLANE = (settings.PLANE_BIAS, settings.PLANE_FIRST, settings.PLANE_SECOND)


@remembered
def first_two(whole: Dataset) -> Dataset:
    """Numbers before the levels of a category, which make a poor axis."""
    order = sorted(range(len(whole.features)), key=lambda j: whole.features[j].level is not None)
    return whole.select(order[:2])


def keep(theta: list[float]) -> None:
    for setting, value in zip(PLANE, theta, strict=True):
        setting.set_within(value)


view = lesson.begin(
    "What if there is more than one feature?",
    {"plane": "A plane", "equations": "Equations", "product": "ŷ = Xw + b", "shapes": "Shapes"},
)
picture, panel = lesson.stage()
own = current.is_real()

if view == "plane":
    has_two = own and len(current.data().features) >= 2
    income_and_age = shared_data.housing(("median_income", "housing_median_age")).train
    data = first_two(current.data()) if has_two else income_and_age
    level = [float(f"{data.factor.means[-1]:.4g}"), 0.0, 0.0]
    theta = [
        flat if (value := s.get()) is None else value for s, flat in zip(PLANE, level, strict=True)
    ]
    with panel:
        show_best = controls.toggle("Show the best plane", settings.BEST)
        if show_best:
            st.button("Move mine onto it", on_click=keep, args=(data.theta.tolist(),))
            b, w1, w2 = map(number, data.theta)
            st.markdown(f"The best plane is **ŷ = {b} {signed(w1)}x₁ {signed(w2)}x₂**.")
        lesson.say(
            "With two features the line becomes a plane: one bias, and a weight for each "
            "direction. Set all three to make the RMSE small."
        )
        lesson.say(
            f"Data: {plain(data.title)}{'' if has_two else ', training rows'}.",
            "The plane uses two of your features; the other views use them all."
            if has_two and len(current.data().features) > 2
            else "",
        )
    with picture:
        tilt_plane(data, theta, keep, show_best=show_best)
        if own and not has_two:
            lesson.flag(
                "A plane needs two features and your data has one, so this shows housing data."
            )
else:
    data = current.data() if own else shared_data.housing().train
    theta = data.theta.tolist()
    with panel:
        if view == "product":
            last = min(matrices.ROWS, data.n)
            row = controls.ladder(
                "Row", settings.ROW, range(1, last + 1), min(settings.ROW.get(), last)
            )
        lesson.say(
            f"Data: {plain(data.title)}, with the best weights.",
            matrices.columns_note(data),
            "Numbers are shown rounded.",
        )
    with picture:
        if view == "product":
            matrices.product(data, row - 1)
        else:
            matrices.equations(data) if view == "equations" else matrices.shapes(data)

if not data.fit.unique:
    with picture:
        lesson.flag(explain.not_unique(data))

lesson.end(
    [
        "Guess first: will both weights be positive? Then tilt the plane and check.",
        "Raise a weight, then lower the bias to bring the plane back into the cloud. Why is that "
        "needed?",
        "Under “ŷ = Xw + b”, pick a row and redo its dot product on paper.",
    ],
    r"""
    One row with $d$ features is predicted by

    $$\hat y = w_1 x_1 + \dots + w_d x_d + b = w^\top x + b$$

    Stack $n$ rows into $X$, and one product makes all $n$ predictions:

    $$\underset{n \times 1}{\hat y} = \underset{n \times d}{X}\;\underset{d \times 1}{w} + b$$

    The inner sizes, $d$ and $d$, must match. In numpy this is `X @ w + b`. Statisticians call this
    *multiple* regression, and keep "multivariate" for several targets.
    """,
    [core.Model.predict],
    notebooks.matrix(data, theta),
)
