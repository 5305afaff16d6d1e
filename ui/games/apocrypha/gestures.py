"""What a click on a card or a spend means. Each ends in a command, or in a choice for the hand."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from PySide6.QtWidgets import QLineEdit

from tracker.core.errors import RuleError
from tracker.core.words import shortened
from tracker.games.apocrypha.attempt import Consequence, KeywordOf
from tracker.games.apocrypha.campaign import ApocryphaCampaign
from tracker.games.apocrypha.character import Mark
from tracker.games.apocrypha.commands import Move
from tracker.games.apocrypha.commands.by_hand import SetMark
from tracker.games.apocrypha.commands.fear import FearSpend, InflictStress, Twist, UseAbility
from ui.games.apocrypha.hand import Hand
from ui.games.apocrypha.picker import Picker
from ui.shell.desk import Desk


class Gestures(Struct, frozen=True, eq=False):
    desk: Desk[ApocryphaCampaign]
    hand: Hand
    picker: Picker
    narration: QLineEdit
    """Whatever is typed here goes with the next spend."""

    @property
    def now(self) -> ApocryphaCampaign:
        return self.desk.store.now

    def run(self, command: Move) -> None:
        self.desk.store.run(command)

    def narrated(self, command: Callable[..., Move]) -> None:
        if self.desk.store.run(command(narration=self.narration.text())):
            self.narration.clear()

    def click_keyword(self, on: KeywordOf) -> None:
        if self.picker.title:
            self.picker.pick(on)
        else:
            self.hand.choose_roller(on.character_id, on.keyword)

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
            self.picker.begin(title, ability.marks, lambda on: self.narrated(partial(use, on)))

    def add_consequence(self, mark: Mark) -> None:
        def add(picked: tuple[KeywordOf, ...]) -> None:
            consequences = (*self.hand.attempt.consequences, Consequence(on=picked[0], mark=mark))
            self.hand.choose(consequences=tuple(dict.fromkeys(consequences)))

        self.picker.begin("Consequence", (mark,), add)

    def _affordable(self, cost: int, title: str, user_id: int | None = None) -> bool:
        """Refuses before any keyword is picked, rather than after."""
        try:
            if user_id:
                self.now.standing_foe(user_id, "use abilities")
            self.now.paying(cost, title)
        except RuleError as refusal:
            self.desk.footer.refuse(str(refusal))
            return False
        return True
