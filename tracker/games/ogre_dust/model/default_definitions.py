"""The statuses, classes and common hook that a new campaign starts with."""

from tracker.games.ogre_dust.formats.reading.clauses import read_hook
from tracker.games.ogre_dust.model.attributes import Attribute
from tracker.games.ogre_dust.model.definitions import Definitions, HeroClass, Status

_SHOCK = "when wounded by an enemy; if its Spirit loses to their level; deal 10S to the bearer"
_WARDEN = {
    "Second Wind": "as a free action; 1 use a fight; heal 10M to the bearer",
    "Defiance": "when wounded by an enemy; may decline; 2 uses a fight; deal 5S to the other",
    "Rally": "as an action; 1 use a fight; heal 10S to friends in sight",
    "Wide Swing": "as an action; 2 uses a fight; deal 8M to everyone adjacent",
    "Stare Down": "as a free action; if its Resolve beats their Resolve; give Dread 2 to the other",
}
_HEDGE_WITCH = {
    "Poultice": "as an action; 3 uses a fight; heal 8M to the other; give Mending 2 to the other",
    "Peat Smoke": "as a free action; 1 use a fight; "
    "make obscuring within 1 of the bearer for 2 rounds",
    "Bramble Ring": "as an action; 1 use a fight; "
    "make impassable within 1 of the other for 2 rounds",
    "Evil Eye": "as an action; if its Spirit beats their Resolve; give Dread 4 to the other",
    "Last Spite": "when it dies; give Burning 3 to enemies in sight",
}


def default_definitions() -> Definitions:
    warden, witch = (
        tuple(read_hook(name, text) for name, text in powers.items())
        for powers in (_WARDEN, _HEDGE_WITCH)
    )
    return Definitions(
        statuses=(
            Status(name="Bleed"),
            Status(name="Burning", points=2),
            Status(name="Dread", points=2, attribute=Attribute.SPIRIT),
            Status(name="Venom", attribute=Attribute.BONE),
            Status(name="Mending", points=2, heals=True),
            Status(name="Snared", points=0, reminder="cannot move this turn"),
            Status(name="Chill", points=0, movement=-1),
            Status(name="Weakness", points=0, dice=-1),
            Status(name="Petrify", points=0, movement=-1, stops_at=4, kills_at=8),
        ),
        classes=(
            HeroClass(
                name="Warden",
                meat=20,
                bone=10,
                resolve=10,
                strike=1,
                protection=3,
                starting=warden[:1],
                later=warden[1:],
            ),
            HeroClass(
                name="Hedge Witch",
                meat=10,
                spirit=20,
                resolve=10,
                strike=1,
                protection=1,
                starting=witch[:2],
                later=witch[2:],
            ),
        ),
        common_hooks=(read_hook("Shock", _SHOCK),),
    )
