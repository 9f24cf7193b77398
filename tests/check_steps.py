"""Check a page's steps.toml, and print what its steps say.

python -m tests.check_steps PAGE [STEP or CHAPTER ...] [--shots FOLDER [--present] [--dark]]
"""

import argparse
import sys
from pathlib import Path

from pages.learn import library
from pages.learn.compiling import compile_step, dumps, varies
from pages.learn.prose import as_text
from pages.learn.schema import StepError

MOST_WORDS = 50


def said(frame):
    return as_text(frame["say"][0]) if "say" in frame else ""


def describe(step):
    asked, key = compiled = compile_step(step)
    stage = asked["stage"]
    words = as_text(stage["screen"]["say"])
    count = len(words.split())
    print(f"\n{step.id}: {count} words{' (TOO MANY)' * (count > MOST_WORDS)}, ", end="")
    print(f"{len(dumps(compiled)) / 1000:.0f} KB, {len(stage['frames'])} frames\n  {words}")
    derives = (stage["control"] or {}).get("kind") in ("lines", "buttons")
    for frame in stage["frames"] if derives else (stage["frames"][0], stage["frames"][-1]):
        if said(frame):
            print(f"  … {said(frame)}")
    for formula in stage["screen"]["formulas"]:
        print(f"  formula: {as_text(formula)}")
    if key is None:
        return
    for choice in asked["question"].get("choices", ()):
        mark = key["marks"][choice["id"]]
        print(f"  [{'x' if mark['right'] else ' '}] {choice['text']} -> {as_text(mark['reply'])}")
    for low, high, mark in key.get("bands", ()):
        ends = " to ".join("any" if end is None else f"{end:.6g}" for end in (low, high))
        print(f"  {ends}: {mark['mistake'] or 'right'} -> {as_text(mark['reply'])}")
    print(f"  after: {said(key['after']['screen'])}")
    others = [compile_step(step, variant).key["text"] for variant in (1, 2, 3) if varies(step)]
    print(f"  key: {key['text']}; with new numbers: {others}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("page")
    parser.add_argument("only", nargs="*")
    parser.add_argument("--shots", type=Path)
    parser.add_argument("--present", action="store_true")
    parser.add_argument("--dark", action="store_true")
    options = parser.parse_args()
    paths = {each.folder.name: path for path, each in library.pages().items()}
    sound, problems = [], []
    try:
        for chapter in library.chapters_of(paths.get(options.page, options.page)):
            for step in chapter.steps:
                if not options.only or {step.id, chapter.id} & set(options.only):
                    try:
                        describe(step)
                        sound.append(step)
                    except StepError as error:
                        problems.append(str(error))
        library.steps()
    except StepError as error:
        problems.append(str(error))
    if options.shots and sound:
        from tests.browser.step_sheets import shoot

        shoot(sound, options.shots, options.present, options.dark)
    print(f"\n{len(sound)} steps are sound.")
    sys.exit("\n".join(problems) or None)


if __name__ == "__main__":
    main()
