"""Answering what waits for the GM: a choice, or harm that a player has to place."""

from tracker.dice.rolling import Dice
from tracker.engine.command import Applied, Command
from tracker.errors import RuleError
from tracker.games.custom.model.campaign import CustomCampaign
from tracker.games.custom.model.prompt import Prompt
from tracker.games.custom.rules.harm import Hit
from tracker.games.custom.rules.resolution import Cast, CustomResolution, Scope
from tracker.model.receipt import Receipt, ReceiptKind
from tracker.words import listed


class Choose(Command[CustomCampaign], frozen=True):
    prompt: Prompt
    option: int

    def carry_out(self, campaign: CustomCampaign, dice: Dice) -> Applied[CustomCampaign]:
        resolution, prompt = CustomResolution(campaign, dice), self.prompt
        resolution.settle(prompt)
        options = campaign.rules.offers[prompt.subject].options
        if self.option >= len(options):
            raise RuleError("That is no longer on offer.")
        who = campaign.creature(prompt.who_id) if prompt.who_id else None
        attack = who.attack(prompt.attack) if who and prompt.attack else None
        cast = Cast(prompt.who_id, prompt.target_id, attack)
        resolution.run(options[self.option].effects, Scope(resolution, cast, prompt.given))
        subject = campaign.label(prompt.who_id) if prompt.who_id else ""
        receipt = Receipt(title=options[self.option].name, subject=subject, kind=ReceiptKind.ROLL)
        return resolution.applied(receipt)


class Absorb(Command[CustomCampaign], frozen=True):
    prompt: Prompt
    slots: tuple[str, ...] | None
    """The counters take the rest. None takes none of it, and lets it all spill."""
    text: str = ""

    def carry_out(self, campaign: CustomCampaign, dice: Dice) -> Applied[CustomCampaign]:
        resolution, amount = CustomResolution(campaign, dice), self.prompt.given["amount"]
        resolution.settle(self.prompt)
        hit = Hit.waiting(resolution, self.prompt)
        ways = hit.placings(amount)
        wanted = None if self.slots is None else sorted(self.slots)
        way = next((w for w in ways if sorted(s.key for s in w.slots) == wanted), None)
        if ways and wanted is not None and not way:
            worded = listed(map(str, ways), "or")
            raise RuleError(f"That does not fit a hit of {amount}. It can be {worded}.")
        hit.place(amount, way, self.text)
        subject = campaign.label(self.prompt.who_id or 0)
        return resolution.applied(Receipt(title=f"Absorb {amount}", subject=subject))


class Dismiss(Command[CustomCampaign], frozen=True):
    prompt: Prompt

    def carry_out(self, campaign: CustomCampaign, dice: Dice) -> Applied[CustomCampaign]:
        resolution = CustomResolution(campaign, dice)
        resolution.settle(self.prompt)
        return resolution.applied(Receipt(title="Skip", subject=campaign.told(self.prompt)))
