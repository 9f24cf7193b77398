"""What /normal-equation is called, and the views and settings that it has."""

from functools import partial

from pages.pictures.lesson import Lesson, View, to_views
from pages.pictures.link import Values

from . import settings
from .views import balance, solvers, stages, twins

_on_three = partial(View, "Three points", facts=balance.facts, like="steps")
_on_sample = partial(View, "The sample", facts=stages.facts, like="steps")
_stages: list[Values] = [{settings.STAGE: stage} for stage in list(settings.STAGE.labels)[1:]]

LESSON = Lesson(
    __package__,
    path="normal-equation",
    title="Normal equation",
    summary="Solve for the best line, then break the solver",
    question="Can one formula give the best line?",
    group="Find the best fit",
    views={
        "steps": View(
            "Step by step",
            stages.stages,
            "Press each stage in turn, from the data to the weights.",
            facts=stages.facts,
        ),
        "solvers": View(
            "Four solvers",
            solvers.solvers,
            "Shifting x cannot change the slope. Slide the shift, and see who forgets that.",
            question="Why do libraries avoid the formula?",
        ),
        "break": View(
            "Break it",
            twins.twins,
            "Make a second feature more and more like the first. Watch the weights.",
            question="When is there no single best answer?",
        ),
        "three": _on_three(balance.points),
        "balanced": _on_three(partial(balance.points, colour="best")),
        "lift": _on_three(balance.moved),
        "tilt": _on_three(partial(balance.moved, tilting=True)),
        **{
            line: _on_three(partial(balance.algebra, line=line))
            for line in ("ones", "sums", "missed", "moment", "pair", "solved")
        },
        "matrices": _on_sample(stages.matrices),
        "truth": _on_sample(partial(stages.line, truth=True)),
        "predictions": _on_sample(partial(stages.line, marked=True)),
        "trade": View("Two copies", twins.trade, like="break"),
    },
    own=settings,
    reveals=[
        *_stages,
        *to_views("solvers", "break"),
    ],
)
