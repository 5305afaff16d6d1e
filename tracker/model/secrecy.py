"""Marks each stored field as public or secret.

The leak tests fail on a field with no mark. They change every secret field, and check that the
players' screen and recap stay the same. All that lies inside a secret field is secret too.
"""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from msgspec import Struct

T = TypeVar("T")


class SecretWhen(Struct, frozen=True):
    applies: Callable[[Any], bool]
    """Called with the model that holds the field."""
    whole: bool = False
    """It covers all that lies inside the field, which then needs no marks of its own."""


Public = Annotated[T, SecretWhen(lambda _: False)]
"""What the players see may depend on it."""
WhollyPublic = Annotated[T, SecretWhen(lambda _: False, whole=True)]
Secret = Annotated[T, SecretWhen(lambda _: True)]
"""It never changes what the players see."""


SecretIfHidden = Annotated[T, SecretWhen(lambda holder: holder.unseen)]
SecretIfMasked = Annotated[T, SecretWhen(lambda holder: holder.masked)]
SecretIfFlagged = Annotated[T, SecretWhen(lambda holder: holder.secret)]
