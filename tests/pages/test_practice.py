"""Each key is worked out again from what the student is shown, without `core`."""

import json
import math
import re
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

from pages.learn import library, outline
from pages.learn.compiling import compile_step, facts_of
from pages.learn.marking import mark
from pages.learn.prose import as_text
from pages.learn.screens import parts_of
from pages.pictures.picture import unpack
from pages.practice.declaration import LESSON
from pages.practice.views import degree
from pages.practice.views.exercise import drawn
from tests.pages.visit import components, text_of, visit, words

SETS = [*range(1, 121), 999_999]
STEPS = [step for each in library.chapters_of("practice") for step in each.steps]
# Written by the first release.
RELEASED = json.loads((Path(__file__).parent / "samples" / "practice-sets.json").read_text())
NUMBER = re.compile(r"(?<![\w.])−?\$?\d[\d,]*(?:\.\d+)?")


def numbers_in(text):
    return [float(re.sub("[$,]", "", each).replace("−", "-")) for each in NUMBER.findall(text)]


class Question:
    def __init__(self, name, number):
        self.asked, self.key = compile_step(library.step(f"practice-{name}"), number - 1)
        screen = self.asked["stage"]["screen"]
        self.say, self.parts = as_text(screen["say"]), list(parts_of(screen["picture"]))
        self.stated = numbers_in(self.say)
        self.solution = as_text(self.key["after"]["screen"]["say"][0])
        self.html = "".join(each.get("html", "") for each in self.parts)
        self.choices = {c["text"]: c["id"] for c in self.asked["question"].get("choices", ())}

    def rows(self):
        """The numbers in each row of its tables and matrices that has any."""
        found = [numbers_in(text_of(row)) for row in re.findall("<tr>.*?</tr>", self.html)]
        return [np.array(row) for row in found if row]

    def points(self, plot=0):
        part = [each for each in self.parts if each["kind"] != "html"][plot]
        dots = part.get("scene") or next(m for m in part["marks"] if m["kind"] == "points")
        return unpack(dots["x"]), unpack(dots["y"])

    def is_right(self, answer):
        return mark(self.key, answer).right

    def reply(self, answer):
        found = mark(self.key, self.choices.get(answer, answer) if self.choices else answer)
        assert not found.right
        return as_text(found.reply)

    def right_choices(self):
        return [text for text, id in self.choices.items() if self.is_right(id)]

    def assert_marks(self, right, slips, decimals=2):
        answer = rounded(right, decimals)
        assert self.is_right(float(right))
        assert self.is_right(answer)
        assert min(abs(np.array(numbers_in(self.solution)) - right)) < 0.501 * 10**-decimals
        for off in (-1.2, 1.2):
            assert not self.is_right(answer + off * 10**-decimals)
        for name, value in slips.items():
            assert name in self.reply(rounded(value, decimals)), name


def every(name):
    return (Question(name, number) for number in SETS)


def rounded(value, decimals):
    """As taught at school: a half goes up."""
    return float(Decimal(f"{value:.9f}").quantize(Decimal(10) ** -decimals, ROUND_HALF_UP))


@pytest.mark.parametrize("number", [int(each) for each in RELEASED["sets"]])
def test_a_set_has_the_numbers_that_it_was_released_with(number):
    errors, line, step, rate, weights, diagnose, lineup, degrees = (
        Question(name, number)
        for name in (
            *("rmse", "close-line", "new-bias", "good-rate"),
            *("weight-in-dollars", "pattern", "real-plot", "best-degree"),
        )
    )
    start, table = line.parts[0]["scene"]["line"], np.array(weights.rows())
    shown = {
        "errors": np.ravel(errors.rows()[1:]),
        "line": [*np.ravel(np.array(line.points())[:, :2]), start["bias"], start["weight"]],
        "step": [*np.ravel(step.rows()), *step.stated[:2]],
        "rate": [*np.ravel(np.array(rate.points())[:, :2]), rate.stated[-1]],
        "weights": [weights.stated[0], weights.key["answer"], *table[:, 1], *table[:, 2]],
        "diagnose": np.ravel(np.array(diagnose.points())[:, :2]),
        "lineup": np.ravel(np.array(lineup.points(lineup.key["answer"]))[:, :2]),
        "degree": [*degrees.points()[1][:2], *degrees.rows()[-1]],
    }
    for view, released in RELEASED["sets"][str(number)].items():
        assert shown[view] == pytest.approx(released, abs=1e-6), view


