import itertools
import json
import re

import numpy as np
import pytest

from data import bundled
from pages.lessons.descent import plan
from pages.pictures import link
from pages.pictures.picture import unpack
from tests.pages.visit import draw, given, numbers, press, scene, table, text_of, visit, words


def verdict(shown):
    return text_of(scene(shown)["playback"]["verdict"])


def path(shown, name="run"):
    return np.column_stack([unpack(scene(shown)[name][each]) for each in ("bias", "weight")])


def preset(name, **query):
    return query | link.write(plan.preset(given("descent", **query), name))


@pytest.mark.parametrize("view", ["run", "surface"])
@pytest.mark.parametrize(
    ("query", "expected"),
    [
        (
            {},
            "Still moving after 500 steps, at ŷ = 4.549 + 3.358x. The best line is 5.215 + 2.770x",
        ),
        ({"rate": 0.96, "steps": 5000}, "to ŷ = 5.215 + 2.770x"),
        ({"rate": 0.5, "standardise": "true"}, "1.640z (in raw units, 5.215 + 2.770x)"),
        ({"rate": 0.97}, "Diverged. Above η = 0.96851"),
        ({"rate": 1e20}, "so it was stopped after"),
        ({"batch": "single", "rate": 0.05, "steps": 5000}, "Hovering"),
        ({"data": "penguins", "standardise": "true", "rate": 2}, "at one size for ever"),
    ],
)
def test_the_verdict(view, query, expected):
    assert expected in verdict(draw("descent", view=view, **query))


@pytest.mark.parametrize(
    "query",
    [
        {"data": "engel", "standardise": "true"},
        {"rate": 0.8},
        {"rate": 0.5, "momentum": 0.8},
    ],
)
def test_a_wild_stochastic_run_is_not_near_the_bottom(query):
    assert re.match("Unstable|Diverged", verdict(draw("descent", batch="single", **query)))


@pytest.mark.parametrize(("name", "step"), [("Good", 99), ("Zigzag", 95)])
def test_the_verdict_gives_the_step_of_arrival(name, step):
    assert f"Converged at step {step}," in verdict(draw("descent", **preset(name)))


def test_nothing_tells_of_the_outcome_before_the_end():
    slow, wild = draw("descent"), draw("descent", rate=1.5)
    assert words(slow) == words(wild) == ""
    assert scene(wild)["playback"]["at"] == 0
    for name in ("map", "loss", "steps", "yAxis"):
        assert scene(slow)[name] == scene(wild)[name]
    assert "η = 1.45277 diverge" in words(draw("descent", momentum=0.5, playhead="end"))


@pytest.mark.parametrize(("playhead", "step"), [(37, 37), ("end", 500), (4000, 500)])
def test_a_link_carries_the_playhead(playhead, step):
    assert scene(draw("descent", playhead=playhead))["playback"]["at"] == step


@pytest.mark.parametrize("data", ["simulated", "engel", "co2", "housing", "penguins"])
@pytest.mark.parametrize(
    ("name", "outcome"),
    [("Too slow", "Still moving"), ("Good", "Converged"), ("Diverges", "Diverged")],
)
def test_a_preset_does_what_it_says_at_any_scale(data, name, outcome):
    assert verdict(draw("descent", **preset(name, data=data))).startswith(outcome)


def test_the_zigzag_preset_overshoots_on_every_step():
    moves = np.diff(path(draw("descent", **preset("Zigzag")))[:20, 1])
    assert (moves[1:] * moves[:-1] < 0).all()


def test_a_pinned_run_is_compared_by_what_differs():
    kept = json.loads(json.dumps({"pinned": plan.to_pin(given("descent", **preset("Good")))}))
    assert "This run is pinned" in verdict(draw("descent", kept=kept, **preset("Good")))
    assert (
        "The pinned run, with η = 0.39 and 200 steps instead of η = 0.93 and 150 steps, converged "
        "at step 99." in verdict(draw("descent", kept=kept, **preset("Zigzag")))
    )
    other = verdict(draw("descent", kept=kept, rate=0.39, steps=200, batch="mini", momentum=0.5))
    assert "with β = 0 and all rows instead of β = 0.5 and 16 rows a step" in other


def test_a_pinned_run_keeps_its_start_when_the_students_line_moves():
    kept = {"pinned": plan.to_pin(given("descent", start="line"))}
    shown = draw("descent", kept=kept, start="line", b=1, w=1)
    assert [path(shown, name)[0].tolist() for name in ("pinned", "run")] == [[6, 2], [1, 1]]


@pytest.mark.sweep
def test_a_pinned_run_stays_while_the_rate_changes():
    app = press(press(visit("descent"), "Pin this run"), "Good")
    assert path(app, "pinned")[-1] == pytest.approx([4.5494065, 3.3576641])
    assert path(app)[-1] == pytest.approx([5.215, 2.770], abs=1e-3)
    assert scene(press(app, "Unpin"))["pinned"] is None


