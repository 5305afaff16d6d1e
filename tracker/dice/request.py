"""The JSON dice request and its answer, as other programs send and read them."""

from pydantic import BaseModel, JsonValue, ValidationError

from tracker.dice.expression import Expression, Group, Throw
from tracker.dice.rolling import DiceError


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
    groups = tuple(Group(group.n, group.d, group.label) for group in request.groups)
    return Expression(groups, request.modifier, request.threshold)


def answer(throw: Throw) -> dict[str, JsonValue]:
    """A label or threshold that was not asked for is left out; the modifier is then 0."""
    result: dict[str, JsonValue] = {
        "groups": [_answer_group(group, faces) for group, faces in throw.by_group()],
        "modifier": throw.expression.modifier or 0,
        "total": throw.total,
    }
    if throw.met is not None:
        result |= {"threshold": throw.expression.threshold, "met": throw.met}
    return result


def _answer_group(group: Group, faces: tuple[int, ...]) -> dict[str, JsonValue]:
    result: dict[str, JsonValue] = {} if group.label is None else {"label": group.label}
    result["rolls"] = list(faces)
    if group.keep is not None:
        result["kept"] = list(group.kept(faces))
    if group.subtracted:
        result["subtracted"] = True
    return result
