"""An Apocrypha campaign: the shared state, with the Fear pool and the last roll."""

from typing import Self

from pydantic import Field

from tracker.core.campaign import Campaign
from tracker.core.encounter import Combatant
from tracker.core.errors import RuleError
from tracker.core.value import Id, Value
from tracker.games.apocrypha.adversary import Adversary
from tracker.games.apocrypha.attempt import RollMade
from tracker.games.apocrypha.character import Character

MAX_FEAR = 12
NUDGE_AT = 6

Foe = Combatant[Adversary]


class HouseRules(Value):
    critical_stress: int = Field(default=2, ge=0, le=12, title="Stress from a critical success")


class ApocryphaCampaign(Campaign[Character, Adversary]):
    fear: int = Field(default=0, ge=0, le=MAX_FEAR)
    house_rules: HouseRules = Field(default_factory=HouseRules)
    last_roll: RollMade | None = None
    rollers: tuple[Id, ...] = ()
    """Who has rolled, the most recent last."""

    def counters(self) -> dict[str, str]:
        return {"Fear": str(self.fear)}

    @property
    def rolls_made(self) -> int:
        return self.last_roll.serial if self.last_roll else 0

    @property
    def longest_without_a_roll(self) -> Character | None:
        """Nobody until there has been a roll, or in a party of one."""
        if len(self.party) < 2 or not self.rollers:
            return None
        turn = {roller: place for place, roller in enumerate(self.rollers)}
        return min(self.party, key=lambda each: turn.get(each.id, -1))

    def standing_foe(self, combatant_id: int, barred: str) -> Foe:
        """The adversary, unless it is out of the fight and so `barred` from something."""
        foe = self.running.combatant(combatant_id)
        if foe.standing:
            return foe
        remedy = "Lower its stress" if foe.block.defeated else "Clear its fate"
        raise RuleError(
            f"{self.running.label(foe)} is out of the fight ({foe.status}) and cannot {barred}. "
            f"{remedy} to bring it back."
        )

    def paying(self, cost: int, purpose: str) -> Self:
        if cost > self.fear:
            raise RuleError(f"{purpose}: {cost} Fear needed, {self.fear} held.")
        return self.but(fear=self.fear - cost)
