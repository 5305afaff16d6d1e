"""How stress leaves the party between fights."""

from tracker.commands.campaign import narration
from tracker.dice.rolling import Dice
from tracker.engine.command import Applied
from tracker.games.apocrypha.commands import Move, Moved
from tracker.games.apocrypha.model.attempt import KeywordOf
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign
from tracker.games.apocrypha.model.character import Mark
from tracker.model.receipt import Receipt, ReceiptKind


class Rest(Move, frozen=True):
    def carry_out(self, campaign: ApocryphaCampaign, dice: Dice) -> Moved:
        after = campaign.but(party=[each.rested() for each in campaign.party])
        return Applied(after, Receipt(title="Rest", kind=ReceiptKind.STORY))


class Montage(Move, frozen=True):
    def carry_out(self, campaign: ApocryphaCampaign, dice: Dice) -> Moved:
        after = campaign.but(party=[each.rested().but(hope=1) for each in campaign.party], fear=1)
        return Applied(after, Receipt(title="Montage", kind=ReceiptKind.STORY))


class ResolveDeep(Move, frozen=True):
    on: KeywordOf
    narration: str = ""

    def carry_out(self, campaign: ApocryphaCampaign, dice: Dice) -> Moved:
        who = campaign.character(self.on.character_id).cleared(self.on.keyword, Mark.DEEP)
        receipt = Receipt(
            title="Resolve deep stress",
            subject=who.name,
            detail=campaign.character(who.id).keyword(self.on.keyword).cause,
            narration=narration(self.narration),
            kind=ReceiptKind.STORY,
        )
        return Applied(campaign.with_character(who), receipt)
