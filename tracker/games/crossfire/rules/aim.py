"""What a strike needs in order to hit."""

from msgspec import Struct

from tracker.games.crossfire.model.attack import Attack
from tracker.games.crossfire.model.campaign import Anyone, CrossfireCampaign
from tracker.games.crossfire.model.condition import ConditionName
from tracker.games.crossfire.model.creature import Movement
from tracker.games.crossfire.model.stat_block import Monster

_ON_FOOT = (Movement.WALK,)


class Aim(Struct, frozen=True):
    needed: int
    """The roll needed on the d20. It may be below 1 or above 20."""
    modifiers: dict[str, int]

    def __str__(self) -> str:
        return ", ".join(f"{reason} {amount:+}" for reason, amount in self.modifiers.items())


def aim(
    campaign: CrossfireCampaign, attacker: Anyone, defender: Anyone, attack: Attack, bonus: int = 0
) -> Aim:
    invisible = defender.condition(ConditionName.INVISIBLE) and not attacker.see_invisible
    unseen = attacker.condition(ConditionName.BLIND) or invisible
    darkness = campaign.encounter.darkness if campaign.encounter else 0
    own, theirs = attacker.movement or _ON_FOOT, defender.movement or _ON_FOOT
    possible = {
        "unseen": -10 if unseen else 0,
        "darkness": 0 if unseen else -darkness,
        "afraid": -3 if attacker.condition(ConditionName.AFRAID) else 0,
        "confused": -3 if attacker.condition(ConditionName.CONFUSED) else 0,
        "target afraid": 1 if defender.condition(ConditionName.AFRAID) else 0,
        "unaggressive": 1 if isinstance(defender, Monster) and defender.unaggressive else 0,
        "out of reach": -2 if set(own).isdisjoint(theirs) else 0,
        "modifier": bonus,
    }
    modifiers = {reason: amount for reason, amount in possible.items() if amount}
    total = min(attacker.wc_of(attack) - defender.present_ac, 20)
    return Aim(total - sum(modifiers.values()), modifiers)
