"""Lets a game name its parts without loading them, since most are not needed in order to start."""

from functools import cached_property
from pkgutil import resolve_name
from typing import Any


def deferred(name: str) -> Any:
    """An attribute that is `module:name` in its class's own package, imported on first use."""

    def load(owner: object) -> Any:
        package = type(owner).__module__.rpartition(".")[0]
        return resolve_name(f"{package}.{name}")

    return cached_property(load)