def test_the_bowl_is_the_rmse_and_holds_the_run():
    shown, data = draw("descent", view="surface", angle="10,20"), given("descent").pair
    rmse = np.sqrt(np.mean((data.y - 1 - 2 * data.x) ** 2))
    assert np.linalg.norm(np.dot(scene(shown)["factor"], [1, 2, -1])) == pytest.approx(rmse)
    assert scene(shown)["angle"] == [10, 20]
    for values, axis in zip(path(shown).T, scene(shown)["axes"], strict=False):
        assert axis["range"][0] < values.min() < values.max() < axis["range"][1]


def test_standardising_wins_the_race_on_housing():
    shown = draw("descent", view="scaling")
    assert numbers(shown)["Standardised"] == numbers(shown)["Best possible"] == "$80,639"
    for figure in ("53,379,224", "6.01 × 10⁻⁷", "1.925", "1.517"):
        assert figure in words(shown)


def test_odd_data_is_explained():
    assert "level valley" in words(draw("descent", table({"x": [4] * 3, "y": [1, 2, 3]})))
    assert "would hold all 10 rows" in words(draw("descent", n=10, batch="mini"))


def walk(X, y, rate, steps, momentum, size):
    """Descent as a book prints it, until it has clearly blown up."""
    random, theta, velocity = np.random.RandomState(0), np.zeros(2), np.zeros(2)
    walked = [theta]
    while len(walked) <= steps and np.abs(theta).max() < 1e40:
        rows = random.randint(len(y), size=size) if size < len(y) else slice(None)
        velocity = momentum * velocity + X[rows].T @ (X[rows] @ theta - y[rows]) / len(y[rows])
        theta = theta - rate * velocity
        walked.append(theta)
    return np.array(walked)


def printed(said, pattern):
    found = re.search(
        pattern.replace("#", r"(−? ?[\d,]*\.?\d+(?:(?: × 10|e)[−⁻⁰¹²³⁴⁵⁶⁷⁸⁹\d]+)?)"), said
    ).groups()
    plain = str.maketrans("−⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "--0123456789", ", ")
    return [float(each.replace(" × 10", "e").translate(plain)) for each in found]


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["simulated", *bundled.SOURCES])
def test_every_verdict_is_true_of_a_plain_loop(name):
    data, random, seen = given("descent", data=name).pair, np.random.RandomState(0), set()
    sizes = {"full": data.n, "mini": 16, "single": 1}
    shares = (0.003, 0.05, 0.3, 0.7, 0.97, 1, 1.04)
    for standardise, batch, momentum, share in itertools.product((0, 1), sizes, (0, 0.8), shares):
        x, y = (data.x - data.x.mean()) / data.x.std() if standardise else data.x, data.y
        X, steps = np.column_stack([x**0, x]), int(random.choice([30, 150, 300]))
        limit = float(2 * (1 + momentum) / np.linalg.eigvalsh(X.T @ X / len(y)).max())
        query = {"standardise": standardise, "batch": batch, "momentum": momentum, "steps": steps}
        said = verdict(draw("descent", data=name, rate=share * limit, **query))
        walked, best = walk(X, y, share * limit, steps, momentum, sizes[batch]), np.polyfit(x, y, 1)
        rmse = np.array([np.sqrt(np.mean((y - X @ theta) ** 2)) for theta in walked])
        lowest, late = np.std(y - np.polyval(best, x)), rmse[len(rmse) * 4 // 5 :]
        gaps = np.abs(walked - best[::-1]) * np.sqrt(np.mean(X**2, axis=0))
        is_there, is_full = (gaps <= y.std() / 1000).all(axis=1), sizes[batch] >= data.n
        kind, why = said.split()[0].strip("."), (said, share, query)
        seen.add(kind)

        if kind in ("Converged", "Still"):
            line = printed(said.replace("+ ", ""), "ŷ = # #[xz]")
            assert line == pytest.approx(walked[-1], rel=6e-3, abs=1e-9), why
        if kind in ("Hovering", "Unstable"):
            both = printed(said, r"averages #; the best is #\.$")
            assert both == pytest.approx([late.mean(), lowest], rel=6e-3), why
        match kind:
            case "Converged":
                step = int(*printed(said, "at step #, to"))
                assert is_there[step:].all() and not is_there[step - 1], why
            case "Still":
                assert share < 1 and not is_there[len(rmse) * 4 // 5 :].all(), why
                assert late.mean() < 1.2 * rmse[0], why
            case "Hovering":
                assert not is_full and late.mean() <= 1.2 * lowest, why
            case "Unstable":
                is_high = late.mean() > 1.2 * lowest or late.max() > 2 * lowest
                assert not is_full and (is_high or share >= 1), why
            case "Bouncing":
                further = walk(X, y, limit, 400, momentum, data.n)
                swings = np.linalg.norm(np.diff(further, axis=0), axis=1)
                assert share == 1 and swings[-1] == pytest.approx(swings[-100], rel=0.01), why
            case "Diverged" if is_full:
                assert share > 1 and printed(said, "η = # the") == pytest.approx([limit], rel=1e-5)
            case _:
                assert kind == "Diverged" and rmse.max() > rmse[0], why
    assert seen >= {"Converged", "Still", "Unstable", "Bouncing", "Diverged"}
    assert "Hovering" in seen or data.n <= sizes["mini"]