@pytest.mark.sweep
def test_the_screening_of_residual_plots_throws_away_the_same_draws_as_when_released():
    first = [Question("pattern", number).points()[0][0] for number in range(1, 301)]
    assert first == pytest.approx(RELEASED["first x of diagnose, in sets 1 to 300"], abs=5.1e-4)


@pytest.mark.sweep
@pytest.mark.parametrize("step", STEPS, ids=lambda step: step.id)
def test_a_question_is_fair_as_drawn_so_never_borrows_another_sets_numbers(step):
    assert [facts_of(step, number - 1)["set"] for number in SETS] == SETS


def test_each_view_is_an_exercise_with_a_seed_of_its_own():
    exercises = outline.of_practice(1)["exercises"]
    assert [(each["view"], each["title"]) for each in exercises] == [
        (name, view.label) for name, view in LESSON.listed.items()
    ]
    seeds = [each.seed for each in degree.Degree.__base__.__subclasses__()]
    assert len(set(seeds)) == len(LESSON.views)


def test_the_page_offers_every_set_and_names_one_that_is_not():
    (sheet,) = components(visit("practice", view="rate", set=999_999), "mounted")
    assert sheet["outline"]["sets"] == 999_999
    assert "In this link, set is" in words(visit("practice", set=1_000_000))


def test_an_answer_rounded_too_far_is_asked_for_again():
    # Set 1 misses by 7, 3, 6, 5 and 2: the RMSE is 4.9598, and the MAE 4.6.
    assert Question("rmse", 1).reply(5) == "Close, but give it to 2 decimals."
    assert Question("rmse", 1).is_right(4.96)
    assert Question("mae", 1).is_right(4.6)


@pytest.mark.sweep
def test_rmse_and_mae():
    for for_rmse, for_mae in zip(every("rmse"), every("mae"), strict=True):
        _, y, predicted = for_rmse.rows()
        e = y - predicted
        squares, signed = sum(e**2), sum(e) / 5
        rmse, mae = math.sqrt(squares / 5), sum(abs(e)) / 5
        slips = {"square root": squares / 5, "signed": signed, "is the MAE": mae}
        slips |= {"divide by 5": math.sqrt(squares), "n − 1": math.sqrt(squares / 4)}
        slips |= {"root first": math.sqrt(squares) / 5, "sum of the squares": squares}
        for_rmse.assert_marks(rmse, slips)
        slips = {"signed": abs(signed), "divide by 5": 5 * mae, "is the RMSE": rmse}
        for_mae.assert_marks(mae, slips | {"is the MSE": squares / 5})


@pytest.mark.sweep
def test_a_line_is_right_within_two_percent_and_is_told_which_way_to_move():
    for question in every("close-line"):
        x, y = question.points()
        w, b = np.polyfit(x, y, 1)
        best = np.std(y - b - w * x)
        least, enough = question.stated
        assert least == pytest.approx(best, abs=5e-4)
        assert 1.02 * best - 0.002 < enough + 5e-4 <= 1.02 * best
        near, far = (best * math.sqrt(ratio**2 - 1) for ratio in (1.0199, 1.0201))
        tilt = np.sign(w) * far / x.std()
        lines = {"high": (b + far, w), "low": (b - far, w), "wrong way": (b + 2 * w * x.mean(), -w)}
        lines |= {"steep": (b - tilt * x.mean(), w + tilt), "flat": (y.mean(), 0.0)}
        assert question.is_right([b + near, w])
        for slip, line in lines.items():
            assert slip in question.reply(list(line))


