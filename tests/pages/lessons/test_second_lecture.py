"""Lecture 2's keys and quoted numbers, worked out afresh from what a student sees."""

import re

import numpy as np
import pytest
from numpy.polynomial import Polynomial
from scipy import optimize, stats

from pages.learn import library
from pages.learn.compiling import compile_step, facts_of
from pages.learn.marking import mark
from pages.pictures.picture import unpack
from tests.pages.lessons.test_descent import walk
from tests.pages.lessons.test_first_chapters import numbers_in
from tests.pages.visit import text_of

VARIANTS = pytest.mark.parametrize("variant", range(5))
pytestmark = pytest.mark.sweep


class Seen:
    """A step's words, points and key."""

    def __init__(self, name, variant=0):
        step = library.step(name)
        (self.asked, self.key), self.facts = compile_step(step, variant), facts_of(step, variant)
        self.stage = self.asked["stage"]
        self.screen = self.stage["screen"]
        self.numbers = numbers_in(text_of(self.screen["say"]))

    def frame(self, at, part="say"):
        return self.stage["frames"][at].get(part, [self.screen[part]])[0]

    @property
    def after(self):
        return numbers_in(text_of(self.key["after"]["screen"]["say"][0]))

    @property
    def points(self):
        part = self.screen["picture"]["parts"][0]
        part = part.get("parts", [part])[0]
        drawn = part.get("scene") or next(m for m in part["marks"] if m["kind"] == "points")
        return unpack(drawn["x"]), unpack(drawn["y"])

    @property
    def right_choice(self):
        (text,) = [
            c["text"] for c in self.asked["question"]["choices"] if mark(self.key, c["id"]).right
        ]
        return text

    def accepts(self, answer, decimals):
        wrong = mark(self.key, round(float(answer), decimals) + 3 * 10**-decimals).right
        return mark(self.key, round(float(answer), decimals)).right and not wrong

    def sample(self, curve, noise):
        """The simulator's training rows and test rows, as its recipe is documented."""
        for seed, n in [(self.facts["seed"], self.facts["n"]), (self.facts["seed"] + 10**6, 500)]:
            random = np.random.RandomState(seed)
            x = 2 * random.rand(n)
            yield x, 5 + 3 * x + curve(x) + noise * random.randn(n)


def near(expected, tolerance=0.0051):
    return pytest.approx(list(expected), abs=tolerance)


def loss(x, y, w):
    return np.mean((y - w * x) ** 2) / 2


def slope(x, y, w):
    return (loss(x, y, w + 1) - loss(x, y, w - 1)) / 2


def test_the_likeliest_line_and_sigma_are_where_the_steps_praise_them():
    x, y = Seen("the-likeliest-line").points
    w, sigma = optimize.minimize(lambda p: -stats.norm.logpdf(y, p[0] * x, p[1]).sum(), [3, 3]).x
    for name, best in [
        ("five-bike-rides", w),
        ("the-likeliest-line", w),
        ("find-the-best-sigma", sigma),
    ]:
        seen = Seen(name)
        values = seen.stage["control"]["values"]
        praised = [float(each) for at, each in enumerate(values) if seen.frame(at, "done")]
        assert praised and praised == near([best] * len(praised), 0.06)
    assert Seen("wider-bells-same-line").numbers == near([2, w])
    assert Seen("derive-the-best-sigma").facts["rmse"] == pytest.approx(sigma, abs=1e-3)


def test_the_derivation_of_the_squares_quotes_the_true_densities():
    seen = Seen("the-squares-appear")
    x, y = seen.points
    p, said = stats.norm.pdf(y, 4 * x, 2), [text_of(seen.frame(at)) for at in range(7)]
    assert numbers_in(said[1]) == near([2, stats.norm.pdf(0, 0, 2), x[0], y[0] - 4], 5e-4)
    assert seen.facts["worst"]["density"] == pytest.approx(p[0])
    assert f"{p.prod() * 1e5:.2f} × 10⁻⁵" in said[2]
    assert numbers_in(said[3]) == near([np.log(p).sum()])
    assert numbers_in(said[6]) == near([np.log(p).mean()])
    assert seen.facts["log_front"] - seen.facts["mse"] / 8 == pytest.approx(np.log(p).mean())


def test_the_product_of_400_densities_underflows_for_the_best_line():
    seen = Seen("take-the-logarithm")
    x = np.linspace(1, 8, 400).round(2)
    y = np.maximum(np.round(4 * x + 2 * np.random.RandomState(1).randn(400)), 1)
    assert stats.norm.pdf(y, x * (x @ y) / (x @ x), 2).prod() == 0
    assert numbers_in(text_of(seen.frame(1))) == near(
        [400, 0, stats.norm.logpdf(y, 4 * x, 2).sum()], 0.5
    )


