"""What a class is looking at, and what each press of its host makes of that. All pure.

A press gives a new `Screen` and the store keeps the old one, so that any press can be undone.
"""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal

# Two votes in the hall, an answer at the student's own pace or at home, and "I'm lost".
Vote = Literal["first", "second", "own", "homework", "lost"]
Phase = Literal["", "first", "spread", "second", "settled"]
Mode = Literal["follow", "paused", "free", "away", "homework", "ended"]
# A lecture's steps in their order, and whether each asks a question.
Plan = Mapping[str, bool]

FOLLOWED_BY: dict[Phase, Phase] = {"first": "spread", "spread": "second", "second": "settled"}


@dataclass(frozen=True)
class Screen:
    step: str = ""  # Empty while the class is gathering.
    phase: Phase = ""  # Empty on a step that asks nothing.
    position: int | None = None  # The line or frame of the step; None is the one it opens on.
    playing: bool = False  # Whether its playback has been started.
    once: bool = False  # One vote, with no discussion: a round.
    mode: Mode = "follow"
    view: str = ""  # The lesson's link, while away.
    due: float | None = None  # When the homework closes.
    resume: Screen | None = None  # Where the lecture goes on after a quick question or a round.

    def packed(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def unpacked(cls, fields: Mapping[str, Any]) -> Screen:
        return cls(**{**fields, "resume": fields["resume"] and cls.unpacked(fields["resume"])})

    @property
    def together(self) -> bool:
        """Whether the phones are on the host's step."""
        return self.mode in ("follow", "paused")

    @property
    def pace(self) -> Literal["hall", "own", "homework"]:
        """Whether the students keep to the host's pace, or else the vote that they answer in."""
        return "own" if self.mode == "free" else "homework" if self.mode == "homework" else "hall"

    def takes(self, step: str, vote: Vote, now: float) -> bool:
        """Whether this vote is open."""
        if self.mode == "homework":
            return vote in ("homework", "lost") and now < (self.due or 0)
        if self.mode == "ended" or vote == "homework":
            return False
        if vote == "own":
            return self.mode == "free"
        return vote == "lost" or (step, vote) == (self.step, self.phase)

    def next(self, plan: Plan) -> Screen:
        """The clicker's press. Past the last step, it changes nothing."""
        if self.mode in ("free", "away"):
            return self.in_mode("follow")
        if not self.together:
            return self
        if self.phase in FOLLOWED_BY:
            return self.in_phase("settled" if self.once else FOLLOWED_BY[self.phase])
        if self.resume:
            return self.resume
        steps = ["", *plan]
        later = steps[steps.index(self.step) + 1 :] if self.step in steps else []
        return self.on_step(later[0], plan) if later else self

    def on_step(self, step: str, plan: Plan) -> Screen:
        # Paused phones stay paused until there is something to answer.
        paused = self.mode == "paused" and not plan[step]
        return Screen(step, "first" if plan[step] else "", mode="paused" if paused else "follow")

    def in_phase(self, phase: Phase) -> Screen:
        position = None if phase == "settled" else self.position
        return replace(self.in_mode("follow"), phase=phase, position=position, playing=False)

    def in_mode(self, mode: Mode, view: str = "", due: float | None = None) -> Screen:
        return replace(self, mode=mode, view=view, due=due)

    def aside(self, step: str, plan: Plan, once: bool) -> Screen:
        """Ask something that is not in the plan, then come back here."""
        back = self.resume or self.in_mode("follow")
        return Screen(step, "first", once=once, resume=back if plan else None)
