"""A break, during which the display shows its curtain and a countdown."""

from datetime import datetime, timedelta

from tracker.dice.rolling import Dice
from tracker.engine.command import Applied, Command
from tracker.engine.timeline import Timeline
from tracker.errors import RuleError
from tracker.model.campaign import AnyCampaign, CampaignT
from tracker.model.receipt import Receipt, ReceiptKind
from tracker.model.story import LONGEST_BREAK
from tracker.words import counted

_TITLE = "Break"


class TakeBreak(Command[AnyCampaign], frozen=True):
    """During a break, it starts the countdown again."""

    minutes: int

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        if not 1 <= self.minutes <= LONGEST_BREAK:
            raise RuleError(f"A break lasts from 1 to {LONGEST_BREAK} minutes. Try: break 10.")
        story = campaign.story.but(break_minutes=self.minutes)
        receipt = Receipt(
            title=_TITLE, subject=counted(self.minutes, "minute"), kind=ReceiptKind.NOTE
        )
        return Applied(campaign.but(story=story), receipt)


class EndBreak(Command[AnyCampaign], frozen=True):
    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        if not campaign.story.break_minutes:
            raise RuleError("There is no break to end. Begin one with: break 10.")
        story = campaign.story.but(break_minutes=0)
        return Applied(campaign.but(story=story), Receipt(title="End the break"))


def end_of_break(timeline: Timeline[CampaignT]) -> datetime | None:
    """A command has no clock, but its log entry has the time. So a restart loses none of it."""
    if not (minutes := timeline.now.story.break_minutes):
        return None
    said = _TITLE, counted(minutes, "minute")
    begun = (e.at for e in reversed(timeline.log) if (e.receipt.title, e.receipt.subject) == said)
    return next((at + timedelta(minutes=minutes) for at in begun), None)
