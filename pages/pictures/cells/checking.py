"""Marks the functions that students write."""

from collections.abc import Callable
from typing import Any

import numpy as np

# %%
# ## Your turn
# In each task, replace the line `raise NotImplementedError` with your own code, and run the cell.
# `check` tries your function on a small example and says what it finds. The lines under each
# function hold hints, so try it before you read them.
solved: dict[str, bool] = {}


def check(task: Callable[..., Any], example: dict[str, Any], right: Any, slips: Any) -> None:
    """`slips` has the answer that each likely slip would give, under the advice for it."""
    fault = find_fault(task, example, right, slips)
    solved[task.__name__] = not fault
    print(f"{task.__name__}: {fault or 'Right. Well done!'}")


def find_fault(task: Callable[..., Any], example: dict[str, Any], right: Any, slips: Any) -> str:
    tried = ", ".join(f"{name} = {value}" for name, value in example.items())
    inputs = [np.array(each, float) if np.ndim(each) else each for each in example.values()]
    try:
        answer = task(*inputs)
        got = np.asarray(answer, dtype=float)
    except NotImplementedError:
        return "Still to do."
    except Exception as error:
        return f"Not yet. With {tried}, it ends in {type(error).__name__}: {error}"
    if answer is None:
        return "Not yet. It gives nothing back: end it with `return`, not `print`."
    for advice, value in {"": right, **slips}.items():
        if got.shape == np.shape(value) and np.allclose(got, value, rtol=1e-4, atol=1e-5):
            return f"Not yet. {advice}" if advice else ""
    if got.shape != np.shape(right):
        gives, wanted = (f"shape {s}" if s else "one number" for s in (got.shape, np.shape(right)))
        return f"Not yet. Wrong shape: it gives {gives}, and should give {wanted}."
    return f"Not yet. With {tried}, it gives {got.round(4).tolist()}, and should give {right}."


def progress() -> None:
    left = [name for name, is_right in solved.items() if not is_right]
    print(f"Still to do: {', '.join(left)}." if left else "You have solved every task.")
