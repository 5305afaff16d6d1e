"""Turns clicks on cards and Fear spends into commands, or into changes to the draft."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from PySide6.QtWidgets import QLineEdit

from tracker.engine.command import AnyCommand
from tracker.errors import RuleError
from tracker.games.apocrypha.commands import Move
from tracker.games.apocrypha.commands.by_hand import SetMark
from tracker.games.apocrypha.commands.fear import FearSpend, InflictStress, Twist, UseAbility
from tracker.games.apocrypha.model.attempt import Consequence, KeywordOf
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign
from tracker.games.apocrypha.model.character import Mark
from tracker.words import shortened
from ui.context.game_context import GameContext
from ui.games.apocrypha.draft import RollDraft
from ui.games.apocrypha.menus.keyword_picker import Picker


class Gestures(Struct, frozen=True, eq=False):
    context: GameContext[ApocryphaCampaign]
    draft: RollDraft
    picker: Picker
    narration: QLineEdit
    """Whatever is typed here goes with the next spend."""

    @property
    def now(self) -> ApocryphaCampaign:
        return self.context.store.now

    def run(self, command: AnyCommand) -> None:
        self.context.store.try_apply(command)

    def narrated(self, command: Callable[..., Move]) -> None:
        if self.context.store.try_apply(command(narration=self.narration.text())):
            self.narration.clear()

    def click_keyword(self, on: KeywordOf) -> None:
        if self.picker.title:
            self.picker.pick(on)
        else:
            self.draft.choose_roller(on.character_id, on.keyword)

    def click_mark(self, on: KeywordOf, mark: Mark, present: bool) -> None:
        if self.picker.title:
            self.picker.pick(on)
        else:
            self.run(SetMark(on, mark, present))

    def spend(self, spend: FearSpend) -> None:
        mark = next((each for each in Mark if FearSpend.on(each) is spend), None)
        if mark is None:
            self.narrated(partial(Twist, spend))
        elif self._affordable(spend.cost, spend.title):
            self.picker.begin(
                spend.title, (mark,), lambda on: self.narrated(partial(InflictStress, on[0], mark))
            )

    def use_ability(self, combatant_id: int, index: int, recover: str | None = None) -> None:
        ability = self.now.running.combatant(combatant_id).block.abilities[index]
        title = shortened(ability.title)
        if self._affordable(ability.cost, title, combatant_id):
            use = partial(UseAbility, combatant_id, index, recover_keyword=recover)
            self.picker.begin(
                title,
                ability.marks,
                lambda on: self.narrated(partial(use, on)),
                ability.marks_on_everyone,
            )

    def add_consequence(self, mark: Mark) -> None:
        def add(picked: tuple[KeywordOf, ...]) -> None:
            consequences = (*self.draft.attempt.consequences, Consequence(on=picked[0], mark=mark))
            self.draft.choose(consequences=tuple(dict.fromkeys(consequences)))

        self.picker.begin("Consequence", (mark,), add)

    def _affordable(self, cost: int, title: str, user_id: int | None = None) -> bool:
        """Refuses before any keyword is picked, rather than after."""
        try:
            if user_id:
                self.now.standing_combatant(user_id, "use abilities")
            self.now.paying(cost, title)
        except RuleError as refusal:
            self.context.footer.refuse(str(refusal))
            return False
        return True