@VARIANTS
def test_which_is_likelier(variant):
    seen = Seen("which-is-likelier", variant)
    a, b = np.reshape(seen.numbers, (2, 2))
    for sigma in (0.5, 20):
        a_wins = stats.norm.logpdf(a, 0, sigma).sum() > stats.norm.logpdf(b, 0, sigma).sum()
        assert seen.right_choice == ("Line A" if a_wins else "Line B")
    assert a_wins == (np.abs(a).sum() > np.abs(b).sum())
    assert seen.after == [a @ a, b @ b]


@VARIANTS
def test_what_the_misses_cost(variant):
    seen = Seen("what-the-misses-cost", variant)
    (*misses, sigma), (x, y) = seen.numbers, seen.points
    assert misses == near(y - 4 * x)
    cost = np.sum(stats.norm.logpdf(0, 0, sigma) - stats.norm.logpdf(misses, 0, sigma))
    assert seen.accepts(cost, 3)


@VARIANTS
def test_the_best_variance(variant):
    seen = Seen("variance-by-hand", variant)
    assert seen.accepts(stats.norm.fit(seen.numbers, floc=0)[1] ** 2, 2)
    seen = Seen("sigma-from-the-loss", variant)
    x, y = seen.points
    assert seen.numbers == near([loss(x, y, 4)])
    assert seen.accepts(stats.norm.fit(y - 4 * x, floc=0)[1], 2)


@VARIANTS
def test_the_gradient_and_its_step(variant):
    x, y = Seen("valley-of-the-loss").points
    seen = Seen("feel-the-slope", variant)
    w, g = seen.numbers
    assert g == pytest.approx(slope(x, y, w), abs=0.05)
    assert seen.right_choice == ("Raise it" if loss(x, y, w + 0.1) < loss(x, y, w) else "Lower it")

    seen = Seen("gradient-by-hand", variant)
    x, y, w = np.array(seen.numbers[:2]), np.array(seen.numbers[2:4]), seen.numbers[4]
    assert seen.accepts(slope(x, y, w), 1)
    assert seen.after[:2] == near(w * x - y)

    seen = Seen("one-step-by-hand", variant)
    w, g, rate = seen.numbers
    assert g < 0 and seen.accepts(w - rate * g, 1)


def test_a_step_by_hand_always_has_the_negative_gradient_that_its_replies_speak_of():
    # The first draw of this variant starts to the right of the bottom.
    assert Seen("one-step-by-hand", 195).facts["gradient"] < 0


def test_the_valleys_derivations_and_its_rates():
    x, y = Seen("valley-of-the-loss").points
    seen = Seen("derive-the-gradient")
    assert numbers_in(text_of(seen.frame(3))) == [1, *x, *y, *(x - y)]
    assert seen.facts["gradient"] == pytest.approx(slope(x, y, 1))
    known, best = Seen("where-the-slope-is-zero").facts, np.linalg.lstsq(x[:, None], y)[0][0]
    assert [known["sum_xy"] / known["sum_xx"], known["best"], known["now"]] == near([best] * 3)
    assert Seen("steps-downhill").facts["next"] == pytest.approx(1 - 0.1 * slope(x, y, 1))

    seen = Seen("too-small-too-large")
    for at, rate in enumerate(map(float, seen.stage["control"]["values"])):
        left = (2 - rate * slope(x, y, 2) - best) / (2 - best)
        claims = {
            "creeps": left > 0,
            "almost": abs(left) < 0.2,
            "zigzag": -1 < left < 0,
            "diverges": left < -1,
        }
        assert [holds for word, holds in claims.items() if word in seen.frame(at)] == [True]


def test_the_handouts_run():
    seen = Seen("when-to-stop")
    x, y = seen.points
    X = np.column_stack([x**0, x])
    for at, steps in enumerate([50, 200, 500]):
        size = np.linalg.norm(X.T @ (X @ walk(X, y, 0.1, steps, 0, 100)[-1] - y)) / 100
        assert numbers_in(text_of(seen.frame(at))) == near([0, steps, size], 5.1e-5)
    assert Seen("flat-loss").after == [4.55, 5.22]


@VARIANTS
def test_guess_a_learning_rate(variant):
    seen = Seen("guess-a-learning-rate", variant)
    x, y = seen.points
    X = np.column_stack([x**0, x])

    def arrival(rate, steps):
        gaps = np.abs(walk(X, y, rate, steps, 0, len(y)) - np.polyfit(x, y, 1)[::-1])
        return (
            np.flatnonzero((gaps * np.sqrt(np.mean(X**2, axis=0)) > y.std() / 1000).any(axis=1))[-1]
            + 1
        )

    assert seen.numbers == [0.1, arrival(0.1, 2000), 1.2, 100]
    assert np.abs(walk(X, y, 1.2, 100, 0, len(y))[-1]).max() > 100
    for rate in map(float, seen.stage["control"]["values"]):
        assert mark(seen.key, rate).right == (arrival(rate, 100) <= 100)


