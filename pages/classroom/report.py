"""What a class answered and where it went wrong: for the screen, and as CSV files."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

lazy import pandas as pd

from data.classes.store import Answer
from data.text import percent, short
from pages.learn.compiling import varies
from pages.learn.prose import as_text
from pages.learn.screens import Json
lazy from data.export import to_csv

from . import lines
from .findings import VOTES, Finding, mistakes, tally
from .material import Item, Material

MOST_LISTED = 6
ONLY_WRONG = "were wrong"
SUMMARY = ["step", "title", "question", "vote", "answers", "kind", "finding", "students", "share"]
EVERY_ANSWER = ["student", "step", "title", "vote", "answer", "bias", "weight", "right", "mistake"]


def _by_step(
    material: Material, answers: Sequence[Answer]
) -> Iterator[tuple[Item, dict[str, list[Answer]]]]:
    """In the lecture's order, and then the quick questions and rounds."""
    grouped: dict[str, dict[str, list[Answer]]] = defaultdict(lambda: defaultdict(list))
    for each in answers:
        if each.value is not False:
            grouped[each.step][each.vote].append(each)
    return ((item, grouped[id]) for id, item in list(material.items.items()) if id in grouped)


def _shares_numbers(item: Item, vote: str) -> bool:
    return vote in ("first", "second") or not varies(item.step)


def _choice(item: Item, answer: Answer) -> str:
    choices = item.compiled().asked["question"]["choices"]
    if _shares_numbers(item, answer.vote):
        return str(next(each["text"] for each in choices if each["id"] == answer.value))
    return f"choice {answer.value + 1}"


def _findings(item: Item, vote: str, answers: Sequence[Answer]) -> dict[str, list[Finding]]:
    """Answers are listed only where everyone had the same numbers. Mistakes always compare."""
    found, among = {}, len(answers)
    if item.marked:
        right = sum(each.correct for each in answers)
        found["right"] = [Finding("were right", right, right / among)]
        found["mistake"] = mistakes(answers)
        wrong = among - right - sum(each.students for each in found["mistake"])
        if wrong:
            did = "were wrong in other ways" if found["mistake"] else ONLY_WRONG
            found["mistake"].append(Finding(did, wrong, wrong / among))
    if item.step.asks != "line" and _shares_numbers(item, vote):
        found["answer"] = _given(item, answers)
    return found


def _given(item: Item, answers: Sequence[Answer]) -> list[Finding]:
    """Rough guesses seldom coincide, so of those it is the middle half."""
    asked, among = item.compiled().asked["question"], len(answers)
    if asked["kind"] == "choice":
        return tally([f"chose “{_choice(item, each)}”" for each in answers], among)
    values = sorted(each.value for each in answers)
    if asked["decimals"] is not None or asked["using"] or len(set(values)) <= MOST_LISTED:
        return tally([f"said {short(each)}" for each in values], among)
    low, high = values[among // 4], values[-1 - among // 4]
    middle = [f"said from {short(low)} to {short(high)}" for each in values if low <= each <= high]
    return tally(middle, among)


def _question(item: Item) -> str:
    return as_text(item.compiled().asked["stage"]["screen"]["say"]) if item.step.asks else ""


def summary(material: Material, answers: Sequence[Answer]) -> list[Json]:
    return [
        {
            "title": item.step.title,
            "chapter": item.chapter,
            "question": _question(item),
            "lost": len(votes["lost"]),
            "votes": [_shown(item, vote, votes[vote]) for vote in VOTES if votes[vote]],
        }
        for item, votes in _by_step(material, answers)
    ]


def _sentences(found: Sequence[Finding], rest_did: str) -> list[str]:
    """The commonest, and one sentence for all the rest, so that nobody is left out."""
    if len(found) > MOST_LISTED:
        found, rest = found[: MOST_LISTED - 1], found[MOST_LISTED - 1 :]
        students, share = sum(each.students for each in rest), sum(each.share for each in rest)
        found = [*found, Finding(rest_did, students, share)]
    return [each.sentence for each in found]


def _shown(item: Item, vote: str, answers: Sequence[Answer]) -> Json:
    found = _findings(item, vote, answers)
    given = found.get("answer", [])
    # A choice with no name for its mistake is among the answers already.
    listed = {each.did for each in given} | {ONLY_WRONG}
    named = [each for each in found.get("mistake", ()) if each.did not in listed]
    right = found["right"][0].share if item.marked else None
    return {
        "name": VOTES[vote],
        "answers": len(answers),
        "right": right,
        "rightText": "" if right is None else f"{percent(right)} right",
        "ownNumbers": not _shares_numbers(item, vote),
        "mistakes": _sentences(named, "made other mistakes"),
        "given": _sentences(given, "gave other answers"),
    }


def summary_csv(material: Material, answers: Sequence[Answer]) -> bytes:
    rows: list[list[Any]] = []
    for item, votes in _by_step(material, answers):
        about = [item.step.id, item.step.title, _question(item)]
        for vote in filter(votes.get, VOTES):
            for kind, found in _findings(item, vote, votes[vote]).items():
                rows += ([*about, VOTES[vote], len(votes[vote]), kind, *each] for each in found)
        if votes["lost"]:
            rows.append([*about, "", None, "lost", "were lost", len(votes["lost"]), None])
    return to_csv(pd.DataFrame(rows, columns=SUMMARY).astype({"answers": "Int64"}))


def answers_csv(material: Material, answers: Sequence[Answer]) -> bytes:
    """A student is a number: the order in which their browser joined."""
    rows = []
    for item, votes in _by_step(material, answers):
        for each in (answer for vote in VOTES for answer in votes[vote]):
            given = [each.value, None, None]
            if item.step.asks != "number":
                given = (
                    [None, *each.value]
                    if item.step.asks == "line"
                    else [_choice(item, each), None, None]
                )
            judged = [int(each.correct), each.mistake] if item.marked else [None, ""]
            rows.append(
                [each.seat + 1, item.step.id, item.step.title, VOTES[each.vote], *given, *judged]
            )
    return to_csv(pd.DataFrame(rows, columns=EVERY_ANSWER).astype({"right": "Int64"}))


def lines_csv(item: Item, answers: Sequence[Answer]) -> bytes:
    """The lines, best first."""
    rows = sorted(lines.table(item.compiled(), answers).values())
    return to_csv(pd.DataFrame(rows, columns=["rank", "bias", "weight", "rmse"]))
