"""What the server keeps, tells and refuses, with no browser in between."""

import csv
import json
import re
import time
import zlib
from concurrent.futures import ThreadPoolExecutor
from urllib.request import ProxyHandler, Request, build_opener

import numpy as np
import pytest

from pages.learn.prose import as_text
from pages.pictures.picture import unpack
from tests.browser.classes import LECTURE, Browser, RefusedError
from tests.handout import X, Y

HANDOUT = {"round": {"x": X.tolist(), "y": Y.tolist()}}
ROUND = "extra_000000"


@pytest.fixture
def host(server):
    return Browser(server).start()


def vote(host, step, values, which="first"):
    students = [host.student() for _ in values]
    for student, value in zip(students, values, strict=True):
        assert student.answer(step, value, which)["counted"]["value"] == value
    return students


def rows(text):
    return list(csv.DictReader(text.splitlines()))


def rmse(bias, weight):
    return np.sqrt(np.mean((Y - bias - weight * X) ** 2))


def numbers(state):
    return {label: text for label, text, *_ in state["spread"]["picture"]["numbers"]}


def test_a_phone_is_sent_nothing_of_the_answer_before_the_reveal_or_after_its_undoing(host):
    phone = host.student()
    host.press("go", step="choose")
    with phone.listening() as hear:
        before = [hear(), phone.answer("choose", 1), phone.ask("/join", {})]
        for _ in range(2):
            host.press()
            before.append(hear())
        host.press()
        assert hear()["screen"]["key"]["answer"] == 1
        host.press("undo")
        before += [hear(), phone.heard()]
    assert not re.search(r'Secret|Square them|square root|"right"|"answer"', json.dumps(before))
    with pytest.raises(RefusedError, match="not open for work at your own pace"):
        phone.ask("/steps/choose")


def test_a_step_is_sent_once_and_compressed(host):
    address = f"{host.address}/api/classes/{host.code}/events"
    host.press("go", step="guess-a-price")
    unzip = zlib.decompressobj(wbits=31).decompress
    asked = Request(address, headers={"Accept-Encoding": "gzip"})
    with build_opener(ProxyHandler({})).open(asked, timeout=60) as stream:
        assert re.findall(b"event: (.*)", unzip(stream.read1())) == [b"step", b"screen"]
        host.press()
        while (names := re.findall(b"event: (.*)", unzip(stream.read1()))) == [b"pulse"]:
            pass
        assert names == [b"screen"]


def test_both_votes_stand_side_by_side_and_the_first_gives_nothing_away(host):
    host.press("go", step="choose")
    students = vote(host, "choose", [0, 1, 2, 2])
    students[0].answer("choose", 2)
    first = host.press()["spread"]
    assert [(bar["texts"], bar["right"]) for bar in first["bars"]] == [
        (["0%"], False),
        (["25%"], False),
        (["75%"], False),
    ]
    assert first["legend"][0]["text"] == "First vote: 4"
    assert host.student().answer("choose", 1) == {"counted": None, "key": None}
    host.press()
    for student in students[:2]:
        student.answer("choose", 1, "second")
    both = host.press()["spread"]
    assert both["bars"][1] | {"html": ""} == {
        **{"html": "", "right": True, "shares": [0.25, 1], "texts": ["25%", "100%"]}
    }
    assert [each["text"] for each in both["legend"]] == [
        "First vote: 4, 25% right",
        "Second vote: 2, 100% right",
    ]


def test_guesses_are_drawn_at_their_heights_and_a_wild_one_at_the_edge(host):
    at = host.press("go", step="guess-a-price")["asked"]["question"]["at"]
    vote(host, "guess-a-price", [400, 400, 300, 4e5])
    state = host.press()
    (dots,) = state["spread"]["swarm"]["marks"]
    top = state["asked"]["stage"]["screen"]["picture"]["parts"][0]["y"]["range"][1]
    x, y = unpack(dots["x"]), unpack(dots["y"])
    assert y.tolist() == [400, 400, 300, top]
    assert x[0] < at == x[2] < x[1]
    assert state["spread"]["swarm"]["note"] == "Off the plot, and drawn at its edge: 1."


