"""Effects as they are written. Each kind is known by one key; `rules/effects` runs it."""

import re
from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from pydantic import Discriminator, Field, Tag

from tracker.games.custom.model.ruleset.part import Key, Part, Place, Sum
from tracker.model.value import Label, Name, Text
from tracker.words import listed

BLANK_TO_FILL = re.compile(r"\{([a-z][a-z0-9_.]*)\}")
"""A name in a reminder, which is replaced by its value."""


class _Effect(Part):
    when: Sum | None = None
    on: Literal["self", "target"] = "self"


class Change(_Effect):
    change: Key
    by: Sum | None = None
    to: Sum | None = None

    def check(self) -> None:
        if (self.by is None) == (self.to is None):
            raise ValueError('a change needs "by" or "to", and not both')


class Harm(_Effect):
    harm: Sum
    tags: tuple[Key, ...] = ()


class Heal(_Effect):
    heal: Sum


class Give(_Effect):
    give: Key
    level: Sum | None = None


class Lift(_Effect):
    lift: Key


class Fill(_Effect):
    fill: Key
    text: Label = ""


class Defeat(_Effect):
    defeat: Name | Literal[False]
    """What has become of them. False brings them back."""


class Ask(_Effect):
    roll: Key
    given: dict[Key, Sum] = Field(default_factory=dict, alias="with")


class Option(Part):
    name: Name
    effects: "tuple[Effect, ...]" = ()


class Offer(_Effect):
    offer: Name
    options: tuple[Option, ...] = Field(min_length=1, max_length=12)


class Remind(_Effect):
    remind: Text


KINDS = "change", "harm", "heal", "give", "lift", "fill", "defeat", "roll", "offer", "remind"


def _kind(table: object) -> str | None:
    return next((f"<{key}>" for key in KINDS if isinstance(table, dict) and key in table), None)


Effect = Annotated[
    Annotated[Change, Tag("<change>")]
    | Annotated[Harm, Tag("<harm>")]
    | Annotated[Heal, Tag("<heal>")]
    | Annotated[Give, Tag("<give>")]
    | Annotated[Lift, Tag("<lift>")]
    | Annotated[Fill, Tag("<fill>")]
    | Annotated[Defeat, Tag("<defeat>")]
    | Annotated[Ask, Tag("<roll>")]
    | Annotated[Offer, Tag("<offer>")]
    | Annotated[Remind, Tag("<remind>")],
    Discriminator(
        _kind,
        custom_error_type="no_effect",
        custom_error_message=f"An effect needs one of the keys {listed(KINDS, 'or', most=10)}",
    ),
]


def flattened(effects: Iterable[Effect], place: Place) -> Iterator[tuple[Place, Effect]]:
    """Each effect with its place, those inside offers too."""
    for index, effect in enumerate(effects):
        here = (*place, "effects", index)
        yield here, effect
        for number, option in enumerate(effect.options if isinstance(effect, Offer) else ()):
            yield from flattened(option.effects, (*here, "options", number))
