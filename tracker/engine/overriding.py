"""Lets the GM overrule a refusal when a command is possible but against the rules."""

from typing import ClassVar

from tracker.engine.command import Command
from tracker.errors import RuleError
from tracker.model.campaign import CampaignT

ANYWAY = "anyway"


class RuleViolation(RuleError):
    """The same command goes through once it is overruled."""

    key: ClassVar[str] = "O"
    """The window sets it to the key that the GM chose."""

    def __init__(self, reason: str) -> None:
        super().__init__(f'{reason} You can overrule, with {self.key} or the word "{ANYWAY}".')


class OverridableCommand(Command[CampaignT], kw_only=True, frozen=True):
    overruled: bool = False

    def forbid(self, reason: str) -> None:
        if reason and not self.overruled:
            raise RuleViolation(reason)