def test_only_the_host_can_steer_read_the_report_or_delete(host):
    student = host.student()
    for request in [
        ("",),
        ("/presses", {"version": 0, "do": "next"}),
        ("/report/answers.csv",),
        ("", None, "DELETE"),
    ]:
        with pytest.raises(RefusedError, match=r"403, 'Only the browser that started"):
            student.ask(*request)
    assert Browser(host.address).ask() == []
    assert [each["code"] for each in Browser(host.address, token=host.token).ask()] == [host.code]


def test_a_deleted_class_tells_its_phones_and_is_gone(host):
    with host.student().listening() as hear:
        hear()
        host.ask(method="DELETE")
        assert "There is no class with this code" in hear()["gone"]
    with pytest.raises(RefusedError, match="404"):
        host.student().ask("/join", {})


def test_homework_has_each_students_own_numbers_and_the_report_names_the_mistake(host):
    host.press("homework", due=time.time() + 60)
    questions = set()
    for slips in (True, True, False, False, False):
        student = host.student()
        step = student.ask("/steps/rmse-by-hand")
        assert step["key"] is None
        questions.add(words := as_text(step["asked"]["stage"]["screen"]["say"]))
        misses = [float(each.replace("−", "-")) for each in re.findall(r"[+−]\d+", words)]
        value = round(float(np.mean(np.square(misses)) ** (1 if slips else 0.5)), 1)
        marked = student.answer("rmse-by-hand", value, "homework")
        assert marked["counted"]["right"] is not slips
        right = marked["key"]["answer"]
        assert student.answer("rmse-by-hand", right, "homework")["counted"]["value"] == value
        assert student.ask("/steps/rmse-by-hand")["key"] == marked["key"]
    assert len(questions) == 5
    (shown,) = host.ask("/report/summary")[0]["votes"]
    assert (shown["rightText"], shown["mistakes"]) == (
        "60% right",
        ["40% left out the square root."],
    )
    table = rows(host.ask("/report/summary.csv"))
    assert [(each["finding"], each["students"], each["share"]) for each in table] == [
        ("were right", "3", "0.6"),
        ("left out the square root", "2", "0.4"),
    ]


def test_right_numbers_share_one_bar_but_only_at_the_reveal(host):
    host.press("go", step="rmse-by-hand")
    vote(host, "rmse-by-hand", [21.6, 21.6, 21.602, 21.6025, 1, 1, 2, 2, 3, 3])
    bars = host.press()["spread"]["bars"]
    assert [each["texts"] for each in bars if each["html"] == "21.6"] == [["20%"]]
    spread = host.press("reveal")["spread"]
    assert spread["legend"][0]["text"] == "First vote: 10, 40% right"
    assert [(each["html"], each["texts"]) for each in spread["bars"] if each["right"]] == [
        ("21.6", ["40%"])
    ]


def test_the_reports_answers_add_up_and_no_mistake_is_other_than_none(host):
    host.press("go", step="rmse-by-hand")
    vote(host, "rmse-by-hand", [9000.0] * 3 + [9001.0 + each for each in range(7)])
    quick = {"kind": "quick", "say": "Which?", "choices": ["This", "That"], "answer": 0}
    vote(host, host.press("ask", extra=quick)["asked"]["id"], [0, 1, 1, 1])
    number, choice = (each["votes"][0] for each in host.ask("/report/summary"))
    assert number["mistakes"] == choice["mistakes"] == []
    assert number["given"][::5] == ["30% said 9000.", "30% gave other answers."]
    assert choice["given"] == ["75% chose “That”.", "25% chose “This”."]


def test_in_the_reports_files_text_stays_text(host):
    host.press("go", step="choose")
    vote(host, "choose", [0])[0].answer("choose", True, "lost")
    host.press("go", step="fit")
    vote(host, "fit", [[8.0, -0.5]])
    choice, line = rows(host.ask("/report/answers.csv"))
    assert (choice["title"], choice["answer"], choice["right"]) == ("'=Choose", "'=0", "0")
    assert (line["student"], line["bias"], line["weight"]) == ("2", "8.0", "-0.5")
    assert [each["finding"] for each in rows(host.ask("/report/summary.csv"))][:4] == [
        *("were right", "let the signs cancel", "chose “=0”", "were lost")
    ]


