"""A curve from feature maps: beside its matrix, as a sum of pieces, and on rows it never saw."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

import core
from core import Matrix
from data import samples
from data.dataset import Holdout
from data.text import count, number, short
from pages.pictures import figures, marks
from pages.pictures.given import Given
from pages.pictures.marks import Mark
from pages.pictures.picture import Part, Picture, Readout, beside

from . import curves, model
from .settings import BEYOND, LOG_FEATURE, RIDGE

ALL_DEGREES = tuple(range(model.HIGHEST_DEGREE + 1))
TEST_DRAWN = 80


@dataclass(frozen=True)
class Built:
    """The model that the settings describe, fitted to the training rows."""

    given: Given
    data: Holdout
    basis: core.Basis
    fit: core.Model

    def errors(self, degrees: tuple[int, ...]) -> Matrix:
        return model.errors(self.data, self.basis, self.given[RIDGE], degrees)

    def figure(
        self,
        over: Sequence[Mark] = (),
        *,
        tested: bool = False,
        beyond: bool = False,
        height: float = 1,
    ) -> Part:
        """The curve through the training rows. Test rows show if asked for, or if later."""
        whole, train, test = self.given.pair, self.data.train, self.data.test
        along = curves.grid(whole.x, self.basis, beyond)
        up = figures.padded(whole.y, share=0.5 if beyond else 0.15)
        under = curves.no_data(whole.x, along) if beyond else []
        if tested or self.data.by_time:
            rows = test.sample(max(TEST_DRAWN, len(train.drawn) // 4))
            look = marks.points(test.x[rows], test.y[rows], "Test rows", "other", symbol="square")
            under.append(look | {"size": 5, "opacity": 0.7})
        drawn = [
            curves.curve(along, self.fit.predict(self.basis.columns(along)), up, "Fitted curve")
        ]
        if self.given.is_adjustable:
            drawn.insert(0, marks.true_line(along, self.given.recipe.truth(along), "Truth"))
        across = (along[0], along[-1])
        return figures.scatter(train, [*drawn, *over], across, up, under=under, height=height)

    def picture(self, alt: str, parts: Sequence[Part], errors: Matrix, *words: str) -> Picture:
        train, size = self.data.train, 1 + len(self.fit.weights)
        source = "drawn afresh" if train.recipe else "held back from the fit"
        tested = f"The test RMSE is measured on {count(self.data.test.n, 'row')}, {source}."
        return Picture(
            alt,
            parts,
            numbers=[
                Readout("Training RMSE", number(errors[0]), "data"),
                Readout("Test RMSE", number(errors[1]), "other"),
                Readout("Parameters", str(size)),
            ],
            cautions=[self._tie(size)],
            notes=[self._no_log(), self.data.note],
            words=[*words, f"{'' if self.data.note else tested} {train.sample_note}".strip()],
            data=self.given.pair,
        )

    def _tie(self, size: int) -> str:
        if not isinstance(self.fit, core.Fit) or self.fit.unique:
            return ""
        n = self.data.train.n
        why = f"{count(n, 'training row')} cannot decide these {size} parameters."
        if n >= size:
            why = "On these values of x, some of the features repeat what the others do."
        return f"{why} Many sets of weights fit equally well, and this is one of them."

    def _no_log(self) -> str:
        if self.basis.log or not self.given[LOG_FEATURE]:
            return ""
        lowest = short(self.given.pair.x.min())
        return f"log x is left out: it needs every x above 0, and the lowest is {lowest}."


def built(given: Given) -> Built:
    data, basis = samples.held_out(given.pair), model.chosen(given)
    return Built(given, data, basis, model.fitted(data.train, basis, given[RIDGE]))


def fit(given: Given) -> Picture:
    made = built(given)
    train, basis = made.data.train, made.basis
    rows = curves.examples(train)
    header = [model.meaning_of_u(basis) if name == "u" else name for name in model.names(basis)]
    marked = marks.marker(train.x[rows], train.y[rows], "Rows shown below") | {"size": 13}
    return made.picture(
        f"The fitted curve of degree {basis.degree} through the data, and its feature matrix",
        [
            made.figure([marked], beyond=given[BEYOND], height=0.66),
            curves.matrix(train, rows, basis.columns(train.x[rows]), header),
        ],
        made.errors((basis.degree,))[0],
        "Each feature is one more column, worked out from x before the fit. Powers of u give the "
        "same curves as powers of x, with smaller numbers.",
    )


def pieces(given: Given) -> Picture:
    made = built(given)
    train, basis = made.data.train, made.basis
    along = curves.grid(given.pair.x, basis, given[BEYOND])
    up = figures.padded(train.y, 0, -0.5 * np.ptp(train.y), share=0.12)
    total = curves.curve(along, made.fit.predict(basis.columns(along)), up, "Their sum", width=4)
    drawn = [total, *curves.pieces(basis, made.fit, along, up)]
    return made.picture(
        "Each weighted feature as a curve, and their sum",
        [figures.scatter(train, drawn, (along[0], along[-1]), up)],
        made.errors((basis.degree,))[0],
        "The curve is a weighted sum of fixed pieces, so it is **linear in the weights**. The "
        f"powers are of {model.meaning_of_u(basis)}.",
    )


def lowest_degree(errors: Matrix) -> int:
    """The simplest of the degrees that tie for the lowest test RMSE."""
    return int(np.argmax(errors[:, 1] <= errors[:, 1].min() * (1 + 1e-9)))


def test(given: Given) -> Picture:
    made = built(given)
    errors, degree = made.errors(ALL_DEGREES), made.basis.degree
    chart = curves.errors_by_degree(errors, degree, given.pair.target.unit, 0.85)
    return made.picture(
        f"The curve of degree {degree}, and the training and test RMSE at each degree",
        [beside(made.figure(tested=True, height=0.85), chart)],
        errors[degree],
        f"Here degree **{lowest_degree(errors)}** has the lowest test RMSE. Too few features miss "
        "the shape (**underfitting**); too many follow the noise (**overfitting**).",
    )
