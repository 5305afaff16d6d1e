"""The dice of a drafted action, entered one at a time as its rules ask for them."""

from collections.abc import Callable
from itertools import takewhile
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from tracker.dice.rolling import Die, NeedsDice
from tracker.engine.command import AnyCommand, Applied
from tracker.errors import RuleError
from ui.context.store import Store
from ui.play.face_entry import FaceEntry


class DiceEntry(QObject):
    changed = Signal()

    def __init__(self, store: Store[Any], drafted: Callable[[], AnyCommand | None]) -> None:
        super().__init__(store)
        self._store = store
        self._drafted = drafted
        self._face_entry = FaceEntry(0)
        self.thrown: list[tuple[Die, int]] = []
        self.preview: Applied[Any] | NeedsDice | RuleError | None = None

    @property
    def command(self) -> AnyCommand | None:
        """The drafted command, with the faces entered so far."""
        faces = tuple(face for _, face in self.thrown)
        drafted = self._drafted()
        return drafted and replace(drafted, faces=faces)

    @property
    def awaited(self) -> tuple[Die, ...]:
        return self.preview.dice if isinstance(self.preview, NeedsDice) else ()

    @property
    def prompted(self) -> tuple[Die, ...]:
        """The awaited dice that typed faces go to, in order."""
        if self.awaited and self.awaited[0].automatic:
            return tuple(takewhile(lambda die: die.automatic, self.awaited))
        return tuple(die for die in self.awaited if not die.automatic)

    @property
    def typing(self) -> int | None:
        """Digits that may yet grow into a larger face."""
        return self._face_entry.waiting

    def put(self, face: int) -> None:
        if not self.awaited:
            return
        die = self.awaited[0]
        if die.least <= face <= die.most:
            self.thrown.append((die, face))
            if die.automatic:  # the GM is rolling these by hand, so the next face is theirs too
                self._await_next_die()
            else:
                self.roll_automatic()
        else:
            self._store.refuse(f"The {die.purpose} shows {die.least} to {die.most}, not {face}.")
            self._await_next_die()

    def type_digit(self, digit: int) -> None:
        if not self.awaited:
            return
        if self.typing is not None and self.typing * 10 + digit > self.awaited[0].most:
            # The digit belongs to the next die, which may be of another size.
            settled = len(self.thrown)
            self.settle()
            if len(self.thrown) == settled or not self.awaited:
                return
        for face in self._face_entry.type(digit):
            self.put(face)
        self.changed.emit()

    def settle(self) -> None:
        for face in self._face_entry.settle():
            self.put(face)

    def roll_the_rest(self) -> None:
        self.settle()
        self._roll_while(automatic_only=False)

    def roll_automatic(self) -> None:
        """Rolls automatic dice, stopping at the first that the GM must enter."""
        self._roll_while(automatic_only=True)

    def take_back(self, place: int | None = None) -> None:
        """Removes the last digit or die, or all the dice from index `place` on."""
        if place is not None:
            del self.thrown[place:]
        elif self.typing is None:
            del self.thrown[-1:]
        self._await_next_die()

    def _roll_while(self, automatic_only: bool) -> None:
        self._update_preview()
        while self.awaited and (self.awaited[0].automatic or not automatic_only):
            self.thrown.append((self.awaited[0], self._store.dice(self.awaited[0])))
            self._update_preview()
        self._await_next_die()

    def replay(self, new_roller: bool = False) -> None:
        """After the action or the campaign has changed, keeps the dice that are still asked for.

        A `new_roller` takes over any dice of the right size.
        """
        earlier, self.thrown = self.thrown, []
        for die, face in earlier:
            self._update_preview()
            asked = self.awaited[0] if self.awaited else None
            if not asked or not (asked.notation == die.notation if new_roller else asked == die):
                break
            self.thrown.append((asked, face))
        self._await_next_die()

    def _await_next_die(self) -> None:
        self._update_preview()
        self._face_entry = FaceEntry(self.awaited[0].most if self.awaited else 0)
        self.changed.emit()

    def _update_preview(self) -> None:
        try:
            self.preview = self._store.timeline.preview(self.command) if self.command else None
        except RuleError as refusal:
            self.preview = refusal