@pytest.mark.sweep
def test_dot_products_and_shapes():
    for question in every("dot-product"):
        x, *w = question.rows()
        w, b = np.ravel(w), numbers_in(text_of(question.html))[-1]
        dot = math.fsum(x * w)
        slips = {"dot product alone": dot, "added once": dot + 3 * b, "minus": sum(abs(x * w)) + b}
        slips |= {"totals": sum(x) * sum(w) + b, "added everything": sum(x) + sum(w) + b}
        question.assert_marks(dot + b, slips, 0)
    for predictions, gram in zip(
        every("shape-of-predictions"), every("shape-of-gram"), strict=True
    ):
        X = np.ones(tuple(map(int, numbers_in(text_of(gram.html))[-2:])))
        assert predictions.right_choices() == [f"{len(X @ X[0] + 1)} numbers"]
        X = np.insert(X, 0, 1, axis=1)
        assert gram.right_choices() == ["{} × {}".format(*(X.T @ X).shape)]
        assert "XXᵀ" in gram.reply("{} × {}".format(*(X @ X.T).shape))


@pytest.mark.sweep
def test_the_normal_equation():
    for question in every("normal-sums"):
        X, y = np.array(question.rows()[:4]), np.ravel(question.rows()[4:])
        first, second = X.T @ y
        slips = {"first entry": first, "entry of XᵀX": (X.T @ X)[1, 1], "both": first + second}
        question.assert_marks(second, slips | {"sum of x times": sum(X[:, 1]) * first}, 0)
    for question in every("normal-solve"):
        gram, right = np.array(question.rows()[:2]), np.ravel(question.rows()[2:])
        inverse = np.linalg.inv(gram)
        b, w = inverse @ right
        slips = {"That is b": b, "if b were 0": right[1] / gram[1, 1]}
        slips |= {"determinant": w * np.linalg.det(gram), "minus": (abs(inverse) @ right)[1]}
        slips |= {"change places": (np.flip(inverse) @ right)[1], "inverse": (gram @ right)[1]}
        question.assert_marks(w, slips)
        assert numbers_in(question.solution)[-1] == pytest.approx(b, abs=0.00501)
    answers = set()
    for question in every("normal-breaks"):
        x, *others = question.rows()
        columns = dict(zip("uvz", others, strict=True))
        tied = [k for k, v in columns.items() if np.linalg.matrix_rank([np.ones(4), x, v]) < 3]
        assert question.right_choices() == tied
        shift, scale = numbers_in(question.solution)
        assert list(shift + scale * x) == list(columns[tied[0]])
        for name in columns.keys() - tied:
            assert ("x²" in question.reply(name)) == (list(columns[name]) == list(x**2))
        assert all(np.ptp(each / x) > 0 for each in others)
        answers.update(tied)
    assert len(answers) == 3


@pytest.mark.sweep
def test_weights():
    strongest = set()
    for change, feature in zip(every("weight-in-dollars"), every("strongest-feature"), strict=True):
        sizes, weights, sds = np.array(change.rows()).T
        (bias, amount), asked = change.stated, 2 if "older" in change.say else 3
        right = weights[asked] * amount / sizes[asked]
        slips = {"sign": -right, "missed the unit": right * sizes[asked], "bias": right + bias}
        slips |= {"weight itself": weights[asked], "SD": weights[asked] * sds[asked]}
        change.assert_marks(right, slips, 0)
        names, swings = list(feature.choices), abs(weights * sds)
        assert feature.right_choices() == [names[swings.argmax()]]
        assert "raw weight" in feature.reply(names[abs(weights).argmax()])
        assert numbers_in(feature.solution) == pytest.approx(weights * sds, abs=0.501)
        strongest.add(swings.argmax())
    assert len(strongest) == 3


def seen_in(x, e):
    """Patterns that are beyond doubt, by tests other than the app's."""
    bend = e - np.polyval(np.polyfit(x, e, 2), x)
    fan = abs(stats.spearmanr(x, abs(e)).statistic) > 0.45
    far = abs(e).max() > 5 * stats.median_abs_deviation(e, scale="normal") and abs(e).max() > 3.5
    found = {"A curve": bend.var() < 0.5 * e.var(), "A fan": fan, "Outliers": far}
    return next((name for name, seen in found.items() if seen), "Nothing evident")


