"""The JSON dice request and its answer, as other programs send and read them."""

from pydantic import BaseModel, JsonValue, ValidationError

from tracker.dice.expression import Expression, Throw
from tracker.dice.group import Options, Target, Thrown
from tracker.dice.rolling import DiceError
from tracker.dice.tree import DiceTerm, Number


class _Strict(BaseModel, strict=True, extra="forbid", defer_build=True):
    pass


class _Group(_Strict):
    n: int
    d: int
    label: str | None = None


class _Request(_Strict):
    groups: list[_Group]
    modifier: int | None = None
    threshold: int | None = None


def parse_request(text: str) -> Expression:
    try:
        request = _Request.model_validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        where = f" at {place[:80]}" if place else ""
        raise DiceError(f"The dice request is wrong{where}: {first['msg']}.") from None
    terms = tuple(
        (1, DiceTerm(Number(group.n), Number(group.d), Options(group.label)))
        for group in request.groups
    )
    target = None if request.threshold is None else Target(">=", request.threshold)
    return Expression(terms, request.modifier or 0, target)


def answer(throw: Throw) -> dict[str, JsonValue]:
    """A key that was not asked for is left out; the modifier is then 0."""
    expression = throw.expression
    groups = zip(expression.groups, throw.thrown, strict=True)
    result: dict[str, JsonValue] = {
        "groups": [_answer_group(thrown, sign) for (sign, _), thrown in groups],
        "modifier": expression.modifier,
        "total": throw.total,
    }
    if target := expression.target:
        result |= {"threshold": target.number, "met": throw.met}
        if target.comparison != ">=":
            result["comparison"] = target.comparison
    if not all(isinstance(term, DiceTerm) for _, term in expression.terms):
        result["working"] = str(throw)  # the groups and the modifier do not add up to the total
    if expression.comment:
        result["comment"] = expression.comment
    return result


def _answer_group(thrown: Thrown, sign: int) -> dict[str, JsonValue]:
    options = thrown.group.options
    result: dict[str, JsonValue] = {} if options.label is None else {"label": options.label}
    result["rolls"] = list(thrown.faces)
    if options.selection:
        result["kept"] = list(thrown.kept)
    if options.success:
        result["successes"] = thrown.total
    if sign < 0:
        result["subtracted"] = True
    return result
