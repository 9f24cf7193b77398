"""How far the fit could be from the truth."""

from typing import Any

import streamlit as st

import core
from pages.lessons.inference.settings import JUNK, ROBUST
from pages.lessons.inference.views import bands, model
from pages.pictures import explain, settings
from pages.pictures.link import Setting
from pages.shell import controls, data_controls, page, session

SCORE = """
    regression = LinearRegression()
    regression.tol = 1e-13  # or it may drop features with small values
    regression.fit(X, y).score(X, y)  # R², in scikit-learn
"""
TABLE = """
    fit = sm.OLS(y, sm.add_constant(X)).fit()  # The same table, in statsmodels
    print(fit.summary())
"""
ROBUST_TABLE = """
    # In statsmodels. Without use_t=True, its p values and intervals come from the normal curve.
    sm.OLS(y, sm.add_constant(X)).fit(cov_type="HC3", use_t=True).summary()
"""


def forgetting_x(setting: Setting[Any], value: object) -> None:
    session.change({setting: value, settings.AT: None})


def robust_switch() -> None:
    """Folded away, unless it is on or the noise calls for it."""
    fanning = given.recipe.noise_kind == "fanning"
    if view == "table":
        fanning = explain.patterns(model.examined(given)).fanning
    if (
        section := st.container()
        if given[ROBUST] or fanning
        else page.more("If the noise fans out")
    ):
        with section:
            controls.toggle("Robust errors (HC3)", ROBUST)


given, view = page.begin()
picture, panel = page.stage()

with panel:
    simulated = given.is_adjustable and model.is_current(given)
    shown = [data_controls.noise, data_controls.size] if simulated else []
    if view == "samples":
        shown = [data_controls.size, data_controls.noise_kind]
        shown += [data_controls.shape] * (given.recipe.shape != "line")
        shown += [data_controls.noise] * (given.recipe.noise == 0)
        data_controls.samples()
    if view == "junk":
        shown = shown[1:]
        controls.slider("Noise features", JUNK, controls.evenly(0, JUNK.high))
    if view == "bands" and (place := bands.place(given)):
        shown.reverse()
        controls.slider(
            "At x", settings.AT, controls.evenly(place.low, place.high, place.step), place.at
        )
        if model.is_current(given):
            data_controls.feature_menu()
        elif len(place.data.features) > 1:
            names = {j: each.name for j, each in enumerate(place.data.features, 1)}
            controls.menu(
                "Feature x", settings.FEATURE, names, lambda j: forgetting_x(settings.FEATURE, j)
            )
    for control in shown:
        control()
    if view != "samples":
        controls.menu(
            "Model", settings.MODEL, model.MODELS, lambda name: forgetting_x(settings.MODEL, name)
        )
    if view in ("table", "samples"):
        robust_switch()
    if simulated or view == "samples":
        data_controls.folded(*shown)

with picture:
    page.show()

errors: page.Code = [core.noise_variance, core.standard_errors, TABLE]
if given[ROBUST]:
    errors = [core.sandwich_errors, ROBUST_TABLE]
code: dict[str, page.Code] = {
    "table": errors,
    "r2": [core.r_squared, SCORE],
    "bands": [core.band_errors],
    "samples": errors,
    "junk": [core.r_squared, core.rmse],
}

page.end(
    [
        "Guess first: with four times the points, how much narrower is the interval?",
        "Under “Bands”, keep adding points. Which band shrinks away?",
        "Under “Many samples”, let the noise fan out. Which intervals still hold?",
        "Add 20 noise features to 30 points. Would the training R² have warned you?",
    ],
    r"""
    With a column of ones in $\mathbf X$, the fit $\mathbf w^*$ has $d + 1$ entries. That leaves
    $n - d - 1$ **degrees of freedom** (df) to estimate the noise from the residuals $e$:

    $$s^2 = \frac{\sum_i (e^{(i)})^2}{n - d - 1}$$

    $$\text{SE}_j = s \sqrt{[(\mathbf X^\top \mathbf X)^{-1}]_{jj}}$$

    $$t_j = w^*_j / \text{SE}_j$$

    A 95% interval is $w^*_j \pm c\,\text{SE}_j$, where $c$ comes from the t distribution and is
    close to 2 unless the df are few.

    At a new $\mathbf x$ with leverage $h$, the average $y$ has standard error $s\sqrt h$, and one
    new $y$ has $s\sqrt{1 + h}$.

    $$R^2_\text{adj} = 1 - (1 - R^2)\frac{n - 1}{n - d - 1}$$

    $$F = \frac{R^2 / d}{(1 - R^2) / (n - d - 1)}$$

    Robust (HC3) errors let each row speak for its own noise, through $e^{(i)} / (1 - h^{(i)})$.
    """,
    code,
)
