import json
import re
from html.parser import HTMLParser

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pages.learn.compiling import dumps
from pages.learn.filling import fill
from pages.learn.marking import mark
from pages.learn.prose import as_text
from pages.learn.stages import difference
from pages.learn.typeset import glyphs, typeset
from tests.pages.learn.writing import compiled, sample

FACTS = {"w": 2.7701, "b": -1234.5, "n": np.int64(8), "tiny": 6.01e-7, "row": np.array([1, -3, 5])}


@pytest.mark.parametrize(
    ("template", "words", "tex", "code"),
    [
        ("{{w}} {{n}}", "2.770 8", "2.770 8", "2.770 8"),
        ("{{ b | 1 | signed }}", "− 1,234.5", "- 1{,}234.5", "- 1234.5"),
        ("{{w|thousands|round2|dollars}}", "$2,800", r"\$2{,}800", "$2800"),
        ("{{tiny}}", "6.01 × 10⁻⁷", r"6.01 \times  10^{-7}", "6.01e-7"),
        ("{{row}}", "1, −3 and 5", "1, -3, 5", "1, -3, 5"),
        ("{{row.1|bracketed}}", "(−3)", "(-3)", "(-3)"),
        ("{{row|column}}", "1, −3 and 5", r"1 \\ -3 \\ 5", "1, -3, 5"),
    ],
)
def test_a_fact_is_written_for_words_a_formula_and_code(template, words, tex, code):
    assert [fill(template, FACTS, each) for each in ("words", "tex", "code")] == [words, tex, code]


@pytest.mark.parametrize(
    ("tex", "words"),
    [
        (r"\hat y = \mathbf{X}^\top w^2", "y hat equals X transpose w squared"),
        (r"\sqrt{\frac{1}{n}}", "the square root of ( 1 over n, )"),
        (r"\sum_i y^{(i)}", "the sum over i of y of row i"),
        (r"6{,}889 \div 8", "6,889 divided by 8"),
        (r"\text{of 6{,}889 rows} + 1{,}000", "of 6,889 rows plus 1,000"),
        (r"\text{a < b & c}", "a < b & c"),
    ],
)
def test_a_formula_has_a_text_alternative_and_outlines_for_its_glyphs(tex, words):
    svg = typeset(tex)
    assert as_text(svg).rstrip(",") == words
    assert set(glyphs(svg)) == set(re.findall(r'href="#(\w+)"', svg)) != set()


def test_only_the_named_term_is_coloured():
    svg = typeset(r"\textcolor{yours}{w} x")
    assert (svg.count("<use"), svg.count('class="lab-yours"')) == (2, 1)


def test_prices_in_the_words_are_not_maths():
    say = sample("a-rent").asked["stage"]["screen"]["say"]
    assert say.count("<svg") == 2
    assert "It costs $5 or $10 to view." in say


def patched(old, change):
    if isinstance(change, list):
        return change[0]
    if isinstance(old, list):
        return list(patched({str(at): each for at, each in enumerate(old)}, change).values())
    return old | {key: patched(old.get(key), inner) for key, inner in change.items()}


JSON = st.recursive(
    st.none() | st.integers(2, 4) | st.sampled_from("ab"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("xy"), inner),
    max_leaves=8,
)


@given(JSON, JSON)
def test_a_difference_restores_the_frame(old, new):
    assert patched(old, json.loads(dumps(difference(old, new)))) == new


def test_a_slider_has_a_frame_with_its_own_words_for_each_stop():
    stage = sample("slide").asked["stage"]
    said = [as_text(patched(stage["screen"], each)["say"]) for each in stage["frames"]]
    assert said == [f"The noise is {each}." for each in ("0.0", "0.5", "1.0", "1.5", "2.0")]
    assert (stage["control"]["start"], stage["frames"][2]) == (2, {})


