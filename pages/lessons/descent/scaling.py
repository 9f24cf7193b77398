"""/descent: the same housing model, learned from raw and from standardised features."""

from functools import lru_cache

import core
from data.text import count, dollars, listing, number
from pages.common import controls, lesson, settings, shared_data
from pages.figures import loss
from pages.pictures.markup import plain
from pages.pictures.notebook import Notebook


@lru_cache(maxsize=32)
def race(steps: int, standardise: bool) -> tuple[core.QRFactor, core.Run]:
    """A run from zero at half the rate at which it would diverge."""
    train = shared_data.housing().train
    summary = train.factor.standardised() if standardise else train.factor
    X = core.standardise(train.X) if standardise else train.X
    rate = core.rate_limit(summary) / 2
    return summary, core.descend(X, train.y, rate=rate, steps=steps, summary=summary)


def show(stage: lesson.Stage) -> None:
    train = shared_data.housing().train
    with stage.panel:
        steps = controls.ladder("Steps", settings.STEPS, controls.rungs_between(1, 5000))
        lesson.say(
            "Both runs fit house values to "
            f"{plain(listing([each.name for each in train.features]))}, each at half its own "
            "highest stable rate.\n\nRaw, the features differ in size by hundreds of times. The "
            "rate must be tiny to suit the largest, so the other weights hardly move. The "
            "**condition number** is the bowl's steepest curvature over its gentlest."
        )
    with stage.picture:
        both = lesson.side_by_side()
        for name, standardise in (("Raw features", False), ("Standardised", True)):
            summary, run = race(steps, standardise)
            with both.container(gap="xsmall"):
                label = f"{name}: RMSE after {count(steps, 'step')}"
                lesson.numbers({label: dollars(run.rmse[-1])}, yours=label)
                figure = loss.curve(run.rmse, train.fit.rmse, 1.05 * run.rmse[0], name, "RMSE ($)")
                lesson.chart(
                    figure, f"{label} is {dollars(run.rmse[-1])}", "tall", str(standardise)
                )
                lesson.numbers(
                    {
                        "Condition number": number(summary.condition_number()),
                        "Stable below η": number(core.rate_limit(summary)),
                    }
                )
        lesson.say(f"The best possible RMSE is {plain(dollars(train.fit.rmse))} for both.")


def notebook() -> Notebook:
    code = """
    for name, features in [("raw", X), ("standardised", StandardScaler().fit_transform(X))]:
        A = np.column_stack([np.ones(len(y)), features])
        curvatures = np.linalg.eigvalsh(A.T @ A / len(y))
        limit, theta = 2 / curvatures[-1], np.zeros(A.shape[1])
        for step in range(steps):
            theta -= limit / 2 * A.T @ (A @ theta - y) / len(y)
        print(name, "RMSE", np.sqrt(np.mean((y - A @ theta) ** 2)), "stable below", limit)
        print("condition number", curvatures[-1] / curvatures[0])
    """
    return Notebook("scaling", shared_data.housing().train, code, {"steps": settings.STEPS.get()})
