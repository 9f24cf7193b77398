"""Keys and quoted numbers, worked out afresh from what a student is shown."""

import re

import numpy as np
import pytest

from pages.learn import library
from pages.learn.compiling import compile_step, facts_of
from pages.learn.marking import mark
from pages.learn.prose import as_text
from pages.pictures.picture import unpack

VARIANTS = pytest.mark.parametrize("variant", range(5))
pytestmark = pytest.mark.sweep


def numbers_in(text):
    found = re.findall(r"−?\d+(?:,\d{3})*(?:\.\d+)?", text)
    return [float(each.replace("−", "-").replace(",", "")) for each in found]


class Seen:
    """A step's words, points and key."""

    def __init__(self, name, variant=0):
        self.step = library.step(name)
        self.asked, self.key = compile_step(self.step, variant)
        self.screen, self.frames = self.asked["stage"]["screen"], self.asked["stage"]["frames"]
        self.numbers = numbers_in(as_text(self.screen["say"]))

    @property
    def part(self):
        return self.screen["picture"]["parts"][0]

    def marks(self, kind):
        return [each for each in self.part["marks"] if each["kind"] == kind]

    @property
    def points(self):
        drawn = [self.part["scene"]] if "scene" in self.part else self.marks("points")
        dots = [each for each in drawn if each.get("symbol", "dot") == "dot"]
        return (np.concatenate([unpack(each[name]) for each in dots]) for name in "xy")

    @property
    def misses(self):
        (x, y), line = self.points, self.part["scene"]["line"]
        return y - line["bias"] - line["weight"] * x

    def fitted(self, at):
        return np.polyval(np.polyfit(*self.points, 1), at)

    def at_frame(self, frame, name):
        changed = self.frames[frame].get(name)
        return as_text(changed[0] if changed else self.screen[name])

    @property
    def after(self):
        return numbers_in(as_text(self.key["after"]["screen"]["say"][0]))

    @property
    def right_choice(self):
        choices = self.asked["question"]["choices"]
        (text,) = [each["text"] for each in choices if mark(self.key, each["id"]).right]
        return text

    def verdict(self, answer):
        marked = mark(self.key, answer)
        return "right" if marked.right else marked.mistake


def rms(values):
    return float(np.sqrt(np.mean(np.square(values))))


def test_each_tapped_house_is_described_by_its_dot():
    seen = Seen("eight-houses")
    for frame, (size, price) in enumerate(zip(*seen.points, strict=True)):
        assert numbers_in(seen.at_frame(frame, "say")) == [size, 1000 * price]


@VARIANTS
@pytest.mark.parametrize(("name", "far"), [("guess-a-price", 70), ("read-the-line", 20)])
def test_a_price_near_the_line_is_accepted(name, far, variant):
    seen = Seen(name, variant)
    price = float(seen.fitted(seen.numbers[0]))
    assert [seen.verdict(price + by) == "right" for by in (-far, -10, 10, far)] == [0, 1, 1, 0]
    assert seen.after == [round(price)]


def test_the_sliders_formulas_and_words_hold_at_every_stop():
    sales, names, weight = Seen("an-exact-rule"), Seen("feature-and-target"), Seen("the-weight")
    assert numbers_in(as_text(sales.screen["formulas"][0])) == [10, 3, 30]
    for frame in range(len(names.frames)):
        size, price = numbers_in(names.at_frame(frame, "say"))
        assert price == round(names.fitted(size))
    for frame in range(len(weight.frames)):
        run, again, w, rise = numbers_in(weight.at_frame(frame, "say"))
        assert (again, w, rise) == (run, -0.5 + frame / 4, w * run)


def test_only_a_bias_that_fits_is_praised():
    seen = Seen("the-bias")
    x, y = seen.points
    praised = [20 * k for k in range(11) if seen.at_frame(k, "done")]
    least = rms(y - seen.fitted(x))
    assert praised == [b for b in range(0, 201, 20) if rms(y - b - 2.25 * x) < 1.15 * least] != []


@VARIANTS
def test_a_relation_is_functional_when_each_x_has_one_y(variant):
    seen = Seen("exact-or-not", variant)
    x, y = seen.points
    exact = len(set(zip(x, y, strict=True))) == len(set(x))
    assert seen.right_choice == ("Functional" if exact else "Statistical")


@VARIANTS
def test_sums_with_a_line(variant):
    seen = Seen("predict-by-hand", variant)
    w, b, x = seen.numbers
    assert [seen.verdict(w * x + b), seen.verdict(w * x)] == ["right", "left out the bias"]

    seen = Seen("what-a-weight-says", variant)
    (extra,), (w, b) = seen.numbers, numbers_in(as_text(seen.screen["formulas"][0]))
    assert seen.verdict((w * (70 + extra) + b) - (w * 70 + b)) == "right"
    assert seen.after == [extra, w, extra * w]

    seen = Seen("how-many-numbers", variant)
    _, d = seen.numbers
    assert [seen.verdict(d + 1), seen.verdict(d)] == ["right", "left out the bias"]


def test_each_residual_and_the_largest_square():
    seen, squares = Seen("residual"), Seen("squares")
    for frame, (y, miss) in enumerate(zip(list(seen.points)[1], seen.misses, strict=True)):
        said = seen.at_frame(frame, "say")
        assert numbers_in(said) == [1000 * y, 1000 * abs(miss)]
        assert ("above" in said) == (miss > 0)
    shares = squares.misses**2 / np.sum(squares.misses**2)
    praised = {k: numbers_in(said) for k in range(8) if (said := squares.at_frame(k, "done"))}
    assert praised == {np.argmax(shares): [round(100 * shares.max())]}


