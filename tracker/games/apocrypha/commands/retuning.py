"""Gives several adversaries new difficulties and thresholds in one step."""

from msgspec import Struct

from tracker.dice.rolling import Dice
from tracker.engine.command import Applied
from tracker.games.apocrypha.commands import Move, Moved
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign
from tracker.games.apocrypha.model.stat_block import Adversary
from tracker.model.receipt import Receipt


class Tuning(Struct, frozen=True):
    name: str
    difficulty: int
    threshold: int


class Retune(Move, frozen=True):
    tunings: tuple[Tuning, ...]
    in_library: bool = False
    """Changes the library's stat blocks instead of the combatants still standing."""

    def carry_out(self, campaign: ApocryphaCampaign, dice: Dice) -> Moved:
        if self.in_library:
            after = campaign.but(library=tuple(map(self._tuned, campaign.library)))
        else:
            table = [
                each.but(block=self._tuned(each.block)) if each.standing else each
                for each in campaign.combatants
            ]
            after = campaign.but(encounter=campaign.running.but(combatants=table))
        remarks = tuple(
            f"{each.name} now has difficulty {each.difficulty} and threshold {each.threshold}."
            for each in self.tunings
        )
        title = "Retune the library" if self.in_library else "Retune the fight"
        return Applied(after, Receipt(title=title, remarks=remarks))

    def _tuned(self, block: Adversary) -> Adversary:
        for each in self.tunings:
            if each.name == block.name:
                return block.but(difficulty=each.difficulty, threshold=each.threshold)
        return block
