"""Commands are data, and applying one is pure: no Qt, clock, disk or hidden randomness."""

from abc import ABCMeta, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Generic

from msgspec import Struct, StructMeta
from pydantic import ValidationError

from tracker.dice.rolling import Dice, DiceError, DiceSource, NeedsDice
from tracker.engine.differences import changes_between
from tracker.engine.fog import with_fog_applied
from tracker.engine.map_places import following_the_scene
from tracker.engine.old_news import without_old_news
from tracker.engine.portraits import with_shown_combatant_followed
from tracker.errors import RuleError, refusal_text
from tracker.model.campaign import CampaignT
from tracker.model.receipt import Receipt


class Applied(Struct, Generic[CampaignT], frozen=True):
    campaign: CampaignT
    receipt: Receipt


class _AbstractStruct(StructMeta, ABCMeta):
    """Lets a struct have abstract methods."""


class Command(Struct, Generic[CampaignT], metaclass=_AbstractStruct, kw_only=True, frozen=True):
    faces: tuple[int, ...] = ()
    """The dice known so far, in the order that the rule asks for them."""

    @property
    def amends(self) -> bool:
        """Whether it takes the place of the last command instead of following it."""
        return False

    @abstractmethod
    def carry_out(self, campaign: CampaignT, dice: Dice) -> Applied[CampaignT]:
        """The rule itself. `apply` adds the faces and the changed values to its receipt."""


AnyCommand = Command[Any]


def apply(
    campaign: CampaignT, command: AnyCommand, source: DiceSource | None = None
) -> Applied[CampaignT] | NeedsDice:
    """The campaign after the command, or the dice still needed. A refusal raises `RuleError`."""
    dice = Dice(command.faces, source)
    try:
        with refusing_bad_values():
            done = command.carry_out(campaign, dice)
            after = with_fog_applied(following_the_scene(campaign, done.campaign)).normalized()
            after = without_old_news(campaign, with_shown_combatant_followed(after))
            changes = (*done.receipt.changes, *changes_between(campaign, after))
            return Applied(after, done.receipt.but(faces=dice.drawn, changes=changes))
    except NeedsDice as needed:
        return needed


@contextmanager
def refusing_bad_values() -> Iterator[None]:
    """Turns dice that cannot be rolled, and a value that does not fit, into a `RuleError`."""
    try:
        yield
    except DiceError as error:
        raise RuleError(str(error)) from error
    except ValidationError as error:
        raise RuleError(refusal_text(error)) from error