def test_a_line_of_a_derivation_keeps_its_numbers_when_a_later_one_changes_a_setting():
    lines = 'line = [{tex = "{{n}}"}, {tex = "{{n}}", set = {n = 7}}]'
    stage = compiled(f'view = "drag"\nset = {{n = 5}}\n{lines}').asked["stage"]
    last = patched(stage["screen"], stage["frames"][1])
    assert list(map(as_text, last["formulas"])) == ["5", "7"]


def test_words_after_an_answer_quote_the_settings_after_it():
    step = 'view = "drag"\nask = {number = 1, decimals = 0}\nafter = {set = {n = 7}, say = "{{n}}"}'
    assert compiled(step).key["after"]["screen"]["say"] == ["<p>7</p>"]


def test_what_is_asked_holds_nothing_of_the_key():
    asked = dumps(sample("a-rent").asked)
    assert not re.search(r"105\.04|5\.04|Multiply|Add ", asked)
    blind = sample("no-noise")
    assert (len(blind.asked["stage"]["frames"]), len(blind.key["after"]["frames"])) == (1, 3)
    assert sample("a-guess").asked["stage"]["screen"]["picture"]["numbers"] == []


@pytest.mark.parametrize(
    ("value", "decimals", "typed", "mistake"),
    [
        (4.9574, 2, 4.96, ""),
        (4.9574, 2, 4.957, ""),
        (4.9574, 2, 5, "rounded too far"),
        (4.96, 2, 5, "rounded too far"),
        (4.9574, 2, 4.95, "lost the last digit"),
        (4.9574, 2, -4.96, "other"),
        (2.125, 2, 2.12, ""),
        (2.125, 2, 2.13, ""),
        (3, 0, 3.4, "other"),
        (3, 0, 4, "other"),
        (43_399, -3, 43_000, ""),
        (43_399, -3, 43, "other"),
        (0, 1, 0, ""),
    ],
)
def test_a_number_is_right_only_at_the_precision_asked(value, decimals, typed, mistake):
    key = compiled(f'say = "?"\nask = {{number = {value}, decimals = {decimals}}}').key
    assert mark(key, typed)[:2] == (not mistake, mistake)


def test_each_wrong_number_gets_its_own_reply():
    key = sample("a-rent").key
    assert mark(key, 5.04) == (False, "left out the bias", "<p>Add <strong>b</strong> too.</p>")
    assert mark(key, 7).reply == "<p>Multiply, then add.</p>"
    assert key["text"] == "$105.04"
    guess = sample("a-guess").key
    assert [as_text(mark(guess, each).reply) for each in (6.9, 7, 9.1)] == ["Higher.", "", "Lower."]


def test_a_line_is_right_just_when_its_rmse_is_near_enough_to_the_least():
    x, y = np.array([30, 40, 55, 65, 80]), np.array([410, 490, 700, 730, 890])
    weight, bias = np.polyfit(x, y, 1)
    key = sample("fit-rents").key

    def rmse(b, w):
        return np.sqrt(np.mean((y - b - w * x) ** 2))

    tried = np.random.RandomState(0).randn(300, 2) * [8, 0.4]
    lines = [[float(bias + up - tilt * x.mean()), float(weight + tilt)] for up, tilt in tried]
    near = [rmse(*each) <= 1.05 * rmse(bias, weight) for each in lines]
    assert [mark(key, each).right for each in lines] == near
    assert 50 < sum(near) < 250
    faults = [[644 - 54 * w, w] for w in (20, 2, -2)] + [[bias + 90, weight], [bias - 90, weight]]
    assert [mark(key, each).mistake.split()[-1] for each in faults] == [
        *("steep", "flat", "way", "high", "low")
    ]


@pytest.mark.parametrize("answer", [None, "1", True, -1, 2, 0.5, [1], [1, float("nan")], 10**400])
def test_what_is_no_answer_is_refused(answer):
    for id in ("derive", "fit-rents"):
        with pytest.raises(ValueError, match="no answer"):
            mark(sample(id).key, answer)


