"""Takes down what the footer says or asks about a draft, once the draft has moved on."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from tracker.engine.command import AnyCommand
from ui.context.game_context import AnyContext
from ui.play.dice_entry import DiceEntry


class DraftPrompts(QObject):
    def __init__(
        self, context: AnyContext, dice: DiceEntry, drafted: Callable[[], AnyCommand | None]
    ) -> None:
        super().__init__(dice)
        self._footer, self._dice, self._drafted = context.footer, dice, drafted
        self._said: tuple[str, object] | None = None
        self._asked: tuple[Callable[[str], object], AnyCommand] | None = None
        context.store.refused.connect(self._note)
        dice.changed.connect(self._take_down)

    def ask(self, question: str, answered: Callable[[str], object]) -> None:
        drafted = self._drafted()
        self._asked = (answered, drafted) if drafted else None
        self._footer.ask(question, answered)

    @property
    def _progress(self) -> object:
        return self._drafted(), len(self._dice.thrown)

    def _note(self, refusal: str) -> None:
        self._said = (refusal, self._progress) if self._drafted() else None

    def _take_down(self) -> None:
        if self._said and self._said[1] != self._progress:
            if self._footer.message.text() == self._said[0]:
                self._footer.say("")
            self._said = None
        if self._asked and self._asked[1] != self._drafted():
            self._footer.withdraw(self._asked[0])
            self._asked = None
