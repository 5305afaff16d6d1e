"""The GM is always right: what is possible, and only against the rules, can be done anyway."""

from tracker.core.campaign import CampaignT
from tracker.core.command import Command
from tracker.core.errors import RuleError

ANYWAY = "anyway"


class Barred(RuleError):
    """The same command goes through once it is overruled."""

    def __init__(self, reason: str) -> None:
        super().__init__(f'{reason} You can overrule, with O or the word "{ANYWAY}".')


class Ruled(Command[CampaignT], kw_only=True, frozen=True):
    overruled: bool = False

    def forbid(self, reason: str) -> None:
        if reason and not self.overruled:
            raise Barred(reason)
