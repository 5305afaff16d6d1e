"""The standard weapons."""

from tracker.games.sentius.model.weapons import Effect, Handling, Make, Weapon, unarmed
from tracker.words import name_key


def _ranged(
    name: str,
    skill: Handling,
    wounds: int,
    increment: int,
    shots: int,
    make: Make,
    *effects: Effect,
) -> Weapon:
    return Weapon(
        name=name, skill=skill, wounds=wounds, increment=increment, shots=shots, make=make
    ).but(effects=effects)


_GUN, _HEAVY = Handling.FIREARMS, Effect.HEAVY
ARMORY = (
    unarmed(),
    Weapon(name="Knife", make=Make.KNIFE),
    Weapon(name="Bite", wounds=2, make=Make.NATURAL),
    Weapon(name="Short sword", wounds=2),
    Weapon(name="Long sword", wounds=3),
    Weapon(name="Great sword", wounds=4),
    Weapon(name="Powered blade", wounds=5),
    _ranged("Bow", Handling.BOW, 2, 12, 1, Make.STRUNG).but(free_reload=True),
    _ranged("Crossbow", Handling.BOW, 3, 15, 1, Make.STRUNG),
    _ranged("Slug pistol", _GUN, 3, 12, 17, Make.SLUG),
    _ranged("Slug rifle", _GUN, 3, 24, 30, Make.SLUG),
    _ranged("Laser pistol", _GUN, 3, 12, 20, Make.OTHER),
    _ranged("Laser rifle", _GUN, 3, 24, 20, Make.OTHER),
    _ranged("Ion pistol", _GUN, 2, 10, 12, Make.OTHER, Effect.ION),
    _ranged("Plasma ejector", _GUN, 4, 24, 12, Make.PLASMA, Effect.BURNING, _HEAVY),
    _ranged("Particle rifle", _GUN, 5, 18, 8, Make.OTHER, Effect.DISINTEGRATION, _HEAVY),
    _ranged("Grenade", Handling.ATHLETICS, 5, 5, 1, Make.THROWN, _HEAVY).but(area=2),
    _ranged("Missile launcher", Handling.GUNNERY, 8, 100, 4, Make.OTHER, Effect.DEADLY, _HEAVY).but(
        area=1
    ),
)


def standard_weapon(name: str) -> Weapon | None:
    return next((each for each in ARMORY if name_key(each.name) == name_key(name)), None)
