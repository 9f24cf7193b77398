"""What /inference is called, and the views and settings that it has."""

from functools import partial

from pages.pictures.lesson import Lesson, View, to_views

from . import facts, settings
from .views import bands, junk, r_squared, samples, table

LESSON = Lesson(
    __package__,
    path="inference",
    title="Inference",
    summary="How sure the fit can be",
    question="How sure can we be?",
    group="Judge a model",
    views={
        "table": View(
            "The table",
            table.draw,
            "Could the true weight be 0? See whether its 95% interval holds 0.",
            facts=facts.of_table,
        ),
        "r2": View(
            "R²",
            r_squared.draw,
            "Compare the fit's misses with those of guessing the mean.",
            question="How good is the fit?",
            facts=facts.of_r_squared,
        ),
        "bands": View(
            "Bands",
            bands.draw,
            "Move x, and compare the two bands.",
            question="How sure is a prediction?",
        ),
        "samples": View(
            "Many samples",
            samples.draw,
            "Each sample gives its own interval. Count those that miss the true weight.",
            question="What does 95% mean?",
            facts=facts.of_samples,
        ),
        "junk": View(
            "Noise features",
            junk.draw,
            "Add features that are pure noise, and watch the two errors.",
            question="Can noise improve a fit?",
        ),
        "pile": View(
            "", partial(samples.draw, intervals=False), facts=facts.of_samples, like="samples"
        ),
        "intervals": View("", partial(samples.draw, pile=False), like="samples"),
        "error": View(
            "",
            partial(table.draw, shown=("weight", "error"), table=False),
            facts=facts.of_table,
            like="table",
        ),
        "interval": View(
            "",
            partial(table.draw, shown=("weight", "error", "interval"), table=False),
            facts=facts.of_table,
            like="table",
        ),
        "p": View(
            "",
            partial(table.draw, shown=("weight", "t", "p"), table=False),
            facts=facts.of_table,
            like="table",
        ),
        "two-errors": View(
            "", partial(r_squared.draw, scored=False), facts=facts.of_r_squared, like="r2"
        ),
    },
    own=settings,
    reveals=to_views("r2", "bands", "samples", "junk"),
)
