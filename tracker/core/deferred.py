"""Ways to name a part without loading it, since most parts are not needed in order to start."""

from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from pkgutil import resolve_name
from types import ModuleType
from typing import Any


def deferred(name: str) -> Any:
    """An attribute that is `module:name` in its class's own package, imported on first use."""

    def load(owner: object) -> Any:
        package = type(owner).__module__.rpartition(".")[0]
        return resolve_name(f"{package}.{name}")

    return cached_property(load)


def deferred_modules(package: str) -> Callable[[str], ModuleType]:
    """A package's `__getattr__`, by which each of its modules is imported when first named."""

    def load(name: str) -> ModuleType:
        if find_spec(f"{package}.{name}") is None:
            raise AttributeError(name)
        return import_module(f"{package}.{name}")

    return load
