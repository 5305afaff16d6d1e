"""Decides which big moment is on the players' screen, and for how long."""

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal

from tracker.engine.moments import Moment, moments_between
from tracker.engine.public_view import PublicView

MOST_WAITING = 3
"""Beyond this the oldest are dropped, so that the screen never runs far behind the table."""
LONGEST_QUOTED = 160

_SHORTEST_MS, _LONGEST_MS, _MS_A_LETTER = 3_500, 9_000, 40


class _Waiting(Struct, frozen=True):
    moment: Moment
    before: PublicView
    begun: bool
    quoted: str = ""

    def holds_in(self, view: PublicView) -> bool:
        return self.moment in moments_between(self.before, view, self.begun)


class MomentQueue(QObject):
    """A moment lasts only while it is true, so an undo, a strike, a hiding or a mask ends it."""

    passed = Signal()
    """The current moment has had its time."""

    def __init__(self, view: PublicView, parent: QObject) -> None:
        super().__init__(parent)
        self._view = view
        self._waiting: list[_Waiting] = []
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self._pass)

    @property
    def current(self) -> Moment | None:
        if not self._waiting:
            return None
        first = self._waiting[0]
        return replace(first.moment, line=first.quoted or first.moment.line)

    def follow(self, view: PublicView, news: bool, begun: bool) -> None:
        """Without `news`, as after an undo, moments can end but none begins."""
        before, self._view = self._view, view
        if view == before:
            return
        waiting = [each for each in self._waiting if each.holds_in(view)]
        if _shown_in(view) != _shown_in(before):
            waiting = _under_what_is_shown(waiting, view)
        if news:
            waiting += [_Waiting(e, before, begun) for e in moments_between(before, view, begun)]
        self._set(waiting[-MOST_WAITING:])

    def clear(self) -> None:
        self._set([])

    def _pass(self) -> None:
        self._set(self._waiting[1:])
        self.passed.emit()

    def _set(self, waiting: list[_Waiting]) -> None:
        was, self._waiting = self._waiting[:1], waiting
        if not (moment := self.current):
            self.timer.stop()
        elif waiting[:1] != was or not self.timer.isActive():
            reading = _MS_A_LETTER * len(moment.title + moment.line)
            self.timer.start(min(_SHORTEST_MS + reading, _LONGEST_MS))


def _shown_in(view: PublicView) -> tuple[str, str, str]:
    return view.said, view.picture, view.recap


def _under_what_is_shown(waiting: list[_Waiting], view: PublicView) -> list[_Waiting]:
    """What the GM shows never waits for a card. A short line goes on a card that has a face."""
    if not any(_shown_in(view)):
        return [replace(each, quoted="") for each in waiting]
    fits = 0 < len(view.said) <= LONGEST_QUOTED and not view.picture
    return [replace(each, quoted=view.said) for each in waiting[:1] if fits and each.moment.faces]
