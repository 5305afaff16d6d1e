"""Commands for clocks, which are named countdowns."""

from tracker.dice.rolling import Dice
from tracker.engine.command import Applied, Command
from tracker.errors import RuleError
from tracker.model.campaign import AnyCampaign
from tracker.model.receipt import Change, Receipt, Tone
from tracker.model.story import Clock
from tracker.model.value import find, replacing, without
from tracker.words import counted, name_key


class SaveClock(Command[AnyCampaign], frozen=True):
    clock: Clock
    """With the id 0, it is new."""

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        story, clock = campaign.story, self.clock
        if name_key(clock.name) in (name_key(c.name) for c in without(story.clocks, clock.id)):
            raise RuleError(f"There is a clock called {clock.name} already. Choose another name.")
        if find(story.clocks, clock.id):
            story, title = story.but(clocks=replacing(story.clocks, clock)), "Edit clock"
        else:
            story, new_id = story.taking_id()
            story, title = story.but(clocks=(*story.clocks, clock.but(id=new_id))), "New clock"
        seen = "secret" if clock.secret else "shown to the players"
        detail = f"{counted(clock.steps, 'step')}, {seen}."
        receipt = Receipt(title=title, subject=clock.name, detail=detail)
        return Applied(campaign.but(story=story), receipt)


class Tick(Command[AnyCampaign], frozen=True):
    clock_id: int
    steps: int = 1
    """Below zero, it winds the clock back."""

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        clock = campaign.story.clock(self.clock_id)
        left = min(max(clock.left - self.steps, 0), clock.steps)
        if self.steps and left == clock.left:
            state = "is fully wound" if left else "has run out. Wind it back, or remove it"
            raise RuleError(f"{clock.name} {state}.")
        receipt = Receipt(
            title="Wind back" if self.steps < 0 else "Tick" if left else "Time is up",
            subject=clock.name,
            tone=Tone.PLAIN if left else Tone.DISASTER,
            changes=(Change(what="Left", before=clock.left, after=left),),
        )
        clocks = replacing(campaign.story.clocks, clock.but(left=left))
        return Applied(campaign.but(story=campaign.story.but(clocks=clocks)), receipt)


class RemoveClock(Command[AnyCampaign], frozen=True):
    clock_id: int

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        clock = campaign.story.clock(self.clock_id)
        story = campaign.story.but(clocks=without(campaign.story.clocks, clock.id))
        return Applied(campaign.but(story=story), Receipt(title="Remove clock", subject=clock.name))
