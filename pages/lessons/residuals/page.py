"""Look at what a model missed."""

import streamlit as st

import core
from pages.lessons.residuals import rows, views
from pages.lessons.residuals.settings import AGAINST, TYPO, WITHOUT
from pages.pictures import settings
from pages.shell import controls, data_controls, navigation, page, session


def choose_model(name: str) -> None:
    session.change({settings.MODEL: name, WITHOUT: (), AGAINST: 1})


def leave_out() -> None:
    """The keyboard's way to pick points. It holds the same rows as the taps and boxes do."""
    data, chosen = given.model, [int(row) for row in given[WITHOUT]]
    notable = data.rows[[*rows.most_influential(data), *rows.furthest(data)]].tolist()
    st.multiselect(
        "Leave out rows",
        list(dict.fromkeys([*notable, *chosen])),
        format_func="Row {}".format,
        placeholder="Most influential first",
        select_all=False,
        **controls.bound("without", chosen, lambda picked: session.put(WITHOUT, tuple(picked))),
    )


given, view = page.begin()
picture, panel = page.stage()

with panel:
    simulated = rows.can_mistype(given)
    if simulated and (view == "leverage" or given[TYPO] != 1):
        label = f"Mistype the x of row {rows.MISTYPED_ROW}"
        controls.slider(label, TYPO, controls.evenly(1, 10, 0.1), write="× {:g}".format)
    if view == "feature" and len(offered := views.axes_offered(given.model)) > 1:
        controls.menu("Against", AGAINST, offered)
    patterns = (data_controls.shape, data_controls.noise_kind) * (simulated and view != "leverage")
    for control in patterns:
        control()
    controls.menu("Model", settings.MODEL, settings.MODEL.labels, choose_model)
    leave_out()
    if simulated:
        data_controls.folded(*patterns)

with picture:
    if "Curved" in page.show().verdict and not page.presenting():
        navigation.link_to("features", "Repair a curve with more features →")

page.end(
    [
        "Change the true shape and the kind of noise. Guess the pattern before it appears.",
        "Anscombe's four sets share one line and one R². Which of them does that line suit?",
        "Under “Leverage”, mistype one x. Why does that row's residual grow, and then shrink?",
    ],
    r"""
    A **residual** is $e^{(i)} = y^{(i)} - \hat y^{(i)}$. The best fit's residuals sum to 0 and have
    no straight-line trend in any feature, so any other pattern is one that the model missed.

    With a column of ones in $\mathbf X$, a row's **leverage** is how far $\hat y^{(i)}$ moves when
    $y^{(i)}$ moves by 1:

    $$h^{(i)} = \mathbf x^{(i)\top} (\mathbf X^\top \mathbf X)^{-1} \mathbf x^{(i)}$$

    **Cook's distance** measures how far all predictions move when the row is left out:

    $$D = \frac{e^2}{(d + 1)\,s^2} \cdot \frac{h}{(1 - h)^2}$$

    Here $s^2$ is the sum of squared residuals over $n - d - 1$. Leverage and Cook's distance belong
    to the best fit, even while your own line is chosen.

    The reading comes from tests on the residuals. In about 1 clean sample in 20 it sees a pattern
    that is not there, and it can miss a weak one.
    """,
    dict.fromkeys(["fitted", "feature", "histogram", "qq"], (core.predict, core.residuals))
    | {"leverage": (core.hat_diagonal, core.cooks_by_refitting)},
)
