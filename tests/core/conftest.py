import os
from fractions import Fraction
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from tests.handout import X, Y

SETS = Path(__file__).parents[2] / "data" / "sets"


@pytest.fixture
def handout():
    return X.copy(), Y.copy()


@pytest.fixture
def table():
    """Three correlated features in different units, and a noisy target."""
    random = np.random.RandomState(1)
    X = random.randn(60, 3) @ [[1, 5, 0], [0, 10, 0.1], [0, 0, 0.2]] + [3, -20, 1]
    return X, 4 + X @ [2, -0.3, 5] + random.randn(60)


@pytest.fixture(scope="session")
def housing():
    return pd.read_csv(SETS / "housing.csv")


@pytest.fixture(scope="session")
def anscombe():
    return pd.read_csv(SETS / "anscombe.csv")


@pytest.fixture(scope="session")
def nist():
    if not os.environ.get("REFERENCE_DATA"):
        pytest.skip("REFERENCE_DATA is not set, so NIST's reference sets cannot be found")
    return Path(os.environ["REFERENCE_DATA"]) / "nist"


@pytest.fixture(scope="session")
def exact_fit():
    """A function that solves the normal equation in fractions: (bias and weights, predictions)."""

    def solve(X, y):
        A = np.array([[Fraction(v) for v in (1, *row)] for row in X.tolist()])
        rows = np.column_stack([A.T @ A, A.T @ [Fraction(v) for v in y.tolist()]])
        for i in range(len(rows)):
            rows[i] /= rows[i, i]
            for j in set(range(len(rows))) - {i}:
                rows[j] -= rows[j, i] * rows[i]
        return rows[:, -1].astype(float), (A @ rows[:, -1]).astype(float)

    return solve