def test_a_poll_marks_nobody_and_the_lecture_goes_on_after_it(host):
    host.press()
    quick = {
        "kind": "quick",
        "say": "<b>Tea</b> or *not* {{what}}?",
        "choices": ["Tea", "$5 or $6"],
        "about": "noise",
    }
    asked = host.press("ask", extra=quick)["asked"]
    assert asked["stage"]["screen"]["picture"]
    assert as_text(asked["stage"]["screen"]["say"]).replace("\u2060", "") == quick["say"]
    vote(host, asked["id"], [1])
    assert not any(bar["right"] for bar in host.press("reveal")["spread"]["bars"])
    assert "key" not in host.student().heard()["screen"]
    assert host.ask("/report/summary")[0]["votes"][0]["given"] == ["100% chose “$5 or $6”."]
    assert host.press()["screen"]["step"] == "noise"


@pytest.mark.parametrize(
    ("press", "why"),
    [
        ({"do": "away", "view": "http://127.0.0.1/elsewhere"}, "not a link to a lesson"),
        ({"do": "away", "view": "drag?data=upload"}, "Your table does not travel"),
        ({"do": "homework", "due": 1}, "within the next 180 days"),
        ({"do": "ask", "extra": {"kind": "quick", "say": "?", "choices": ["A"]}}, "at least two"),
        ({"do": "explode"}, "Input should be"),
    ],
)
def test_a_bad_press_is_refused_and_changes_nothing(host, press, why):
    with pytest.raises(RefusedError, match=why):
        host.press(**press)
    assert host.ask()["version"] == 0


def test_phones_are_sent_only_to_this_apps_lessons(host):
    link = "http://127.0.0.1:1/lab/drag?n=20&present=true&junk=1"
    assert host.press("away", view=link)["screen"]["view"] == "drag?n=20"


@pytest.mark.parametrize(
    ("step", "value", "why"),
    [
        ("choose", 3, "no answer to a question that asks for a choice"),
        ("choose", True, "no answer"),
        ("rmse-by-hand", "5", "no answer"),
        ("rmse-by-hand", float("nan"), "no answer"),
        ("fit", [1e9, 0], "too far from the data"),
        ("noise", 1, "asks no question"),
        ("other", 1, "no such step"),
        ("choose", "x" * 2000, "limit of 1 KB"),
    ],
    ids=lambda each: str(each)[:12],
)
def test_a_bad_answer_is_refused(host, step, value, why):
    host.press("go", step=step)
    with pytest.raises(RefusedError, match=why):
        host.student().answer(step, value)


def test_one_browser_is_slowed_down_and_its_hall_is_not(host):
    host.press("go", step="choose")
    eager = host.student()
    with pytest.raises(RefusedError, match="429"), ThreadPoolExecutor(8) as threads:
        list(threads.map(lambda _: eager.answer("choose", 0), range(200)))
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(lambda _: host.student().answer("choose", 1), range(300)))
    assert host.ask()["counts"] == {"joined": 301, "first": 301}


@pytest.mark.parametrize(
    ("lecture", "why"),
    [
        (LECTURE.replace("{{noise|1}}", "{{nose}}"), "week.toml, step “noise”"),
        (LECTURE.replace("format = 1", "format = 9"), "week.toml has format 9"),
        ("#" * 1_100_000, "limit of 1,000 KB"),
    ],
    ids=["fact", "format", "size"],
)
def test_a_mistake_in_a_lecture_is_found_before_the_class(server, lecture, why):
    host = Browser(server)
    with pytest.raises(RefusedError, match=why):
        host.ask("", {"lecture": lecture, "name": "week.toml"})
    assert host.ask() == []


def test_a_rounds_reveal_shows_the_average_least_squares_and_each_rank(server):
    host = Browser(server).start(**HANDOUT)
    far, *_ = vote(host, ROUND, [[6.0, 1.0], [5.0, 3.0], [5.0, 3.0]])
    shown = numbers(host.press())
    assert shown[f"Class average, RMSE {rmse(16 / 3, 7 / 3):.3f}"] == "ŷ = 5.333 + 2.333x"
    assert shown["Least squares, RMSE 0.898"] == "ŷ = 5.215 + 2.770x"
    assert far.heard()["screen"]["ranks"] == [3, 1, 1]
    table = rows(host.ask("/report/lines.csv"))
    assert [(each["rank"], each["bias"]) for each in table] == [("1", "5.0")] * 2 + [("3", "6.0")]
    assert float(table[2]["rmse"]) == pytest.approx(rmse(6, 1))