@pytest.mark.sweep
def test_the_diagnosis_is_evident():
    answers = []
    for question in every("pattern"):
        answers.append(seen_in(*question.points()))
        assert question.right_choices() == answers[-1:]
    assert min(map(answers.count, question.choices)) > 15


@pytest.mark.sweep
def test_the_real_plot_stands_out_from_decoys_that_are_as_patterned_as_any_noise():
    places, bends, fans, largest, expected = set(), [], [], [], []
    random = np.random.default_rng(0)
    for question in every("real-plot"):
        plots = [question.points(k) for k in range(6)]
        assert [e.std() for _, e in plots] == pytest.approx([1] * 6)
        assert len({each["alt"] for each in question.parts}) == 6
        places.add(real := question.key["answer"])
        assert question.right_choices() == [f"Plot {real + 1}"]
        assert seen_in(*plots.pop(real)) != "Nothing evident"
        for x, e in plots:
            left = e - np.polyval(np.polyfit(x, e, 2), x)
            bends.append(stats.f.sf(77 * (e @ e / (left @ left) - 1), 1, 77))
            fans.append(stats.spearmanr(x, abs(e)).pvalue)
            noise = random.normal(size=80)
            noise -= np.polyval(np.polyfit(x, noise, 1), x)
            largest.append(abs(e).max())
            expected.append(abs(noise).max() / noise.std())
    assert len(places) == 6
    assert stats.kstest(bends, "uniform").pvalue > 0.01
    assert stats.kstest(fans, "uniform").pvalue > 0.01
    assert stats.ks_2samp(largest, expected).pvalue > 0.01


@pytest.mark.sweep
def test_inference():
    clear = []
    for interval, meaning, more in zip(
        every("interval"), every("p-value"), every("more-rows"), strict=True
    ):
        x, y = interval.points()
        fit, ((weight, se, p),) = stats.linregress(x, y), interval.rows()
        n, _, critical = interval.stated
        assert n == len(x)
        exact = fit.slope, fit.stderr, stats.t.ppf(0.975, n - 2)
        assert (weight, se, critical) == pytest.approx(exact, abs=0.00501)
        assert p == pytest.approx(2 * stats.t.sf(abs(weight / se), n - 2), abs=0.000501)
        assert p == pytest.approx(fit.pvalue, abs=0.005)
        low, high = weight - critical * se, weight + critical * se
        slips = {"lower end": low, "one standard": weight + se, "the margin": critical * se}
        slips |= {"1.96": weight + 1.96 * se, "√n": weight + critical * se / math.sqrt(n)}
        interval.assert_marks(high, slips)

        clear.append(fit.pvalue < 0.05)
        (right,) = meaning.right_choices()
        assert ("There is evidence" if clear[-1] else "cannot be ruled out") in right
        assert ("includes 0" in meaning.solution) == (low < 0 < high)

        times, rows, _ = more.stated
        assert rows == times * n
        more.assert_marks(se * math.sqrt(n / rows), {"variance": se / times, "scatter": se})
    assert 0.3 < np.mean(clear) < 0.7


@pytest.mark.sweep
def test_likelihood():
    for question in every("product"):
        heights, (e, _) = question.stated, question.points()
        assert heights == pytest.approx(stats.norm.pdf(e, scale=0.5), abs=0.00501)
        product = math.prod(heights)
        slips = {"sum": sum(heights), "mean": sum(heights) / 3, "log-": math.log(product)}
        question.assert_marks(product, slips | {"the misses": abs(math.prod(e))}, 3)
    for score, spread in zip(every("log-likelihood"), every("best-sigma"), strict=True):
        (_, y, predicted), (sigma,) = score.rows(), score.stated
        e = y - predicted
        right, cost = stats.norm.logpdf(e, scale=sigma).sum(), sum(e**2) / 2 / sigma**2
        slips = {"signs": -right, "term alone": -cost, "not by 2σ²": right - cost}
        slips |= {"left out n": (right + cost) / 4 - cost, "mean": right + 0.75 * cost}
        score.assert_marks(right, slips | {"base 10": (right + cost) * math.log10(math.e) - cost})
        best = stats.norm.fit(e, floc=0)[1]
        slips = {"That is σ²": best**2, "n − 1": best * math.sqrt(4 / 3), "MAE": abs(e).mean()}
        spread.assert_marks(best, slips)


