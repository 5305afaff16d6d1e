"""Lets the players know an adversary's keyword, or takes that back."""

from tracker.dice.rolling import Dice
from tracker.engine.command import Applied
from tracker.engine.visibility import gives_away
from tracker.games.apocrypha.commands import Move, Moved
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign
from tracker.model.receipt import Receipt


class RevealKeyword(Move, frozen=True):
    combatant_ids: tuple[int, ...]
    keyword: str
    revealed: bool = True

    def carry_out(self, campaign: ApocryphaCampaign, dice: Dice) -> Moved:
        combatants = [campaign.running.combatant(each) for each in self.combatant_ids]
        for combatant in combatants:
            block = combatant.block.revealing(
                {combatant.block.keyword(self.keyword).name}, self.revealed
            )
            campaign = campaign.with_combatant(combatant.but(block=block))
        withheld = self.revealed and any(
            gives_away(combatant.block, self.keyword) for combatant in combatants
        )
        receipt = Receipt(
            title="Reveal keyword" if self.revealed else "Conceal keyword",
            subject=self.keyword,
            remarks=("It has a word of the true name, so it shows once that does.",) * withheld,
        )
        return Applied(campaign, receipt)
