"""The values that steps about residuals quote or ask for."""

import numpy as np

from pages.pictures import explain, settings
from pages.pictures.given import Given
from pages.pictures.lesson import Facts

from . import rows
from .views import HOUSING_CAP


def facts(given: Given) -> Facts:
    case = rows.examined(given)
    data, sizes, seen = case.kept, np.abs(case.misses), case.reading
    far, mistyped = int(sizes.argmax()), rows.MISTYPED_ROW - 1
    predicted, miss = round(float(case.predict(data)[far]), 1), round(float(case.misses[far]), 1)
    made = {"curve": "Curved", "fanning": "Fanning", "outliers": "Outliers"}
    truth = [
        made[each] for each in (given[settings.SHAPE], given[settings.NOISE_KIND]) if each in made
    ]
    return {
        "rmse": case.rmse,
        "fitted_weight": float(data.theta[-1]),
        "is_centred": not seen.tilted,
        "is_curved": seen.curved,
        "is_fanning": seen.fanning,
        "has_outliers": bool(seen.outlier_rows),
        "is_shapeless": not (seen.curved or seen.fanning or seen.outlier_rows),
        "reads_as_made": list(explain.findings(data)) == (truth or ["Nothing evident"]),
        "larger_misses": int(np.sum(sizes > sizes[mistyped])),
        "capped": int(np.sum(data.y == HOUSING_CAP)),
        "cap": HOUSING_CAP,
        "far": {"predicted": predicted, "residual": miss},
        "far_y": predicted + miss,
        "far_y_flipped": predicted - miss,
    }
