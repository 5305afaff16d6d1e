"""What a character spends Hope on. The third spend, the reroll, is part of the roll."""

from tracker.commands.campaign import narration
from tracker.dice.rolling import Dice
from tracker.engine.command import Applied
from tracker.games.apocrypha.commands import Move, Moved
from tracker.games.apocrypha.model.attempt import KeywordOf
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign
from tracker.games.apocrypha.model.character import Character, Mark
from tracker.model.receipt import Receipt, ReceiptKind, Spend, Tone

CLEAR_COST = 1
DECLARE_COST = 2


def _spent(campaign: ApocryphaCampaign, who: Character, title: str, cost: int, text: str) -> Moved:
    who = who.paying(cost, title)
    receipt = Receipt(
        title=title,
        subject=who.name,
        narration=narration(text),
        kind=ReceiptKind.SPEND,
        tone=Tone.HOPE,
        spend=Spend(pool="Hope", cost=cost, remainder=who.hope),
    )
    return Applied(campaign.with_character(who), receipt)


class ClearLight(Move, frozen=True):
    on: KeywordOf
    narration: str = ""

    def carry_out(self, campaign: ApocryphaCampaign, dice: Dice) -> Moved:
        who = campaign.character(self.on.character_id).cleared(self.on.keyword, Mark.LIGHT)
        return _spent(campaign, who, "Clear light stress", CLEAR_COST, self.narration)


class Declare(Move, frozen=True):
    character_id: int
    narration: str = ""

    def carry_out(self, campaign: ApocryphaCampaign, dice: Dice) -> Moved:
        who = campaign.character(self.character_id)
        return _spent(campaign, who, "Declaration", DECLARE_COST, self.narration)
