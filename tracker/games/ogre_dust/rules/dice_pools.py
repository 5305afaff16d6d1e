"""The dice that each side of a test throws, and the exact chance of winning it."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from tracker.dice.group import Group
from tracker.dice.odds import group_odds
from tracker.dice.rolling import DiceError, Die
from tracker.games.ogre_dust.model.attack import Attack
from tracker.games.ogre_dust.model.attributes import Attribute
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.model.roster import OgreParticipant
from tracker.games.ogre_dust.rules.statuses import dice_gained


class DicePool(Struct, frozen=True):
    die: Die
    flat: int = 0

    def __str__(self) -> str:
        return self.die.notation + (f"{self.flat:+}" if self.flat else "")


class Match(Struct, frozen=True):
    ours: DicePool
    theirs: DicePool

    def __str__(self) -> str:
        return f"{self.ours} against {self.theirs}"

    def totals(self, roll: Callable[[Die, Die], tuple[int, ...]]) -> tuple[int, int]:
        ours, theirs = roll(self.ours.die, self.theirs.die)
        return ours + self.ours.flat, theirs + self.theirs.flat

    @property
    def chance(self) -> Fraction | None:
        """The chance that ours is higher. None if the pools are too large to count quickly."""
        ours, theirs = self.ours.die, self.theirs.die
        # Taking a die away is like adding one and then taking away its sides plus one.
        needed = theirs.count * (theirs.sides + 1) + self.theirs.flat - self.ours.flat + 1
        return _at_least(ours.count + theirs.count, ours.sides, needed)


@lru_cache(maxsize=1024)
def _at_least(count: int, sides: int, needed: int) -> Fraction | None:
    try:
        return group_odds(Group(count, sides)).at_least(needed)
    except DiceError:
        return None


def pool(
    campaign: OgreCampaign, who: OgreParticipant | None, what: str, count: int, flat: int = 0
) -> DicePool:
    """Dice that are nobody's, such as the difficulty of a test, are the GM's to roll."""
    rules = campaign.house_rules
    player = who is not None and who.combatant is None
    purpose, roller = (f"{what} of {who.label}", who.label) if who else (what, "the GM")
    automatic = rules.roll_for_foes and not player
    return _pool(rules.sides, purpose, max(1, count), automatic, flat, roller, player)


@lru_cache(maxsize=1024)
def _pool(
    sides: int, purpose: str, count: int, automatic: bool, flat: int, roller: str, player: bool
) -> DicePool:
    """Cached, since a forecast throws the same few pools over and over."""
    return DicePool(Die(sides, purpose, count, automatic, roller=roller, for_player=player), flat)


def attribute_pool(campaign: OgreCampaign, who: OgreParticipant, attribute: Attribute) -> DicePool:
    count = who.creature.dice(attribute) + dice_gained(campaign, who)
    return pool(campaign, who, attribute.label, count)


def attack_match(
    campaign: OgreCampaign,
    attacker: OgreParticipant,
    attack: Attack,
    target: OgreParticipant,
    extra_dice: int = 0,
) -> Match:
    attribute = Attribute.SPIRIT if attack.spirit_only else Attribute.MEAT
    ours, theirs = attacker.creature, target.creature
    strike_dice, strike = (0, ours.strike) if ours.strike_flat else (ours.strike, 0)
    guard_dice, guard = (theirs.protection, 0) if theirs.protection_dice else (0, theirs.protection)
    strike_dice += attack.strike + extra_dice + dice_gained(campaign, attacker)
    guard_dice += dice_gained(campaign, target)
    return Match(
        pool(campaign, attacker, "attack", ours.dice(attribute) + strike_dice, strike),
        pool(campaign, target, "defence", theirs.dice(attribute) + guard_dice, guard),
    )
