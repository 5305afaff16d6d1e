"""Setting any counter or condition by hand, with no roll and no fight running."""

from tracker.dice.rolling import Dice
from tracker.engine.command import Applied, Command
from tracker.errors import RuleError
from tracker.model.campaign import AnyCampaign
from tracker.model.condition import Condition
from tracker.model.counter import Counter
from tracker.model.participant import counters_of
from tracker.model.receipt import Receipt


class SetCounter(Command[AnyCampaign], frozen=True):
    owner_id: int | None
    """A character or a combatant. None is the campaign."""
    key: str
    value: int

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        owner = "" if self.owner_id is None else campaign.label(self.owner_id)
        counter = counters_of(campaign, self.owner_id).get(self.key)
        if counter is None:
            raise RuleError(f"{owner or 'The table'} has no {self.key} to set.")
        if not counter.allows(self.value):
            raise RuleError(_out_of_range(counter, owner, self.value))
        named = self.owner_id is not None and campaign.creature(self.owner_id).named_in_headlines
        receipt = Receipt(title=f"Set {counter.noun or counter.label}", subject=owner * named)
        return Applied(campaign.with_counter(counter, self.value), receipt)


def _out_of_range(counter: Counter, owner: str, value: int) -> str:
    what = f"{owner}: {counter.label}" if owner else counter.label.capitalize()
    end = "up" if counter.most is None else f"to {counter.most:,}"
    return f"{what} runs from {counter.least} {end}, so it cannot be {value}."


class SetCondition(Command[AnyCampaign], frozen=True):
    participant_id: int
    name: str
    held: bool = True
    """False removes it."""
    count: int | None = None
    secret: bool | None = None
    """None leaves one that is held as it is, and makes a new one public."""

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        if self.held:
            held = campaign.creature(self.participant_id).condition(self.name)
            secret = bool(held and held.secret) if self.secret is None else self.secret
            given = Condition(name=self.name, count=self.count or None, secret=secret)
            after, title = campaign.with_condition(self.participant_id, given), given.name
        else:
            creature = campaign.creature(self.participant_id).without_conditions(self.name)
            after = campaign.with_creature(self.participant_id, creature)
            title = f"No longer {self.name.lower()}"
        return Applied(after, Receipt(title=title, subject=campaign.label(self.participant_id)))