def test_new_numbers_change_the_picture_and_the_key_together():
    step = 'view = "drag"\nsay = "{{seed}}"\nask = {number = "seed", decimals = 0}'
    versions = [compiled(step, variant) for variant in range(3)]
    assert [each.key["answer"] for each in versions] == [42, 43, 44]
    assert len({dumps(each.asked["stage"]["screen"]["picture"]) for each in versions}) == 3


def test_numbers_that_would_hide_a_mistake_are_drawn_again():
    step = 'view = "drag"\nask = {number = "seed", decimals = 0, wrong = [{number = 43}]}'
    assert compiled(step, 1).key["answer"] not in (42, 43)


def test_a_literal_key_keeps_its_picture():
    step = 'view = "drag"\nask = {number = 3, decimals = 0}'
    assert compiled(step, 5).asked["stage"] == compiled(step).asked["stage"]


def test_shuffled_choices_keep_their_ids():
    step = 'say = "?"\nask.choices = [{text = "a", right = true}, {text = "b"}, {text = "c"}]'
    versions = [compiled(step, variant) for variant in range(9)]
    places = set()
    for asked, key in versions:
        choices = asked["question"]["choices"]
        assert [each["text"] for each in choices if mark(key, each["id"]).right] == ["a"]
        places.add([each["text"] for each in choices].index("a"))
    assert places == {0, 1, 2}


def test_a_step_links_to_its_view_unless_its_data_cannot_travel():
    assert compiled('view = "drag/by-eye"\nset = {n = 8}').asked["explore"] == "drag?n=8"
    assert sample("fit-rents").asked["explore"] is None


class Markup(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.names = set()
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.names |= {tag, *(name for name, _ in attributes)}


def test_no_markup_gets_through_a_lecture_file():
    bad = "<img src=x onerror=alert(1)> [a](javascript:alert(1)) ![b](x) `<i>` </script>"
    tex = r"\text{<img src=x onerror=alert(1)>} \href{javascript:alert(1)}{x}"
    asked, key = compiled(
        f"say = '{bad} ${tex}$'\ncode = '{bad}'\nline = [{{tex = '{tex}', alt = '\"{bad}'}}]\n"
        f"ask.choices = [{{text = '{bad}', right = true, reply = '{bad}'}}, {{text = 'b'}}]"
    )
    screen = asked["stage"]["screen"]
    html = [screen["say"], screen["code"], *screen["formulas"], key["marks"][0]["reply"]]
    assert Markup("".join([*html, asked["question"]["choices"][0]["html"]])).names <= {
        *("p", "span", "code", "class", "svg", "role", "aria-label", "viewbox", "style"),
        *("use", "href", "transform"),
    }
    assert not re.search(r'href="(?!#g[0-9a-f]{6}")', "".join(html))
    assert "<img src=x onerror=alert(1)>" in as_text(screen["say"])


@pytest.mark.parametrize(
    ("stated", "words"),
    [
        ("decimals = -3", "to the nearest 1,000"),
        ("between = [4.99, 5.01]", "to within 0.01"),
        ("within = 0.02", "to within 2%"),
        ("within = 0.25", "a rough guess"),
    ],
)
def test_a_question_says_how_near_an_answer_must_be(stated, words):
    asked = compiled(f'say = "?"\nask = {{number = 5, {stated}}}').asked
    assert asked["question"]["precision"] == words


@pytest.mark.parametrize(
    ("unit", "words"),
    [
        ("thousand $", "$5 thousand (anything from 4 to 6 counts)"),
        ("$", "$5 (anything from $4 to $6 counts)"),
    ],
)
def test_a_range_of_right_answers_names_a_long_unit_once(unit, words):
    key = compiled(f'say = "?"\nask = {{number = 5, between = [4, 6], unit = "{unit}"}}').key
    assert key["text"] == words
