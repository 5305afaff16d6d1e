"""The menus that people and vehicles have alike."""

from collections.abc import Callable
from functools import partial

from tracker.core.fighters import Fighter
from tracker.games.sentius.body import Body, Status
from tracker.games.sentius.commands import hazards
from tracker.games.sentius.commands.by_hand import SetStatus
from tracker.games.sentius.commands.deed import Play
from tracker.games.sentius.hits import Blow
from ui.games.sentius.hand import Hand
from ui.widgets.actions import Action, Items


class Menus:
    def __init__(self, hand: Hand, who: Fighter[Body]) -> None:
        self._hand, self._who, self._id = hand, who, who.id

    def conditions(self) -> Items:
        body = self._who.body
        return [
            self._doing(
                each, SetStatus(self._id, each, not body.has(each)), checked=bool(body.has(each))
            )
            for each in body.statuses
        ]

    def condition(self, status: Status) -> Items:
        return [
            self._doing("Lift it", SetStatus(self._id, status, held=False)),
            self._asking(
                "Count…", f"{status}, how many left?", partial(SetStatus, self._id, status, True)
            ),
        ]

    def _taking_a_hit(self) -> Action:
        hit = hazards.TakeHit(self._id, Blow(3))
        return Action("Take a hit", partial(self._hand.hold, hit))

    def _doing(
        self, title: str, play: Play, enabled: bool = True, checked: bool | None = None
    ) -> Action:
        return Action(title, partial(self._hand.do, play), enabled=enabled, checked=checked)

    def _asking(self, title: str, question: str, play: Callable[[int], Play]) -> Action:
        ask = self._hand.table.ask_number
        return Action(title, partial(ask, question, 0, lambda number: self._hand.do(play(number))))