def test_a_phone_in_a_round_gets_no_score_and_no_answer(server):
    heard = Browser(server).start(round=None).student().heard()
    plot = heard["step"]["stage"]["screen"]["picture"]["parts"][0]["scene"]
    assert not (plot["scores"] or plot["best"] or plot["truth"] or plot.get("map"))
    assert plot["line"]["weight"] == 0
    assert not re.search("hidden|seed|challenge", json.dumps(heard))


def test_a_line_for_the_last_round_does_not_count_in_the_next(server):
    host = Browser(server).start(**HANDOUT)
    host.press()
    assert host.press("round")["screen"]["step"] != ROUND
    assert host.student().answer(ROUND, [5, 3])["counted"] is None


def test_data_with_one_x_cannot_start_a_round(server):
    with pytest.raises(RefusedError, match="no line is best"):
        Browser(server).start(round={"x": [1, 1, 1], "y": [1, 2, 3]})


@pytest.mark.parametrize("y", [[1.0, 3, 5], [4.0, 4, 4]])
def test_points_on_a_line_give_an_rmse_of_exactly_0(server, y):
    state = Browser(server).start(round={"x": [0, 1, 2], "y": y}).press()
    assert list(numbers(state)) == ["Least squares, RMSE 0.000", "Principal axis, RMSE 0.000"]


def test_the_class_is_compared_with_the_axis_only_where_a_hand_could_reach_it(server):
    def comment(host):
        return host.press()["spread"]["picture"]["words"][0]

    host = Browser(server).start(**HANDOUT)
    vote(host, ROUND, [[4.0, 4.0]])
    assert "is nearer to that of the principal axis" in comment(host)
    upright = {"x": [-1, 1, *[0] * 40], "y": [-0.5, 0.5, *[-5, 5] * 20]}
    assert "too steep" in comment(Browser(server).start(round=upright))


@pytest.mark.parametrize(
    "values", [[10**20], [0, 0, 0], [-1e99, 1e99, 5], [1e-320, 0], [7] * 9 + [8]]
)
@pytest.mark.parametrize("step", ["guess-a-price", "rmse-by-hand"])
def test_no_number_that_a_student_can_type_stops_the_class(host, step, values):
    host.press("go", step=step)
    for each in values:
        host.student().answer(step, each)
    assert host.press("reveal")["spread"]["legend"][0]["text"].startswith(
        f"First vote: {len(values)}"
    )
    assert host.ask("/report/summary")[0]["votes"][0]["answers"] == len(values)
    assert len(rows(host.ask("/report/answers.csv"))) == len(values)


def test_a_lecturers_own_table_is_fitted_by_the_class(server):
    lecture = """format = 1
        title = "Rents"
        chapter = [{ step = [{ id = "r", view = "drag", table = "rents", ask.line = 0.05 }] }]
        tables.rents = { columns = ["Area", "Rent"], rows = [[30, 400], [50, 700], [70, 850]] }"""
    host = Browser(server).start(lecture)
    host.press()
    vote(host, "r", [[100, 11]])
    assert list(numbers(host.press("reveal")).values()) == [
        "ŷ = 100.0 + 11.000x",
        "ŷ = 87.500 + 11.250x",
    ]


def test_the_right_answer_gets_a_bar_however_few_gave_it(host):
    host.press("go", step="rmse-by-hand")
    vote(host, "rmse-by-hand", [1, 2, 3, 4, 5] * 2 + [21.6])  # √((10² + 20² + 30²) / 3)
    assert [bar["html"] for bar in host.press()["spread"]["bars"]] == [*"1234", "Other"]
    bars = host.press("reveal")["spread"]["bars"]
    assert [(bar["html"], bar["texts"]) for bar in bars if bar["right"]] == [("21.6", ["9%"])]
