"""The one data set and the one line that a student carries from lesson to lesson."""

from dataclasses import replace
from typing import cast

import numpy as np
import streamlit as st

import core
from core import Line, Vector

from . import settings, shared_data
from .dataset import Dataset, Holdout, remembered

HANDOUT_GUESS = (6.0, 2.0)
CHALLENGE_TITLE = "Challenge data"


def recipe() -> core.Recipe:
    return core.Recipe(
        n=settings.N.get(),
        weight=settings.WEIGHT.get(),
        bias=settings.BIAS.get(),
        noise=settings.NOISE.get(),
        seed=settings.SEED.get(),
        shape=cast(core.Shape, settings.SHAPE.get()),
        noise_kind=cast(core.NoiseKind, settings.NOISE_KIND.get()),
    )


def _unedited() -> Dataset:
    name, challenge = settings.DATA.get(), settings.CHALLENGE.get()
    if name == "upload":
        if "upload" not in st.session_state:
            raise core.InputError(
                "This link was made with someone's own table, and a table does not travel with a "
                "link or a reload. Load it again on the page “Your data”."
            )
        return cast(Dataset, st.session_state["upload"])
    if name != "simulated":
        return shared_data.bundled_set(name, settings.TARGET.get(), settings.FEATURES.get())
    if challenge is not None:
        hidden = core.hidden_recipe(challenge, settings.N.get())
        return shared_data.simulated(hidden, CHALLENGE_TITLE)
    return shared_data.simulated(recipe())


def check() -> str | None:
    """If the link names data that cannot be had, go back to simulated data and say why."""
    try:
        _unedited()
    except core.InputError as problem:
        use_simulated()
        return f"{problem} Simulated data is shown instead."
    return None


@remembered
def _one_feature(data: Dataset, column: int) -> Dataset:
    return data.select([column])


def unedited_pair() -> Dataset:
    whole = _unedited()
    if len(whole.features) == 1:
        return whole
    column = settings.FEATURE.get() - 1
    return _one_feature(whole, column if column < len(whole.features) else 0)


def pair() -> Dataset:
    """The target against one feature, with any points that the student has moved."""
    original = unedited_pair()
    edited: Dataset | None = st.session_state.get("edited")
    return edited if edited and edited.identity == (original.identity, "edited") else original


def data() -> Dataset:
    """The target against all chosen features."""
    whole = _unedited()
    return pair() if len(whole.features) == 1 else whole


def is_real() -> bool:
    return settings.DATA.get() != "simulated"


def housing() -> Holdout:
    return shared_data.housing(settings.HOUSING.get())


def line(points: Dataset) -> Line:
    """The student's line. Until moved, it is the handout's guess, or level at the mean of y."""
    guess = HANDOUT_GUESS
    if points.recipe is None or points.title == CHALLENGE_TITLE:
        guess = (float(f"{unedited_pair().summary.means[-1]:.5g}"), 0.0)
    bias, weight = settings.LINE_BIAS.get(), settings.LINE_WEIGHT.get()
    return guess[0] if bias is None else bias, guess[1] if weight is None else weight


def set_line(line: Line) -> None:
    settings.LINE_BIAS.set_within(line[0])
    settings.LINE_WEIGHT.set_within(line[1])


def set_points(x: Vector, y: Vector) -> None:
    original = unedited_pair()
    st.session_state["edited"] = replace(
        original,
        identity=(original.identity, "edited"),
        X=x[:, None],
        y=y,
        rows=np.arange(1, len(y) + 1),
        edited=True,
    )


def restore_points() -> None:
    st.session_state.pop("edited", None)


def forget_units() -> None:
    """Drop what was measured in the last data set's units."""
    restore_points()
    st.session_state.pop("pinned", None)
    for setting in settings.IN_DATA_UNITS:
        setting.clear()


def use_simulated() -> None:
    forget_units()
    for setting in (settings.DATA, settings.TARGET, settings.FEATURES, settings.FEATURE):
        setting.clear()
    settings.CHALLENGE.clear()
    st.session_state.pop("upload", None)


def use_upload(table: Dataset) -> None:
    use_simulated()
    st.session_state["upload"] = table
    settings.DATA.set("upload")


def use_bundled(name: str, target: str, features: tuple[str, ...]) -> None:
    use_simulated()
    settings.DATA.set(name)
    settings.TARGET.set(target)
    settings.FEATURES.set(features)
