"""Walk downhill on the loss, one step at a time."""

import streamlit as st

import core
from data.text import count, equation, number, short
from pages.common import controls, current, data_controls, lesson, notebooks, plan, settings
from pages.views import scaling
from pages.widgets.bowl import turn_bowl
from pages.widgets.descent import play_descent

data = current.pair()
chosen = plan.chosen(data)
terrain = plan.terrain(data, chosen.standardise)
run = plan.run(data, chosen)
limit = core.rate_limit(terrain.factor, chosen.momentum)
full_batch = (chosen.batch_size or data.n) >= data.n


def verdict() -> str:
    steps = count(len(run.path) - 1, "step")
    bias, weight = terrain.tidied(run.path[-1])
    last = f"ŷ = {equation(bias, weight)}"
    if chosen.standardise:
        raw = data.tidied(data.scaler.to_raw(run.path[-1]))
        last = f"ŷ = {equation(bias, weight, 'z')} (in raw units, {equation(*raw)})"
    ended = f"{last}, where the best line is {equation(*data.theta)}"
    if run.verdict == "diverged":
        stopped = f", so the run was stopped after {steps}" if len(run.path) <= chosen.steps else ""
        return f"**Diverged.** The steps overshoot the bottom by more and more{stopped}."
    if run.verdict == "converged":
        return f"**Converged** within {steps}, to {last}."
    if run.verdict == "hovering":
        return f"**Hovering** near the bottom, as each batch pulls its own way. It ends at {ended}."
    return f"**Still moving** after {steps}: it ends at {ended}."


def advice() -> str:
    if not data.fit.unique:
        return "Every x is the same, so the bottom is a level valley: many lines tie for best."
    if run.verdict == "moving" and (terrain.factor.condition_number() or 0) > 1000:
        return "This valley is very long and narrow. Standardise x to make it round."
    return ""


def playback() -> None:
    pinned = None
    if earlier := plan.pinned():
        other = plan.run(data, earlier)
        path = plan.converted(data, other.path, earlier.standardise, chosen.standardise)
        pinned = path, other.rmse, f"pinned run: η = {short(earlier.rate)}"
    play_descent(
        terrain,
        run,
        lambda line: plan.start_at(data, line),
        rate=chosen.rate,
        momentum=chosen.momentum,
        log=settings.LOG_LOSS.get(),
        play=settings.PLAY.get(),
        preview=not settings.PRESENT.get(),
        pinned=pinned,
    )


def surface() -> None:
    lesson.numbers(
        {"RMSE at the start": number(run.rmse[0]), "At the end": number(data.cleaned(run.rmse[-1]))}
    )
    turn_bowl(terrain, run)


def run_controls() -> None:
    data_controls.feature_menu()
    rungs = controls.rungs_between(limit / 2000, limit * 3, (1, 1.5, 2, 3, 4, 5, 6, 7, 8, 9))
    controls.ladder("Learning rate η", settings.RATE, rungs, chosen.rate)
    if full_batch:
        st.caption(f"Rates above **η = {short(limit)}** diverge.")
    controls.ladder("Steps", settings.STEPS, controls.rungs_between(1, 5000))
    with lesson.row():
        for name in plan.PRESETS:
            st.button(name, on_click=plan.apply_preset, args=(data, name), size="small")
    controls.toggle("Standardise x", settings.STANDARDISE)
    with lesson.row():
        st.button("Pin this run", on_click=plan.pin, args=(chosen,))
        if plan.pinned():
            st.button("Unpin", on_click=plan.pin, args=(None,))
    if section := lesson.more("Start, batches, momentum"):
        with section:
            controls.buttons("Start from", settings.START, help="Or click on the loss map.")
            sizes = f"Batch uses every row, mini-batch {plan.BATCH_SIZES['mini']}, stochastic 1."
            controls.buttons("Rows in each step", settings.BATCH, help=sizes)
            controls.slider("Momentum β", settings.MOMENTUM, 0.01)
            controls.typed("Exact rate", settings.RATE, chosen.rate, step=limit / 100)
            controls.toggle("Loss on a log scale", settings.LOG_LOSS)
    data_controls.folded()


views = {"run": "Watch it learn", "surface": "The bowl in 3-D", "scaling": "Raw or standardised"}
view = lesson.begin("How does a computer find the best line?", views)
picture, panel = stage = lesson.stage()

if view == "scaling":
    scaling.show(stage)
else:
    with panel:
        run_controls()
    with picture:
        playback() if view == "run" else surface()
        lesson.say(verdict(), advice())

lesson.end(
    [
        "Under “Watch it learn”, press Play. When the loss curve goes flat, has the line arrived? "
        "Look at “Distance left”, the distance on the map to the best line.",
        "Pin a run, then try the other presets. Which rate gets there in the fewest steps?",
        "Click the map to start somewhere else. Then standardise x: what happens to the rings?",
    ],
    r"""
    The run minimises **½·MSE**. Some books leave out the ½; the same $\eta$ then takes a step
    twice as long. With $\theta = (b, w)$ and a column of ones in $X$:

    $$\theta \leftarrow \theta - \eta \, \frac{X^\top (X\theta - y)}{n}$$

    The fraction is the **gradient**, the uphill direction, and it is the number that $\eta$
    multiplies under the pictures. A mini-batch or stochastic step works it out from a few random
    rows. With momentum, $\eta$ multiplies a running velocity instead:
    $v \leftarrow \beta v + \text{gradient}$.

    A full-batch run diverges above $\eta = 2(1 + \beta) / \lambda_\text{max}$, where
    $\lambda_\text{max}$ is the bowl's steepest curvature: the largest eigenvalue of $X^\top X / n$.
    """,
    [core.gradient, core.descent_step, core.rate_limit],
    scaling.notebook() if view == "scaling" else notebooks.descent(data, chosen, run),
)
