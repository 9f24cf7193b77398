"""All that a view is given: the settings, and the data and the line that follow from them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, cast
from urllib.parse import urlencode

import core
from core import Line
from data import samples
from data.dataset import Dataset, Holdout, remembered
from data.houses import houses
from data.rides import rides

from . import edits, link, settings
from .link import Setting, Values

HANDOUT_GUESS = (6.0, 2.0)
CHALLENGE_TITLE = "Challenge data"
MADE_UP = {"houses": houses, "rides": rides}
WHICH_DATA = (
    settings.DATA,
    settings.TARGET,
    settings.FEATURES,
    settings.FEATURE,
    settings.CHALLENGE,
)


@dataclass(frozen=True, eq=False)
class Given:
    """`table` is the student's own, and `kept` the rest of what their browser tab holds."""

    values: Values = field(default_factory=dict)
    table: Dataset | None = None
    kept: Mapping[str, Any] = field(default_factory=dict)

    def __getitem__[T](self, setting: Setting[T]) -> T:
        value: T = self.values.get(setting, setting.default)
        return value

    def but(self, changes: Values) -> Given:
        return replace(self, values=link.changed(self.values, changes))

    @cached_property
    def recipe(self) -> core.Recipe:
        """What the simulator is set to, whichever data is current."""
        return core.Recipe(
            n=self[settings.N],
            weight=self[settings.WEIGHT],
            bias=self[settings.BIAS],
            noise=self[settings.NOISE],
            seed=self[settings.SEED],
            shape=cast(core.Shape, self[settings.SHAPE]),
            noise_kind=cast(core.NoiseKind, self[settings.NOISE_KIND]),
        )

    @property
    def is_real(self) -> bool:
        return self[settings.DATA] != "simulated"

    @property
    def is_adjustable(self) -> bool:
        """Whether the simulator's settings made the current data, so that its truth may show."""
        return not self.is_real and self[settings.CHALLENGE] is None

    @cached_property
    def whole(self) -> Dataset:
        """All chosen features, unedited. Raises InputError if the settings name no data."""
        name, challenge = self[settings.DATA], self[settings.CHALLENGE]
        if name == "upload":
            if self.table is None:
                raise core.InputError(
                    "This link was made with someone's own table, and a table does not travel with "
                    "a link. Load it on the page “Your data”."
                )
            return self.table
        if name in MADE_UP:
            return MADE_UP[name](self[settings.N], self[settings.SEED], self[settings.NOISE])
        if name != "simulated":
            return samples.bundled_set(name, self[settings.TARGET], self[settings.FEATURES])
        if challenge is not None:
            hidden = core.hidden_recipe(challenge, self[settings.N])
            return samples.simulated(hidden, CHALLENGE_TITLE)
        return samples.simulated(self.recipe)

    @cached_property
    def original(self) -> Dataset:
        """The target against one feature, unedited."""
        count, column = len(self.whole.features), self[settings.FEATURE] - 1
        return self.whole if count == 1 else _one_feature(self.whole, column * (column < count))

    @property
    def data_name(self) -> str:
        """Tells data sets apart, but not samples of one. Work done on data is kept under it."""
        which = {each: self.values[each] for each in WHICH_DATA if each in self.values}
        return urlencode(link.write(which))

    @cached_property
    def pair(self) -> Dataset:
        """The target against one feature, with any points that the student has edited."""
        changes = self.kept.get("edits", {}).get(self.data_name)
        return edits.applied(self.original, changes) if changes else self.original

    @property
    def data(self) -> Dataset:
        """The target against all chosen features."""
        return self.pair if len(self.whole.features) == 1 else self.whole

    @property
    def housing(self) -> Holdout:
        return samples.housing(self[settings.HOUSING])

    @property
    def line(self) -> Line:
        """The student's line. Until moved, it is the handout's guess, or level at the mean of y."""
        guess = HANDOUT_GUESS
        if not self.is_adjustable:
            guess = (float(f"{self.original.y.mean():.5g}"), 0.0)
        bias, weight = self[settings.LINE_BIAS], self[settings.LINE_WEIGHT]
        return guess[0] if bias is None else bias, guess[1] if weight is None else weight

    @property
    def model(self) -> Dataset:
        """The data of the model that is being examined."""
        name = self[settings.MODEL]
        if name.startswith("anscombe"):
            return samples.bundled_set("anscombe", f"y{name[-1]}", (f"x{name[-1]}",))
        if name == "housing":
            return self.housing.train
        return self.pair if name == "yours" else self.data


@remembered
def _one_feature(data: Dataset, column: int) -> Dataset:
    return data.select([column])