@pytest.mark.sweep
def test_one_step():
    for pair in zip(every("new-bias"), every("new-weight"), strict=True):
        (x, y), (b, w) = pair[0].rows(), pair[0].stated[:2]
        for_b, for_w = np.mean(b + w * x - y), np.mean((b + w * x - y) * x)
        for question, old, slope in zip(pair, (b, w), (for_b, for_w), strict=True):
            slips = {"uphill": old + 0.2 * slope, "divide by 4": old - 0.8 * slope}
            slips |= {"twice": old - 0.4 * slope, "by the rate": old - slope}
            slips |= {"is the gradient": slope, "is the change": -0.2 * slope}
            question.assert_marks(old - 0.2 * slope, slips)
        in_turn = w - 0.2 * np.mean((b - 0.2 * for_b + w * x - y) * x)
        question.assert_marks(w - 0.2 * for_w, {"by its x": w - 0.2 * for_b, "new b": in_turn})


@pytest.mark.sweep
def test_a_rate_is_right_just_if_its_run_arrives_in_time():
    for question in every("good-rate"):
        (x, y), (*_, curvature, steps) = question.points(), question.stated
        X = np.column_stack([np.ones(30), x])
        steepest = np.linalg.eigvalsh(X.T @ X / 30).max()
        assert curvature == pytest.approx(steepest, abs=6e-4)
        rates = np.array(question.asked["stage"]["control"]["values"])
        thetas = np.zeros((2, len(rates)))
        for _ in range(int(steps)):
            thetas = (thetas - rates * (X.T @ (X @ thetas - y[:, None])) / 30).clip(-1e9, 1e9)
        gaps = abs(thetas - np.linalg.lstsq(X, y)[0][:, None]).T * np.sqrt((X**2).mean(axis=0))
        arrived = gaps.max(axis=1) < y.std() / 1000
        assert not arrived[0]
        assert arrived[rates == numbers_in(question.solution)[-1]].item()
        frames = question.key["after"]["frames"]
        for rate, there, frame in zip(rates[1:], arrived[1:], frames[1:], strict=True):
            assert question.is_right(float(rate)) == there
            share, (verdict,) = rate * steepest / 2, frame["picture"]["verdict"]
            fate = "diverges" if share > 1 else "zigzags" if share > 0.5 else "too slow"
            assert ("converges" if there else fate) in verdict
            assert there or ("lower" if share > 0.5 else "higher") in question.reply(float(rate))


@pytest.mark.sweep
def test_the_right_degree_has_clearly_the_lowest_test_error():
    answers = set()
    for number, question in zip(SETS, every("best-degree"), strict=True):
        hidden, (x, y), errors = drawn(degree.Degree, number), question.points(), {}
        degrees, on_training, on_test = question.rows()
        assert list(degrees) == question.asked["stage"]["control"]["values"]
        for each, shown in zip(degrees.tolist(), on_training, strict=True):
            curve = np.poly1d(np.polyfit(x, y, int(each)))
            assert shown == pytest.approx(np.std(curve(x) - y), abs=0.00501)
            errors[each] = np.sqrt(np.mean((curve(hidden.test_x) - hidden.test_y) ** 2))
        assert on_test == pytest.approx(list(errors.values()), abs=0.00501)
        best, second = sorted(errors, key=errors.get)[:2]
        assert question.is_right(best)
        assert errors[second] > 1.015 * errors[best]
        for each in errors.keys() - {best}:
            assert ("underfits" if each < best else "overfits") in question.reply(each)
            assert errors[each] > 1.4 * errors[best] or each > best
        answers.add(best)
    assert answers == {1, 2, 3, 4}
