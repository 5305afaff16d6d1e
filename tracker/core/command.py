"""Commands are data, and applying one is pure: no Qt, clock, disk or hidden randomness."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any, Generic

from pydantic import ValidationError

from tracker.core.campaign import CampaignT
from tracker.core.changes import changes_between
from tracker.core.errors import RuleError, refusal_text
from tracker.core.receipt import Receipt
from tracker.dice.rolling import Dice, DiceError, DiceSource, NeedsDice


@dataclass(frozen=True)
class Applied(Generic[CampaignT]):
    campaign: CampaignT
    receipt: Receipt


@dataclass(frozen=True)
class Command(ABC, Generic[CampaignT]):
    faces: tuple[int, ...] = field(default=(), kw_only=True)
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
        done = command.carry_out(campaign, dice)
        after = done.campaign.tidied()
        changes = (*done.receipt.changes, *changes_between(campaign, after))
        return Applied(after, done.receipt.but(faces=dice.drawn, changes=changes))
    except NeedsDice as needed:
        return needed
    except DiceError as error:
        raise RuleError(str(error)) from error
    except ValidationError as error:
        raise RuleError(refusal_text(error)) from error
