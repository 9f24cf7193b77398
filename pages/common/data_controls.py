"""The controls that change the data, which most lessons offer."""

import streamlit as st

from . import controls, current, lesson, settings
from .text import plain

SIZES = [2, 3, 5, 10, 15, 20, 30, 50, 100, 200, 500, 1000, 2000, 5000]


def noise() -> None:
    controls.slider("Noise", settings.NOISE, 0.1, format="%.1f")


def size() -> None:
    controls.ladder("Points n", settings.N, SIZES)


def shape() -> None:
    controls.buttons("True shape", settings.SHAPE)


def noise_kind() -> None:
    controls.buttons("Kind of noise", settings.NOISE_KIND)


def new_sample() -> None:
    following = (settings.SEED.get() + 1) % (settings.LARGEST_SEED + 1)
    st.button("New sample", on_click=settings.SEED.set, args=(following,))


def is_adjustable() -> bool:
    """Whether the simulator's settings are what made the current data."""
    return not current.is_real() and settings.CHALLENGE.get() is None


def simulated_instead() -> None:
    """For a view that needs the true line: say so if the current data has none to show."""
    if not is_adjustable():
        reason = "Real data has no known true line" if current.is_real() else "Its line is hidden"
        title = plain(current.data().title)
        lesson.flag(f"The current data is {title}. {reason}, so this view uses simulated data.")


def feature_menu() -> None:
    """Which feature a one-feature lesson uses, if there is a choice."""
    features = current.data().features
    if len(features) > 1:

        def choose(feature: int) -> None:
            current.forget_units()
            settings.FEATURE.set(feature)

        labels = {j: each.name for j, each in enumerate(features, 1)}
        controls.menu("Feature x", settings.FEATURE, labels, choose)


def folded(*already_shown: object) -> None:
    """The simulator's controls that the lesson does not show itself, folded away."""
    if is_adjustable() and (section := lesson.more("Change the data")):
        with section:
            for control in (noise, size, shape, noise_kind, new_sample):
                if control not in already_shown:
                    control()
