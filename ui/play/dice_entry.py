"""The dice of a drafted action, entered one at a time as its rules ask for them."""

from collections.abc import Callable
from itertools import takewhile
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from tracker.dice.rolling import Die, NeedsDice
from tracker.engine.command import AnyCommand, Applied
from tracker.errors import RuleError
from tracker.words import capitalized
from ui.context.store import Store
from ui.keymap import ActionId
from ui.play.face_entry import FaceEntry


class DiceEntry(QObject):
    changed = Signal()

    def __init__(self, store: Store[Any], drafted: Callable[[], AnyCommand | None]) -> None:
        super().__init__(store)
        self._store = store
        self._drafted = drafted
        self._face_entry = FaceEntry(0)
        self.thrown: list[tuple[Die, int]] = []
        self._ahead: dict[int, int] = {}
        """The faces of foes' dice that were rolled before their turn, by place."""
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
        return tuple(die for die in self._unrolled if not die.automatic)

    @property
    def known_and_awaited(self) -> list[tuple[Die, int | None]]:
        later = enumerate(self.awaited, start=len(self.thrown))
        return [*self.thrown, *((die, self._ahead.get(place)) for place, die in later)]

    @property
    def rolled_next(self) -> tuple[Die, ...]:
        """What `roll_one_side` begins with: the foes' dice while any wait, or else the players'."""
        typed = self.prompted
        return tuple(die for die in typed if not die.for_player) or typed

    @property
    def prompt(self) -> str:
        """Asks for the first awaited die."""
        die = self.awaited[0]
        asked = f"{capitalized(die.roller) or 'The GM'} rolls {die.notation} ({die.reason})."
        if die.automatic:
            return f"{asked} Press Enter, and the app rolls it."
        if die not in self.rolled_next:
            return f"{asked} Type it. {ActionId.ROLL.key} rolls the foes' dice."
        return f"{asked} Type it, or press {ActionId.ROLL.key} to roll."

    @property
    def _unrolled(self) -> list[Die]:
        return [die for die, face in self.known_and_awaited if face is None]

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
        self._roll_while(lambda die: True)

    def roll_one_side(self) -> None:
        """Never rolls a player's die along with a foe's, unless one of them is automatic."""
        self.settle()
        players = {die.roller for die in self.rolled_next if die.for_player}
        if players:
            self._roll_while(
                lambda die: die.automatic or (die.for_player and die.roller in players)
            )
            return
        for place, die in enumerate(self.awaited, start=len(self.thrown)):
            if not die.for_player and place not in self._ahead:
                self._ahead[place] = self._store.dice(die)
        self._roll_while(lambda die: die.automatic or not die.for_player)

    def roll_automatic(self) -> None:
        """Rolls automatic dice, stopping at the first that the GM must enter."""
        self._roll_while(lambda die: die.automatic)

    def take_back(self, place: int | None = None) -> None:
        """Removes the last digit or die, or all the dice from index `place` on."""
        if place is not None:
            del self.thrown[place:]
            self._ahead.clear()
        elif self.typing is None:
            del self.thrown[-1:]
            self._ahead.clear()
        self._await_next_die()

    def _roll_while(self, wanted: Callable[[Die], bool]) -> None:
        self._update_preview()
        while self.awaited and wanted(self.awaited[0]):
            self.thrown.append((self.awaited[0], self._store.dice(self.awaited[0])))
            self._update_preview()
        self._await_next_die()

    def replay(self, new_roller: bool = False) -> None:
        """After the action or the campaign has changed, keeps the dice that are still asked for.

        A `new_roller` takes over any dice of the right size.
        """
        earlier, self.thrown = self.thrown, []
        self._ahead.clear()
        for die, face in earlier:
            self._update_preview()
            asked = self.awaited[0] if self.awaited else None
            if not asked or not _is_the_same(asked, die, new_roller):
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
        if self.awaited and (face := self._ahead.pop(len(self.thrown), None)) is not None:
            self.thrown.append((self.awaited[0], face))
            self._update_preview()


def _is_the_same(asked: Die, thrown: Die, new_roller: bool) -> bool:
    if new_roller:
        return asked.notation == thrown.notation
    return replace(asked, automatic=thrown.automatic) == thrown
