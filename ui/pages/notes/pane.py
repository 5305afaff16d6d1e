"""Shows the notes of a scene, an encounter or the campaign, and edits them in place."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QShowEvent, QTextCursor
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
from ui.paint.card_view import CardView
from ui.widgets.inputs import Paragraphs
from ui.widgets.labels import button, heading, label
from ui.widgets.layouts import column, row

_ANY_HEIGHT = 16_777_215
_MARKS = "> read aloud   ·   - [ ] check box   ·   [[Name]]   ·   `roll 2d6`"


class _Editor(Paragraphs):
    left = Signal()
    escaped = Signal()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() is not Qt.FocusReason.PopupFocusReason:
            self.left.emit()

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
        self.editor = _Editor("Notes in Markdown", placeholder="The players never see these.")
        self.editor.setMaximumHeight(_ANY_HEIGHT)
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
        self._empty = label("Nothing yet. The players never see these.", "muted", wrap=True)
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
            self._load(notes_of(self._store.now, self._key))
            self.editor.show()
        self.editor.setFocus()
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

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
        if self.editor.isHidden() or self.editor.document().isModified():
            return
        with suppress(RuleError):  # what they belong to is gone
            notes = notes_of(self._store.now, self._edited)
            if notes != self.editor.toPlainText().strip():
                self._load(notes)

    def _load(self, notes: str) -> None:
        self.editor.setPlainText(notes)
        self.editor.moveCursor(QTextCursor.MoveOperation.End)

    def _save(self) -> bool:
        document = self.editor.document()
        if not document.isModified():
            return True
        document.setModified(False)  # saving calls back into this pane
        saved = self._store.try_apply(WriteNotes(self._edited, self.editor.toPlainText()))
        document.setModified(not saved)
        return saved

    def _leave_editor(self) -> None:
        """Going to another program, to copy from it, saves without closing the editor."""
        if self._save() and self.isActiveWindow():
            self.editor.hide()
            self._refresh()

    def _finish(self) -> bool:
        if not self._save():
            return False
        if self.editor.hasFocus():
            self._context.focus_page()
        self.editor.hide()
        self._refresh()
        return True

    def _refresh(self) -> None:
        if not self.isVisible() or self._key not in self._keys:
            return
        editing, blocks = not self.editor.isHidden(), self._blocks()
        self.view.show_cards(blocks)
        self.view.setVisible(not editing)
        self.view.setEnabled(bool(blocks))  # when empty, it would be an invisible tab stop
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
