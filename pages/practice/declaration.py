"""What /practice is called, and its exercises. steps.toml has a chapter of questions for each."""

from pages.pictures.lesson import Lesson

from . import settings
from .views import (
    degree,
    errors,
    inference,
    likelihood,
    line,
    normal,
    patterns,
    rate,
    step,
    vectors,
    weights,
)

LESSON = Lesson(
    __package__,
    path="practice",
    title="Practice",
    summary="Exercises with fresh numbers",
    question="Practice",
    group="Tools",
    views={
        "errors": errors.Errors.view("Errors"),
        "line": line.CloseLine.view("Best line"),
        "vectors": vectors.Prediction.view("Vectors"),
        "shapes": vectors.Shapes.view("Shapes", like="vectors"),
        "normal": normal.Sums.view("Normal equation"),
        "solving": normal.Solving.view("Solving", like="normal"),
        "columns": normal.Columns.view("Columns", like="normal"),
        "weights": weights.Weights.view("Weights"),
        "diagnose": patterns.Diagnosis.view("Diagnose"),
        "lineup": patterns.Lineup.view("Lineup"),
        "inference": inference.Output.view("Inference"),
        "likelihood": likelihood.Residuals.view("Likelihood"),
        "densities": likelihood.Densities.view("Densities", like="likelihood"),
        "step": step.Step.view("One step"),
        "rate": rate.Rate.view("Rate"),
        "degree": degree.Degree.view("Degree"),
    },
    own=settings,
)
