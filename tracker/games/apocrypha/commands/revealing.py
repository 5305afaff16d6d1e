"""Lets the players know an adversary's keyword, or takes that back."""

from tracker.core.command import Applied
from tracker.core.publishing import gives_away
from tracker.core.receipt import Receipt
from tracker.dice.rolling import Dice
from tracker.games.apocrypha.campaign import ApocryphaCampaign
from tracker.games.apocrypha.commands import Move, Moved


class RevealKeyword(Move, frozen=True):
    combatant_ids: tuple[int, ...]
    keyword: str
    revealed: bool = True

    def carry_out(self, campaign: ApocryphaCampaign, dice: Dice) -> Moved:
        foes = [campaign.running.combatant(each) for each in self.combatant_ids]
        for foe in foes:
            block = foe.block.revealing({foe.block.keyword(self.keyword).name}, self.revealed)
            campaign = campaign.with_combatant(foe.but(block=block))
        withheld = self.revealed and any(gives_away(foe.block, self.keyword) for foe in foes)
        receipt = Receipt(
            title="Reveal keyword" if self.revealed else "Conceal keyword",
            subject=self.keyword,
            remarks=("It has a word of the true name, so it shows once that does.",) * withheld,
        )
        return Applied(campaign, receipt)
