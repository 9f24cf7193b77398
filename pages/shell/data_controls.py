"""The controls that change the data, which most lessons offer."""

from pages.pictures import sampling, settings

from . import controls, page, session

SIZES = (
    *range(2, 30),
    *range(30, 100, 5),
    *range(100, 300, 20),
    *range(300, 1000, 100),
    *range(1000, 5001, 500),
)


def noise() -> None:
    controls.slider("Noise", settings.NOISE, controls.evenly(0, 10, 0.1))


def size() -> None:
    controls.slider("Points n", settings.N, SIZES)


def shape() -> None:
    controls.buttons("True shape", settings.SHAPE)


def noise_kind() -> None:
    controls.buttons("Kind of noise", settings.NOISE_KIND)


def new_sample() -> None:
    following = (session.given()[settings.SEED] + 1) % (settings.LARGEST_SEED + 1)
    controls.button("New sample", {settings.SEED: following})


def samples() -> None:
    given = session.given()
    rungs = controls.rungs_between(1, sampling.most_samples(given), range(1, 10))
    controls.slider("Samples", settings.SAMPLES, rungs, sampling.count(given))


def feature_menu() -> None:
    """Which feature a one-feature lesson uses, if there is a choice."""
    features = session.given().whole.features
    if len(features) > 1:

        def choose(feature: int) -> None:
            session.forget_units()
            session.put(settings.FEATURE, feature)

        labels = {j: each.name for j, each in enumerate(features, 1)}
        controls.menu("Feature x", settings.FEATURE, labels, choose)


def folded(*already_shown: object) -> None:
    """The simulator's controls that the lesson does not show itself, folded away."""
    if session.given().is_adjustable and (section := page.more("Change the data")):
        with section:
            for control in (noise, size, shape, noise_kind, new_sample):
                if control not in already_shown:
                    control()
