"""A TOML file as one of the schema's models, or an error that says where its mistake is."""

import tomllib
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from .schema import FORMAT, StepError

MOST_BYTES = 500_000
MOST_REPORTED = 8
PLAINER = {
    "extra_forbidden": "is not a key that can be used here",
    "missing": "is missing",
    "string_pattern_mismatch": "must be lower-case letters and digits, with hyphens between words",
}


def read_toml[M: BaseModel](model: type[M], content: bytes | str, name: str) -> M:
    if len(content) > MOST_BYTES:
        raise StepError(f"{name} is larger than the limit of {MOST_BYTES // 1000} KB.")
    try:
        written = tomllib.loads(
            content if isinstance(content, str) else content.decode("utf-8-sig")
        )
    except UnicodeDecodeError:
        raise StepError(f"{name} is not UTF-8 text. Save it again as UTF-8.") from None
    except (ValueError, RecursionError) as error:
        tip = " Put LaTeX in 'single quotes'." * ("\\" in str(error))
        raise StepError(f"{name} is not valid TOML: {error}.{tip}") from None
    if isinstance(version := written.get("format"), int) and version > FORMAT:
        raise StepError(
            f"{name} has format {version}, and this Regression Lab reads format {FORMAT}. "
            "Upgrade Regression Lab to open it."
        )
    try:
        return model.model_validate(written)
    except ValidationError as error:
        raise explained(error, written, name) from None


def explained(error: ValidationError, written: Any, name: str) -> StepError:
    found = {_where(written, each): _what(each) for each in reversed(error.errors())}
    lines = [f"{name}{where}: {what}." for where, what in reversed(found.items())]
    return StepError("\n".join(lines[:MOST_REPORTED]))


def _what(error: ErrorDetails) -> str:
    message = PLAINER.get(error["type"], error["msg"].removeprefix("Value error, "))
    return message[0].lower() + message[1:]


def _where(written: Any, error: ErrorDetails) -> str:
    """Such as `, chapter 2, step “rmse”, ask.decimals`."""
    places, keys = [""], []
    for key in error["loc"]:
        try:
            written = written[key]
        except LookupError, TypeError:
            # Otherwise this names a member of a union, which is no place in the file.
            keys += [str(key)] * (error["type"] == "missing")
            break
        if isinstance(key, int) and keys in (["chapter"], ["step"]):
            name = isinstance(written, dict) and (written.get("id") or written.get("title"))
            places.append(f"{keys.pop()} {f'“{name}”' if name else key + 1}")
        else:
            keys.append(str(key + 1) if isinstance(key, int) else key)
    return ", ".join(places + [".".join(keys)] * bool(keys))
