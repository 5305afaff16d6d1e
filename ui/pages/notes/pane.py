"""Shows the notes of a scene, an encounter or the campaign, and edits them in place."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QShowEvent, QTextCursor
from PySide6.QtWidgets import QFrame, QSizePolicy

from tracker.commands.notes import WriteNotes
from tracker.errors import RuleError
from tracker.formats.note_blocks import blocks_of
from tracker.model.notes import notes_of
from tracker.model.story import ItemKey, ItemKind
from ui import theme
from ui.context.game_context import AnyContext
from ui.context.game_editors import GameEditors
from ui.pages.notes.actions import NoteActions
from ui.pages.notes.cards import NoteCard
from ui.pages.saved_text import SavedText
from ui.paint.card_view import CardView
from ui.widgets.labels import button, heading, label
from ui.widgets.layouts import column, row

_MARKS = "> read aloud   ·   - [ ] check box   ·   [[Name]]   ·   `roll 2d6`"


class _Editor(SavedText):
    escaped = Signal()

    def load(self, text: str) -> None:
        super().load(text)
        self.moveCursor(QTextCursor.MoveOperation.End)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()
        else:
            super().keyPressEvent(event)


class NotesPane(QFrame):
    def __init__(self, context: AnyContext, editors: GameEditors) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._context, self._store, self._editors = context, context.store, editors
        self._keys: Sequence[ItemKey | None] = ()
        self._key: ItemKey | None = None
        self._edited: ItemKey | None = None
        """Whose notes the editor holds. It stays open on them for as long as they are refused."""
        self._revision = 0
        self.view = CardView("Notes", gap=6)
        self.view.viewport().installEventFilter(self)
        self.editor = _Editor(
            self._store,
            lambda text: WriteNotes(self._edited, text),
            "Notes in Markdown",
            "The players never see these.",
        )
        self.editor.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.editor.hide()
        self.editor.left.connect(self._leave_editor)
        self.editor.escaped.connect(self._finish)
        self._tabs = {
            kind: button((kind or "campaign").title(), partial(self._choose, kind), "quiet")
            for kind in (ItemKind.ENCOUNTER, ItemKind.SCENE, None)
        }
        for tab in self._tabs.values():
            tab.setCheckable(True)
            tab.hide()  # or they would widen a page on which this pane has yet to be shown
            tab.setAccessibleName(f"{tab.text()} notes")
        self._edit = button("Edit", self.edit, "quiet")
        self._edit.setAccessibleName("Edit the notes")
        self._done = button("Done", self._finish, "quiet", "Esc")
        self._empty = label("Click to write. The players never see these.", "muted", wrap=True)
        self._marks = label(_MARKS, "muted", theme.SMALL, wrap=True)
        top = row(heading("Notes"), None, *self._tabs.values(), self._edit, self._done, gap=2)
        body = self._empty, (self.view, 1), (self.editor, 1), self._marks
        self.setLayout(column(top, *body, gap=6, margins=(14, 8, 6, 8)))

    def follow(self, keys: Sequence[ItemKey | None]) -> None:
        """Offers these notes, and turns to the first if they are not the ones it had."""
        if keys != self._keys:
            self._keys = keys
            self._turn_to(keys[0])
        self._revision += 1
        self._catch_up()
        self._refresh()

    def edit(self) -> None:
        if self.editor.isHidden():
            self._edited = self._key
            self.editor.load(notes_of(self._store.now, self._key))
            self.editor.show()
        self.editor.setFocus()
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Empty notes look like a box to type in, and letters typed at them would be shortcuts."""
        if event.button() == Qt.MouseButton.LeftButton and self._empty.isVisible():
            self.edit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A double click edits the notes, unless it is on one of their buttons."""
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonDblClick:
            point = event.position()
            if not any(e.active and e.rect.contains(point) for e in self.view.regions(point)):
                self.edit()
        return False

    def _choose(self, kind: ItemKind | None) -> None:
        self._turn_to(next(each for each in self._keys if (each and each.kind) == kind))
        self._refresh()

    def _turn_to(self, key: ItemKey | None) -> None:
        self._key = key
        self._finish()
        self.view.scrollToTop()
        self._refresh()

    def _catch_up(self) -> None:
        """An import or an undo can change the notes under the editor, which would overwrite it."""
        if not self.editor.isHidden():
            with suppress(RuleError):  # what they belong to is gone
                self.editor.follow(notes_of(self._store.now, self._edited))

    def _leave_editor(self) -> None:
        """Going to another program, to copy from it, saves without closing the editor."""
        if self.isActiveWindow():
            self.editor.hide()
            self._refresh()

    def _finish(self) -> None:
        if self.editor.save():
            if self.editor.hasFocus():
                self._context.focus_page()
            self.editor.hide()
            self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible() or self._key not in self._keys:
            return
        editing, blocks = not self.editor.isHidden(), self._blocks()
        self.view.show_cards(blocks)
        self.view.setVisible(not editing)
        self.view.setEnabled(bool(blocks))  # when empty, it would be an invisible tab stop
        self.view.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not blocks)
        self._empty.setVisible(not (blocks or editing))
        self._marks.setVisible(editing or not blocks)
        self._edit.setVisible(not editing)
        self._done.setVisible(editing)
        kinds = [each and each.kind for each in self._keys]
        for kind, tab in self._tabs.items():
            tab.setVisible(len(kinds) > 1 and kind in kinds)
            tab.setChecked(kind == (self._key and self._key.kind))

    def _blocks(self) -> list[NoteCard]:
        try:
            notes = notes_of(self._store.now, self._key)
        except RuleError:  # what they belong to has just gone, and `follow` is yet to be called
            return []
        actions = NoteActions(self._context, self._editors, self._key)
        return [
            NoteCard(place, block, actions, self._revision)
            for place, block in enumerate(blocks_of(notes))
        ]
