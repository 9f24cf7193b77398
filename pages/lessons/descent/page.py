"""Walk downhill on the loss, one step at a time."""

import streamlit as st

import core
from pages.lessons.descent import plan, settings
from pages.pictures.playback import FROM_THE_START, WHOLE_RUN
from pages.shell import controls, data_controls, page, work

STEP_COUNTS = controls.rungs_between(1, 5000, (1, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8, 9))

given, view = page.begin()
picture, panel = page.stage()
chosen = plan.chosen(given)


def rates() -> list[float]:
    """Coarse where a run only crawls, and fine from there to just past the limit."""
    limit = plan.limit(given.pair, chosen.standardise, chosen.momentum)
    crawling = controls.rungs_between(limit / 1000, limit / 10, (1, 1.5, 2, 3, 4, 5, 6, 8))
    return [*crawling, *(float(f"{limit * k / 40:.2g}") for k in range(4, 49))]


def run_controls() -> None:
    controls.slider("Learning rate η", settings.RATE, rates(), chosen.rate, also=WHOLE_RUN)
    with page.row():
        for name in plan.PRESETS:
            controls.button(name, {**plan.preset(given, name), **FROM_THE_START}, size="small")
    controls.slider("Steps", settings.STEPS, STEP_COUNTS, also=WHOLE_RUN)
    controls.toggle("Standardise x", settings.STANDARDISE)
    if view == "run":
        with page.row():
            st.button(
                "Pin this run", on_click=lambda: work.for_tab().update(pinned=plan.to_pin(given))
            )
            if plan.pinned(given):
                st.button("Unpin", on_click=work.for_tab().pop, args=("pinned", None))
    data_controls.feature_menu()
    if section := page.more("Start, batches, momentum"):
        with section:
            controls.buttons("Start from", settings.START, help="Or click on the loss map.")
            sizes = f"Batch uses every row, mini-batch {plan.BATCH_SIZES['mini']}, stochastic 1."
            controls.buttons("Rows in each step", settings.BATCH, help=sizes)
            betas = controls.evenly(0, 0.99, 0.01)
            controls.slider("Momentum β", settings.MOMENTUM, betas, also=WHOLE_RUN)
            controls.typed("Exact rate", settings.RATE, chosen.rate, step=chosen.rate / 10)
            controls.toggle("Loss on a log scale", settings.LOG_LOSS)
    data_controls.folded()


with panel:
    if view == "scaling":
        controls.slider("Steps", settings.STEPS, STEP_COUNTS)
    else:
        run_controls()
with picture:
    page.show()

loop = core.momentum_descent if chosen.momentum else core.gradient_descent
loop = core.stochastic_descent if chosen.batch_size else loop
scaling = [core.z_scores] * chosen.standardise
page.end(
    [
        "Press Play. When the loss curve goes flat, has the dot reached the best line?",
        "Pin a run, then move the rate. Which rate arrives in the fewest steps?",
        "Click the map to start somewhere else. Then standardise x: what happens to the rings?",
    ],
    r"""
    The run minimises **½·MSE**. Some books leave out the ½; the same $\eta$ then takes a step
    twice as long. With a column of ones first in $\mathbf X$, and $b$ first in $\mathbf w$:

    $$\mathbf w \leftarrow \mathbf w - \eta \, \frac{\mathbf X^\top (\mathbf{Xw} - \mathbf y)}{n}$$

    The fraction is the **gradient**, the uphill direction, and it is the number that $\eta$
    multiplies under the pictures. The code calls $\mathbf w$ `theta`. A mini-batch or stochastic
    step works the gradient out from a few random rows. With momentum, $\eta$ multiplies a running
    velocity instead: $\mathbf v \leftarrow \beta \mathbf v + \text{gradient}$.

    A run has **converged** once what is left of the way in $b$, and in $w$, would each move a
    typical prediction by less than a thousandth of the standard deviation of $y$.

    A full-batch run diverges above $\eta = 2(1 + \beta) / \lambda_\text{max}$, where
    $\lambda_\text{max}$ is the bowl's steepest curvature: the largest eigenvalue of
    $\mathbf X^\top \mathbf X / n$.
    """,
    [core.z_scores, core.gradient_descent]
    if view == "scaling"
    else [*scaling, core.gradient, loop],
)
