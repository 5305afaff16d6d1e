"""The GM is always right: any counter can be set with no roll and at no cost."""

from tracker.dice.rolling import Dice
from tracker.engine.command import Applied
from tracker.errors import RuleError
from tracker.games.apocrypha.commands import Move, Moved
from tracker.games.apocrypha.model.attempt import KeywordOf
from tracker.games.apocrypha.model.campaign import MAX_FEAR, ApocryphaCampaign
from tracker.games.apocrypha.model.character import MAX_HOPE, Mark
from tracker.games.apocrypha.model.stat_block import MAX_KEYWORD_STRESS, Adversary
from tracker.model.receipt import Receipt


def _in_range(what: str, value: int, most: int) -> int:
    if not 0 <= value <= most:
        raise RuleError(f"{what} runs from 0 to {most}, so it cannot be {value}.")
    return value


class SetFear(Move, frozen=True):
    fear: int

    def carry_out(self, campaign: ApocryphaCampaign, dice: Dice) -> Moved:
        after = campaign.but(fear=_in_range("Fear", self.fear, MAX_FEAR))
        return Applied(after, Receipt(title="Set Fear"))


class SetHope(Move, frozen=True):
    character_id: int
    hope: int

    def carry_out(self, campaign: ApocryphaCampaign, dice: Dice) -> Moved:
        who = campaign.character(self.character_id).but(hope=_in_range("Hope", self.hope, MAX_HOPE))
        return Applied(campaign.with_character(who), Receipt(title="Set Hope"))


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


class SetStress(Move, frozen=True):
    combatant_id: int
    stress: int
    keyword: str | None = None
    """None sets the total, and the keywords follow as they would from a roll or a recovery."""

    def carry_out(self, campaign: ApocryphaCampaign, dice: Dice) -> Moved:
        combatant = campaign.running.combatant(self.combatant_id)
        block = self._set_on(combatant.block)
        fate = None if block.stress < combatant.block.stress else combatant.fate
        after = campaign.with_stress(combatant.but(fate=fate), block)
        return Applied(after, Receipt(title="Set stress"))

    def _set_on(self, block: Adversary) -> Adversary:
        total = f"The stress of {block.name}"
        if self.keyword is None:
            more = _in_range(total, self.stress, block.threshold) - block.stress
            return block.stressed(more) if more > 0 else block.relieved(-more)
        _in_range(f"Stress on {self.keyword}", self.stress, MAX_KEYWORD_STRESS)
        elsewhere = block.stress - block.keyword(self.keyword).stress
        _in_range(total, elsewhere + self.stress, block.threshold)
        return block.with_keyword_stress(self.keyword, self.stress)
