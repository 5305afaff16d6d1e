"""Ways to name a part without loading it, since most parts are not needed in order to start."""

from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from pkgutil import resolve_name
from types import ModuleType
from typing import Any


class _Deferred:
    def __init__(self, name: str) -> None:
        self._name = name

    def __set_name__(self, owner: type, attribute: str) -> None:
        self._name = f"{owner.__module__.rpartition('.')[0]}.{self._name}"

    def __get__(self, instance: object, owner: type) -> Any:
        return self._part

    @cached_property
    def _part(self) -> Any:
        return resolve_name(self._name)


def deferred(name: str) -> Any:
    """An attribute that is `module:name` in its class's own package, imported on first use."""
    return _Deferred(name)


def deferred_modules(package: str) -> Callable[[str], ModuleType]:
    """A package's `__getattr__`, by which each of its modules is imported when first named."""

    def load(name: str) -> ModuleType:
        if find_spec(f"{package}.{name}") is None:
            raise AttributeError(name)
        return import_module(f"{package}.{name}")

    return load
