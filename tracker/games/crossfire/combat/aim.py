"""What a strike needs in order to hit."""

from msgspec import Struct

from tracker.games.crossfire.affliction import Ailment
from tracker.games.crossfire.attack import Attack
from tracker.games.crossfire.body import Movement
from tracker.games.crossfire.campaign import Anyone, CrossfireCampaign
from tracker.games.crossfire.monster import Monster

_ON_FOOT = (Movement.WALK,)


class Aim(Struct, frozen=True):
    needed: int
    """On the d20 itself. It may be beyond either end of the die."""
    modifiers: dict[str, int]

    def __str__(self) -> str:
        return ", ".join(f"{reason} {amount:+}" for reason, amount in self.modifiers.items())


def aim(
    campaign: CrossfireCampaign, attacker: Anyone, defender: Anyone, attack: Attack, bonus: int = 0
) -> Aim:
    unseen = attacker.suffers(Ailment.BLIND) or defender.suffers(Ailment.INVISIBLE)
    darkness = campaign.encounter.darkness if campaign.encounter else 0
    own, theirs = attacker.movement or _ON_FOOT, defender.movement or _ON_FOOT
    possible = {
        "unseen": -10 if unseen else 0,
        "darkness": 0 if unseen else -darkness,
        "afraid": -3 if attacker.suffers(Ailment.AFRAID) else 0,
        "confused": -3 if attacker.suffers(Ailment.CONFUSED) else 0,
        "target afraid": 1 if defender.suffers(Ailment.AFRAID) else 0,
        "unaggressive": 1 if isinstance(defender, Monster) and defender.unaggressive else 0,
        "out of reach": -2 if set(own).isdisjoint(theirs) else 0,
        "modifier": bonus,
    }
    modifiers = {reason: amount for reason, amount in possible.items() if amount}
    total = min(attacker.wc_of(attack) - defender.present_ac, 20)
    return Aim(total - sum(modifiers.values()), modifiers)
