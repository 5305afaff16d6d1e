"""Errors that are shown to the user. Any other exception is a bug in Dreadsheet."""

# PySide's import hook trips over a pydantic that was half loaded before it: `Field` then fails
# with a circular import. Starting loads this module first, so it loads the rest of pydantic.
import pydantic.fields  # noqa: F401
from pydantic import ValidationError


class UserError(Exception):
    """Its text is a plain sentence that says what is wrong and what would work."""


class RuleError(UserError):
    """A command or quick line was refused, and nothing changed."""


class InputError(UserError):
    """A file cannot be read; the text names the file, the place and the cause."""


def explain(error: ValidationError) -> str:
    """The first fault that pydantic found, with its place: `party[0].hope: 9 is above 6`."""
    fault = error.errors(include_url=False)[0]
    bounds = fault.get("ctx", {})
    match fault["type"]:
        case "value_error":
            cause = str(bounds["error"])
        case "less_than_equal":
            cause = f"{fault['input']} is above the most allowed, {bounds['le']:,}"
        case "greater_than_equal":
            cause = f"{fault['input']} is below the least allowed, {bounds['ge']:,}"
        case "extra_forbidden":
            cause = "no such field is known; it is mistyped, or comes from a newer Dreadsheet"
        case "missing":
            cause = "it is missing"
        case _:
            cause = fault["msg"][0].lower() + fault["msg"][1:]
    steps = (f"[{step}]" if isinstance(step, int) else f".{step[:60]}" for step in fault["loc"])
    place = "".join(steps).removeprefix(".")
    return f"{place}: {cause}" if place else cause


def refusal_text(error: UserError | ValidationError) -> str:
    if isinstance(error, ValidationError):
        return f"That does not fit ({explain(error)})."
    return str(error)