@VARIANTS
def test_a_rising_loss(variant):
    seen = Seen("a-rising-loss", variant)
    x, y = seen.points
    X = np.column_stack([x**0, x])
    assert (np.diff(np.linalg.norm(walk(X, y, 1, 30, 0, 40) @ X.T - y, axis=1)) > 0).all()
    assert seen.after == near([2 / np.linalg.eigvalsh(X.T @ X / 40).max(), 0.6], 5.1e-4)
    assert seen.right_choice == "Lower the rate"


def run(code, seen, **names):
    """Runs a step's own code on its own points."""
    x, y = seen.points
    names |= {"np": np, "x": x, "y": y, "X": np.vander(x, 3, increasing=True), "w": np.zeros(3)}
    plain = re.sub(r"<[^>]+>", "", code).replace("&gt;", ">").replace("&#64;", "@")
    exec(plain, names)
    comments = " ".join(re.findall("#(.*)", plain)).replace("-", "−")
    return names, numbers_in(comments)


def test_the_code_in_the_steps_gives_the_numbers_in_its_comments():
    seen = Seen("numpy-features")
    names, said = run(seen.screen["code"], seen)
    assert said == list(names["X"].shape)
    seen = Seen("numpy-gradient")
    names, said = run(seen.screen["code"], seen)
    assert said == near(names["gradient"], 0.051) and max(said) < 0
    assert numbers_in(text_of(seen.frame(1))) == near(-0.2 * names["gradient"], 0.051)
    seen = Seen("numpy-loop")
    best = np.polyfit(*seen.points, 2)[::-1]
    for at in range(len(seen.stage["frames"])):
        names, said = run(seen.frame(at, "code"), seen)
        assert said == near(names["w"])
        assert bool(seen.frame(at, "done")) == (np.abs(names["w"] - best).max() < 0.05)
    assert seen.frame(-1, "done")
    seen = Seen("numpy-whole-model")
    names, said = run(seen.screen["code"], seen)
    assert said == near([names["variance"], *names["guess"]])


@VARIANTS
def test_the_questions_on_code(variant):
    seen = Seen("numpy-find-the-bug", variant)
    names, _ = run(seen.screen["code"], seen)
    X, y, w = names["X"], names["y"], names["w"]
    start, uphill, downhill = (np.sqrt(np.mean((y - X @ each) ** 2)) for each in (0 * w, w, -w))
    assert seen.numbers + seen.after == near([start, uphill, downhill])
    seen = Seen("numpy-first-step", variant)
    assert seen.numbers[0] == pytest.approx(seen.points[1].mean(), abs=0.05)
    assert seen.accepts(0.2 * seen.numbers[0], 2)
    assert seen.key["answer"] == pytest.approx(run(seen.screen["code"], seen)[0]["w"][0], abs=0.011)


def test_the_feature_maps_weights():
    seen = Seen("the-feature-matrix")
    said = numbers_in(text_of(seen.frame(1)).replace("− ", "−"))
    assert said == near(np.polyfit(*seen.points, 2)[::-1], 0.051)
    seen = Seen("a-sine-feature")
    x, y = seen.points
    assert numbers_in(text_of(seen.frame(1))) == near(np.polyfit(np.sin(x), y, 1)[::-1], 0.051)


def errors(train, test, degree):
    fit = Polynomial.fit(*train, degree)
    return [np.sqrt(np.mean((y - fit(x)) ** 2)) for x, y in (train, test)]


@VARIANTS
def test_overfitting(variant):
    seen = Seen("on-new-points", variant)
    train, test = seen.sample(lambda x: 4 * (x - 1) ** 2, 1)
    (train2, test2), (train10, test10) = (errors(train, test, degree) for degree in (2, 10))
    assert seen.numbers == near([2, train2, 10, train10])
    assert seen.after == pytest.approx([test2, 2, test10, 10], abs=0.0051, rel=1e-5)
    assert test2 < test10 and seen.right_choice == "Power 2"

    seen = Seen("choose-the-power", variant)
    train, test = seen.sample(lambda x: 2 * np.sin(2 * np.pi * x), 1)
    tested = np.array([errors(train, test, degree)[1] for degree in range(16)])
    assert [mark(seen.key, d).right for d in range(16)] == list(tested <= 1.1 * tested.min())
    assert seen.after == near([tested.argmin(), tested.min()])


@VARIANTS
def test_predict_with_features(variant):
    seen = Seen("predict-with-features", variant)
    weights = numbers_in(text_of(seen.screen["picture"]["parts"][0]["html"]))[-3:]
    assert seen.accepts(Polynomial(weights)(seen.numbers[-1]), 0)
