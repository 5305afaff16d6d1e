"""Setting or removing a mark by hand, with no roll and at no cost."""

from tracker.dice.rolling import Dice
from tracker.engine.command import Applied
from tracker.games.apocrypha.commands import Move, Moved
from tracker.games.apocrypha.model.attempt import KeywordOf
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign
from tracker.games.apocrypha.model.character import Mark
from tracker.model.receipt import Receipt


class SetMark(Move, frozen=True):
    on: KeywordOf
    mark: Mark
    present: bool
    cause: str = ""

    def carry_out(self, campaign: ApocryphaCampaign, dice: Dice) -> Moved:
        who = campaign.character(self.on.character_id)
        cause = self.cause or campaign.cause("Marked by hand")
        who = who.with_keyword(
            who.keyword(self.on.keyword).with_mark(self.mark, self.present, cause)
        )
        title = f"{'Set' if self.present else 'Remove'} {self.mark} mark"
        return Applied(campaign.with_character(who), Receipt(title=title))
