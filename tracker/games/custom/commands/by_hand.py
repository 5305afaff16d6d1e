"""What the GM does without a roll. Unlike the shared `SetCounter`, these run the triggers."""

from tracker.commands.counters import SetCounter
from tracker.dice.rolling import Dice
from tracker.engine.command import Applied, Command
from tracker.errors import RuleError
from tracker.games.custom.model.campaign import CustomCampaign
from tracker.games.custom.model.ruleset.ruleset import Moment
from tracker.games.custom.rules.harm import Hit, bring_back, heal, injure
from tracker.games.custom.rules.resolution import CustomResolution
from tracker.games.custom.rules.tags import tag_numbers
from tracker.games.custom.rules.upkeep import pass_moment
from tracker.model.receipt import Receipt, ReceiptKind
from tracker.words import listed


class Adjust(Command[CustomCampaign], frozen=True):
    owner_id: int | None
    key: str
    value: int

    def carry_out(self, campaign: CustomCampaign, dice: Dice) -> Applied[CustomCampaign]:
        done = SetCounter(self.owner_id, self.key, self.value).carry_out(campaign, dice)
        resolution = CustomResolution(campaign, dice)
        if was := resolution.move_counter(self.owner_id, self.key, self.value):
            mended = self.value < was.value if was.harm_fills else self.value > was.value
            if self.owner_id and mended and was.takes_harm and was.most is not None:
                bring_back(resolution, self.owner_id)
            resolution.counter_moved(self.owner_id, was)
        return resolution.applied(done.receipt)


class Hurt(Command[CustomCampaign], frozen=True):
    who_ids: tuple[int, ...]
    amount: int
    tags: tuple[str, ...] = ()
    text: str = ""
    """The injury, if it fills a slot."""

    def carry_out(self, campaign: CustomCampaign, dice: Dice) -> Applied[CustomCampaign]:
        if self.amount < 1:
            raise RuleError("Harm is 1 or more. To give some back, heal them.")
        if not self.who_ids:
            raise RuleError("None of them is still in the fight.")
        resolution = CustomResolution(campaign, dice)
        for who_id in self.who_ids:
            resolution.count_effects_afresh()
            Hit(resolution, who_id, tag_numbers(self.tags)).deal(self.amount, self.text)
        subject = listed(map(campaign.label, self.who_ids))
        return resolution.applied(Receipt(title="Hurt", subject=subject, kind=ReceiptKind.ROLL))


class Heal(Command[CustomCampaign], frozen=True):
    who_id: int
    amount: int

    def carry_out(self, campaign: CustomCampaign, dice: Dice) -> Applied[CustomCampaign]:
        if self.amount < 1:
            raise RuleError("Healing is 1 or more. To take some away, hurt them.")
        resolution = CustomResolution(campaign, dice)
        heal(resolution, self.who_id, self.amount)
        return resolution.applied(Receipt(title="Heal", subject=campaign.label(self.who_id)))


class WriteInjury(Command[CustomCampaign], frozen=True):
    who_id: int
    slot: str
    text: str
    """Empty clears it."""
    index: int | None = None
    """Which of the slot's injuries to rewrite. None adds one."""

    def carry_out(self, campaign: CustomCampaign, dice: Dice) -> Applied[CustomCampaign]:
        resolution, creature = CustomResolution(campaign, dice), campaign.creature(self.who_id)
        label, held = campaign.label(self.who_id), creature.injuries_in(self.slot)
        if not (slot := campaign.rules.slots.get(self.slot)):
            raise RuleError("These rules have no such slot.")
        if self.index is None:
            if not injure(resolution, self.who_id, slot, self.text):
                raise RuleError(f"{label} has no room in {slot.label}.")
        elif self.index >= len(held):
            raise RuleError(f"{label} has nothing in {slot.label}.")
        else:
            old, text = held[self.index], self.text.strip()
            kept = (each for each in creature.injuries if text or each is not old)
            injuries = [each.but(text=text) if each is old else each for each in kept]
            resolution.put(self.who_id, creature.but(injuries=injuries))
        return Applied(resolution.campaign, Receipt(title=slot.label, subject=label))


class SetDefeat(Command[CustomCampaign], frozen=True):
    who_id: int
    defeat: str
    """Empty brings them back."""

    def carry_out(self, campaign: CustomCampaign, dice: Dice) -> Applied[CustomCampaign]:
        creature = campaign.creature(self.who_id).but(defeat=self.defeat)
        title = creature.defeat.capitalize() or "Back in the fight"
        receipt = Receipt(title=title, subject=campaign.label(self.who_id))
        return Applied(campaign.with_creature(self.who_id, creature), receipt)


class PassTime(Command[CustomCampaign], frozen=True):
    """Runs the triggers of a rest, or of a new scene or evening that the story does not mark."""

    moment: Moment

    def carry_out(self, campaign: CustomCampaign, dice: Dice) -> Applied[CustomCampaign]:
        resolution = CustomResolution(campaign, dice)
        if self.moment is Moment.SCENE:
            pass_moment(resolution, Moment.SCENE_END)
        pass_moment(resolution, self.moment)
        title = "Rest" if self.moment is Moment.REST else f"New {self.moment}"
        return resolution.applied(Receipt(title=title, kind=ReceiptKind.STORY))
