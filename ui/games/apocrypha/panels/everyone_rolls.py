"""Steps the tray through the characters present. Each makes an ordinary roll."""

from PySide6.QtCore import QObject, Signal

from tracker.games.apocrypha.commands.group_roll import tally
from tracker.games.apocrypha.model.attempt import Situation
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign
from tracker.games.apocrypha.model.character import Character
from tracker.games.apocrypha.rules.outcome import Outcome
from tracker.model.receipt import struck_ids
from ui.context.store import Store
from ui.games.apocrypha.draft import RollDraft

_OUTCOMES = {each.title: each for each in Outcome}


class EveryoneRolls(QObject):
    changed = Signal()

    def __init__(self, store: Store[ApocryphaCampaign], draft: RollDraft) -> None:
        super().__init__(store)
        self._store, self._draft = store, draft
        self._first_entry: int | None = None
        """Where in the log it began. None while it is not running."""
        self._rolls_before = 0
        self._rollers: dict[int, int] = {}
        """Who made each roll, by its serial number."""
        store.changed.connect(self._follow_play)

    @property
    def running(self) -> bool:
        return self._first_entry is not None

    @property
    def waiting(self) -> list[Character]:
        party = self._store.now.party if self.running else ()
        return [each for each in party if each.id not in self._rollers.values()]

    @property
    def progress(self) -> str:
        """The tally is read from the log, so that it follows undo and corrections."""
        if not self.running:
            return ""
        log = self._store.timeline.log[self._first_entry :]
        struck = struck_ids(log)
        titles = (each.receipt.title for each in log if each.id not in struck)
        so_far = tally([_OUTCOMES[each] for each in titles if each in _OUTCOMES])
        if not (waiting := self.waiting):
            return f"Everyone has rolled: {so_far}."
        return f"Everyone rolls: {so_far + ', ' if self._rollers else ''}{len(waiting)} to go."

    def begin(self) -> None:
        self._first_entry, self._rollers = len(self._store.timeline.log), {}
        self._rolls_before = self._store.now.rolls_made
        if self._draft.attempt.situation is Situation.AGAINST:
            self._draft.choose(situation=Situation.REACTING, target_keyword=None)
        self._call_the_next()

    def stop(self) -> None:
        self._first_entry = None
        self.changed.emit()

    def _follow_play(self) -> None:
        if self._first_entry is None:
            return
        now = self._store.now
        rollers = {serial: who for serial, who in self._rollers.items() if serial <= now.rolls_made}
        if now.last_roll and now.rolls_made > self._rolls_before:
            rollers[now.rolls_made] = now.last_roll.attempt.roller_id
        one_too_many = not self.waiting and len(rollers) > len(self._rollers)
        if one_too_many or len(self._store.timeline.log) < self._first_entry:
            self.stop()
        elif rollers != self._rollers or self._draft.preview is None:
            self._rollers = rollers
            self._call_the_next()
        else:
            self.changed.emit()

    def _call_the_next(self) -> None:
        if waiting := self.waiting:
            self._draft.choose_roller(waiting[0].id, None)
        self.changed.emit()
