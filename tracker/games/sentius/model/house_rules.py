"""The house rules that a group may change."""

from enum import StrEnum

from pydantic import Field

from tracker.games.sentius.model.being import Being
from tracker.games.sentius.model.creature import Side
from tracker.games.sentius.model.die_sizes import Size
from tracker.games.sentius.model.training import Difficulty, Rank
from tracker.model.value import Value


class Edition(StrEnum):
    CLASSIC = "classic"
    REVISED = "revised"


class AppRolls(StrEnum):
    NOBODY = "nobody"
    ENEMIES = "enemies"
    ENEMIES_AND_ALLIES = "enemies and allies"
    EVERYONE = "everyone"


class HealthChecks(StrEnum):
    ONE = "one for the hit"
    PER_WOUND = "one for each wound"


_ROLLED_FOR = {
    AppRolls.NOBODY: (),
    AppRolls.ENEMIES: (Side.ENEMY,),
    AppRolls.ENEMIES_AND_ALLIES: (Side.ENEMY, Side.ALLY),
    AppRolls.EVERYONE: tuple(Side),
}


class HouseRules(Value):
    app_rolls: AppRolls = Field(default=AppRolls.ENEMIES_AND_ALLIES, title="The app rolls for")
    edition: Edition = Field(default=Edition.CLASSIC, title="Edition")
    crit_at: int = Field(default=16, ge=13, le=30, title="Critical success from")
    crit_bonus_wounds: int = Field(default=0, ge=0, le=9, title="Extra wounds on a critical hit")
    health_checks: HealthChecks = Field(default=HealthChecks.ONE, title="Health checks")
    dying_rounds: int = Field(default=0, ge=0, le=99, title="Rounds of dying before death")
    short_ladder: bool = Field(default=False, title="Usage dice go from d4 straight to 0")
    track_ammo: bool = Field(default=True, title="Count ammunition")
    morale_round: int = Field(default=3, ge=1, le=99, title="Morale checks from round")
    morale_fail_max: int = Field(default=2, ge=0, le=12, title="Morale fails on up to")
    ally_morale: bool = Field(default=True, title="Allies check morale too")

    def rolls_for(self, side: Side) -> bool:
        return side in _ROLLED_FOR[self.app_rolls]

    def grit(self, being: Being) -> Size:
        if being.figures.grit:
            return being.figures.grit
        if self.edition is Edition.REVISED:
            return Size.D8 if being.side is Side.PLAYER else Size.D6
        return Size.D4 if being.companion else Size.D6

    def capped(self, rank: Rank) -> Rank:
        return Rank.MASTER if self.edition is Edition.REVISED and rank is Rank.LEGENDARY else rank

    def penalty(self, difficulty: Difficulty) -> int:
        return -list(Difficulty).index(difficulty) - (self.edition is Edition.REVISED)
