"""The menus that beings and vehicles share."""

from collections.abc import Callable
from functools import partial

from tracker.commands.counters import SetCondition
from tracker.engine.command import AnyCommand
from tracker.games.sentius.commands import hazards
from tracker.games.sentius.model.creature import SentiusCreature
from tracker.games.sentius.rules.hits import Blow
from tracker.model.condition import Condition
from tracker.model.participant import Participant
from ui.games.sentius.draft import SentiusDraft
from ui.play.conditions import condition_actions, held_actions
from ui.widgets.actions import Action, Items


class Menus:
    def __init__(self, draft: SentiusDraft, who: Participant[SentiusCreature]) -> None:
        self._draft, self._who, self._id = draft, who, who.id

    def conditions(self) -> Items:
        creature = self._who.creature
        own = [
            self._doing(
                each,
                SetCondition(self._id, each, not creature.condition(each)),
                checked=bool(creature.condition(each)),
            )
            for each in creature.possible_conditions
        ]
        return [*own, None, *condition_actions(self._draft.context, [self._id])]

    def condition(self, held: Condition) -> Items:
        counting = partial(SetCondition, self._id, held.name, True)
        return [
            *held_actions(self._draft.context, (self._id,), held),
            self._asking("Count…", f"{held.name}, how many left?", counting),
        ]

    def _taking_a_hit(self) -> Action:
        hit = hazards.TakeHit(self._id, Blow(3))
        return Action("Take a hit", partial(self._draft.hold, hit))

    def _doing(
        self, title: str, command: AnyCommand, enabled: bool = True, checked: bool | None = None
    ) -> Action:
        return Action(title, partial(self._draft.run, command), enabled=enabled, checked=checked)

    def _asking(self, title: str, question: str, command: Callable[[int], AnyCommand]) -> Action:
        return Action(title, partial(self._draft.ask_amount, question, 0, command))
