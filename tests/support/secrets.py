"""Finds the fields that are marked secret, and gives each of them another value."""

from contextlib import suppress
from datetime import UTC, datetime
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

from pydantic import AwareDatetime, ValidationError

from tracker.model.secrecy import SecretWhen
from tracker.model.value import Value

_PLAIN = {
    bool: [True, False],
    int: [1, 2, 6, 14, 0],
    float: [0.5, 0.1],
    str: ["Zyzzyva", "Other"],
    NoneType: [None],
    AwareDatetime: [datetime(2000, 1, 1, tzinfo=UTC)],
}


def mark_of(field):
    return next((each for each in field.metadata if isinstance(each, SecretWhen)), None)


def is_always_secret(field):
    try:
        return mark_of(field).applies(None)
    except AttributeError:  # it looks at its holder
        return False


def declared_fields(model):
    """(model, key, field) for all that must be marked: everything not inside a secret field."""
    for key, field in model.model_fields.items():
        yield model, key, field
        if mark_of(field) and not (mark_of(field).whole or is_always_secret(field)):
            for inner in _models_in(field.annotation):
                yield from declared_fields(inner)


def with_other_secrets(root, changed):
    """Adds (model, key) to the set `changed` for each secret field that it could change."""
    for path, holder in list(_secret_places(root, ())):
        key = path[-1]
        held = getattr(holder, key)
        for other in _others(held, type(holder).model_fields[key].annotation):
            with suppress(ValidationError):
                if other != held:
                    root = _replaced(root, path, other)
                    changed.add((type(holder), key))
                    break
    return root


def _secret_places(value, path):
    if isinstance(value, tuple):
        for index, each in enumerate(value):
            yield from _secret_places(each, (*path, index))
    elif isinstance(value, Value):
        for key, field in type(value).model_fields.items():
            if mark_of(field).applies(value):
                yield (*path, key), value
            elif not mark_of(field).whole:
                yield from _secret_places(getattr(value, key), (*path, key))


def _replaced(value, path, new):
    if not path:
        return new
    step, *rest = path
    if isinstance(value, tuple):
        return (*value[:step], _replaced(value[step], rest, new), *value[step + 1 :])
    return value.but(**{step: _replaced(getattr(value, step), rest, new)})


def _with_another(value, key):
    held = getattr(value, key)
    for other in _others(held, type(value).model_fields[key].annotation):
        with suppress(ValidationError):
            if other != held:
                return value.but(**{key: other})
    return value


def _others(held, annotation):
    """Values to try in its place, those that keep its shape first."""
    if isinstance(held, Value):
        for key in type(held).model_fields:
            held = _with_another(held, key)
        yield held
    elif isinstance(held, tuple) and held:
        yield tuple(next(_others(each, type(each))) for each in held)
        if isinstance(first := held[0], Value):
            yield from ((_with_another(first, key), *held[1:]) for key in type(first).model_fields)
    elif type(held) is int:
        yield from (held + 1, held - 1)
    yield from _examples(annotation)


def _examples(annotation):
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        yield from _examples(arguments[0])
    elif origin in (Union, UnionType):
        for each in arguments:
            yield from _examples(each)
    elif origin is Literal:
        yield from arguments
    elif origin is tuple:
        yield tuple(next(_examples(each)) for each in arguments if each is not ...)
        yield ()
    elif annotation in _PLAIN:
        yield from _PLAIN[annotation]
    elif issubclass(annotation, Enum):
        yield from annotation
    else:
        required = ((k, f) for k, f in annotation.model_fields.items() if f.is_required())
        yield annotation(
            **{k: (f.examples or [next(_examples(f.annotation))])[0] for k, f in required}
        )


def _models_in(annotation):
    if get_origin(annotation):
        for each in get_args(annotation):
            yield from _models_in(each)
    elif isinstance(annotation, type) and issubclass(annotation, Value):
        yield annotation
