"""Runs the product beside the baseline, on loopback, and prints a Markdown table.

python -m tests.benchmarks.hall
python -m tests.benchmarks.hall throughput --pages drag,housing --alone --profile profiles
"""

import argparse
import signal
import sys
import time
import traceback
from pathlib import Path

from . import controls, course, first_visit, frames, live_class, load, memory, report, sliders
from .habits import PAGES

SECTIONS = {
    "frames": frames.frames,
    "sliders": sliders.sliders,
    "throughput": load.throughput,
    "hall": load.hall,
    "saturation": load.saturation,
    "class": live_class.live_class,
    "controls": controls.controls,
    "visit": first_visit.visit,
    "course": course.course,
    "memory": memory.memory,
}


def parse_options():
    parser = argparse.ArgumentParser(
        prog="python -m tests.benchmarks.hall",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("sections", nargs="*", metavar="SECTION", help=f"of {', '.join(SECTIONS)}; all by default")
    add("--quick", action="store_true", help="small and short: a trial, not figures to quote")
    add("--pages", type=lambda text: text.split(","), default=PAGES, help=",".join(PAGES))
    add("--alone", action="store_true", help="throughput without the baseline, for tuning")
    add("--profile", type=Path, metavar="FOLDER", help="sample the loaded server's stacks")
    options = parser.parse_args()
    if unknown := {*options.sections} - {*SECTIONS} | {*options.pages} - {*PAGES}:
        parser.error(f"unknown: {', '.join(sorted(unknown))}")
    return options


def main():
    options = parse_options()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the servers stop too.
    print(report.hardware(), "A quick trial, at reduced sizes." * options.quick)
    print(f"\n{report.HEADER}", flush=True)
    missed, broken = 0, []
    for name in options.sections or SECTIONS:
        began = time.perf_counter()
        try:
            for row in SECTIONS[name](options):
                print(row, flush=True)
                missed += not row.met
        except Exception:  # The other sections are still worth having.
            traceback.print_exc()
            broken.append(name)
        print(f"{name} took {time.perf_counter() - began:.0f} s", file=sys.stderr)
    print(f"\nTargets missed: {missed}.")
    if broken:
        sys.exit(f"Sections that did not finish: {', '.join(broken)}.")


if __name__ == "__main__":
    main()
