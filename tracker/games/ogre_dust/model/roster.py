"""The participants, and which of them are still in the fight."""

from collections.abc import Iterable

from tracker.games.ogre_dust.model.creature import OgreCreature
from tracker.games.ogre_dust.model.encounter import OgreEncounter
from tracker.model.participant import Participant
from tracker.model.value import find

OgreParticipant = Participant[OgreCreature]


class Roster:
    def __init__(self, everyone: Iterable[OgreParticipant], fight: OgreEncounter | None) -> None:
        self.everyone = {each.id: each for each in everyone}
        self.standing = [each for each in self.everyone.values() if not absence(each, fight)]


def absence(who: OgreParticipant, fight: OgreEncounter | None) -> str:
    if who.creature.dead:
        return "dead"
    if who.combatant and who.combatant.fate:
        return who.combatant.fate
    gone = find(fight.exits, who.id) if fight and fight.exits else None
    return gone.way if gone else ""
