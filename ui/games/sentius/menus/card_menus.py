"""The menus that people and vehicles have alike."""

from collections.abc import Callable
from functools import partial

from tracker.games.sentius.commands import hazards
from tracker.games.sentius.commands.base import SentiusCommand
from tracker.games.sentius.commands.by_hand import SetStatus
from tracker.games.sentius.model.creature import ConditionName, SentiusCreature
from tracker.games.sentius.rules.hits import Blow
from tracker.model.participant import Participant
from ui.games.sentius.draft import SentiusDraft
from ui.widgets.actions import Action, Items


class Menus:
    def __init__(self, draft: SentiusDraft, who: Participant[SentiusCreature]) -> None:
        self._draft, self._who, self._id = draft, who, who.id

    def conditions(self) -> Items:
        creature = self._who.creature
        return [
            self._doing(
                each,
                SetStatus(self._id, each, not creature.has(each)),
                checked=bool(creature.has(each)),
            )
            for each in creature.statuses
        ]

    def condition(self, status: ConditionName) -> Items:
        return [
            self._doing("Lift it", SetStatus(self._id, status, held=False)),
            self._asking(
                "Count…", f"{status}, how many left?", partial(SetStatus, self._id, status, True)
            ),
        ]

    def _taking_a_hit(self) -> Action:
        hit = hazards.TakeHit(self._id, Blow(3))
        return Action("Take a hit", partial(self._draft.hold, hit))

    def _doing(
        self, title: str, play: SentiusCommand, enabled: bool = True, checked: bool | None = None
    ) -> Action:
        return Action(title, partial(self._draft.do, play), enabled=enabled, checked=checked)

    def _asking(self, title: str, question: str, play: Callable[[int], SentiusCommand]) -> Action:
        ask = self._draft.table.ask_number
        return Action(title, partial(ask, question, 0, lambda number: self._draft.do(play(number))))
