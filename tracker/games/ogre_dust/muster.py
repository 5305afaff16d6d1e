"""Who is at the table, and who of them is still in the fight. Every rule asks this."""

from collections.abc import Iterable

from tracker.core.fighters import Fighter
from tracker.core.value import find
from tracker.games.ogre_dust.body import Body
from tracker.games.ogre_dust.fight import Fight

Who = Fighter[Body]


class Muster:
    def __init__(self, everyone: Iterable[Who], fight: Fight | None) -> None:
        self.everyone = {each.id: each for each in everyone}
        self.standing = [each for each in self.everyone.values() if not absence(each, fight)]


def absence(who: Who, fight: Fight | None) -> str:
    if who.body.dead:
        return "dead"
    if who.copy:
        return who.copy.fate or ""
    gone = find(fight.exits, who.id) if fight and fight.exits else None
    return gone.way if gone else ""