@VARIANTS
def test_a_residual_keeps_its_sign(variant):
    seen = Seen("residual-by-hand", variant)
    y, predicted = seen.numbers
    assert seen.verdict(y - predicted) == "right"
    assert seen.verdict(predicted - y) == "lost the minus sign"


def test_the_derivation_reaches_the_rmse_of_the_points_drawn():
    seen = Seen("build-rmse")
    misses, total = seen.misses, sum(seen.misses**2)
    lines = [*seen.screen["formulas"], *(new for (new,) in seen.frames[4]["formulas"].values())]
    results = [numbers_in(as_text(each).replace(", ", ","))[-1] for each in lines]
    assert results == [misses[6], misses[6] ** 2, total, round(total / 8), round(rms(misses), 1)]
    assert numbers_in(seen.at_frame(4, "say")) == [1000 * round(rms(misses))]
    shrink = Seen("shrink-the-square")
    x, y = shrink.points
    assert numbers_in(as_text(shrink.screen["done"])) == [round(rms(y - shrink.fitted(x)), 1)]


@VARIANTS
def test_scores_by_hand(variant):
    seen = Seen("rmse-by-hand", variant)
    assert seen.verdict(round(rms(seen.numbers), 1)) == "right"
    assert seen.verdict(round(rms(seen.numbers) ** 2, 1)) == "left out the square root"
    seen = Seen("mae-by-hand", variant)
    assert seen.verdict(round(sum(map(abs, seen.numbers)) / 3, 1)) == "right"
    assert seen.after == [round(rms(seen.numbers), 1)]
    assert seen.verdict(round(sum(seen.numbers) / 3, 1)) == "let the misses cancel"


@VARIANTS
def test_the_rmse_is_typical_and_no_limit(variant):
    seen = Seen("what-rmse-says", variant)
    assert seen.numbers == [len(seen.misses), round(rms(seen.misses))]
    assert seen.right_choice == f"A typical miss is ${round(rms(seen.misses))},000"
    assert seen.after[0] == pytest.approx(1000 * np.abs(seen.misses).max(), abs=500)
    assert seen.after[0] > 1000 * seen.numbers[1]


def test_the_handouts_numbers():
    assert Seen("rmse-by-hand").numbers == [10, -20, 30]
    assert [round(facts_of(library.step("mae"))[name], 1) for name in ("mae", "rmse")] == [20, 21.6]
    assert Seen("a-hundred-points").numbers == [100, 6, 2, 1.009]
    assert Seen("least-squares").numbers == [0.898]
    assert numbers_in(as_text(Seen("errors-in-numpy").screen["code"]))[-2:] == [1.009, 0.798]


def test_the_two_comparisons_of_misses():
    cancel, large = Seen("misses-cancel"), Seen("one-large-miss")
    a, b = np.split(np.array(numbers_in(cancel.screen["picture"]["alt"])), 2)
    assert (cancel.after, cancel.right_choice) == ([sum(a), sum(b)], "Line A")
    assert abs(sum(a)) < abs(sum(b))
    a, b = np.split(np.array(numbers_in(large.screen["picture"]["alt"])), 2)
    assert large.numbers == [np.abs(a).mean()] == [np.abs(b).mean()]
    assert (large.after, large.right_choice) == ([rms(a), rms(b)], "Line A")
    assert rms(a) < rms(b)


@VARIANTS
def test_the_flatter_line_is_the_least_squares_line(variant):
    seen = Seen("trust-your-eye", variant)
    slopes = {
        each["name"]: np.polyfit(unpack(each["x"]), unpack(each["y"]), 1)[0]
        for each in seen.marks("line")
    }
    flatter = min(slopes, key=slopes.get)
    assert seen.right_choice.startswith(flatter)
    assert slopes[flatter] == pytest.approx(np.polyfit(*seen.points, 1)[0])


@VARIANTS
def test_a_dragged_line_is_marked_against_least_squares(variant):
    seen = Seen("your-best-line", variant)
    w, b = map(float, np.polyfit(*seen.points, 1))
    assert seen.verdict([b + 5, w]) == "right" != seen.verdict([b + 40, w])


def test_the_nearest_house_and_the_widest_window():
    seen, wider = Seen("the-nearest-house"), Seen("look-wider")
    x, y = seen.points
    first, second = np.argsort(np.abs(x - 121.2))[:2]
    assert (seen.numbers, seen.after) == ([121.2, 1000 * y[first]], [1000 * y[second]])
    assert abs(x[first] - x[second]) < 6
    assert wider.after == [1000 * round(y.mean())]
    assert y.mean() < wider.fitted(190) - 100
    assert x.max() <= 190 + 12  # No larger house can join.


@VARIANTS
def test_a_window_averages_its_houses_and_a_line_heeds_them_all(variant):
    seen = Seen("average-by-hand", variant)
    (x, y), (low, high) = seen.points, seen.marks("shade")[0]["span"]
    inside = y[(low <= x) & (x <= high)]
    assert seen.verdict(round(inside.mean())) == "right"
    assert seen.after == [*inside, inside.sum(), inside.sum(), len(inside), round(inside.mean())]

    seen = Seen("a-far-house", variant)
    (x, y), (size, price, at) = seen.points, seen.numbers
    after = np.polyval(np.polyfit([*x, size], [*y, price / 1000], 1), at)
    assert seen.after == [1000 * round(seen.fitted(at)), 1000 * round(after)]
    assert after < seen.fitted(at) - 5
    assert size > seen.marks("shade")[0]["span"][1]
