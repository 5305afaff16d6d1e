"""The quick line in the window: it completes as the GM types, and previews what Enter will do."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tracker.engine.timeline import Request
from tracker.errors import RuleError
from tracker.model.receipt import Receipt
from tracker.words import listed, shortened, words_of
from ui import theme
from ui.context.foresight import foreseen
from ui.context.game_context import AnyContext
from ui.context.game_editors import GameEditors
from ui.paint import parts
from ui.paint.canvas import Canvas
from ui.paint.sketch import RIGHT, Sketch
from ui.theme import TONES, Ink
from ui.widgets.actions import Action, Items, flattened
from ui.widgets.labels import announce

if TYPE_CHECKING:
    from tracker.quickline.grammar import Completion

_WIDTH = 600
_ROW = 24
_SHOWN = 7
_TALLEST_PREVIEW = 212


class QuickLine(QObject):
    def __init__(
        self, context: AnyContext, editors: GameEditors, host: QWidget, menu: Callable[[], Items]
    ) -> None:
        super().__init__(host)
        self._store, self._footer, self._line = context.store, context.footer, context.footer.line
        self._context, self._editors, self._menu = context, editors, menu
        self._completions: list[Completion] = []
        self._chosen: int | None = None
        self._refused = False
        self.preview: Receipt | str = ""
        self.panel = Canvas("Quick line preview", self._draw, grows=True)
        self.panel.setParent(host)
        self.panel.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.panel.hide()
        self._line.installEventFilter(self)
        self._line.textChanged.connect(self._read)
        self._store.changed.connect(self._read)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        match event.type():
            case QEvent.Type.FocusIn:
                self._footer.say("")
                self.panel.show()
                self.panel.raise_()
                self._read()
            case QEvent.Type.FocusOut:
                self.panel.hide()
            case QEvent.Type.KeyPress if isinstance(event, QKeyEvent):
                return self._key(event.key())
        return False

    def _key(self, key: int) -> bool:
        entered = key in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if key == Qt.Key.Key_Escape or (entered and not self._line.text() and self._chosen is None):
            self._leave()
        elif key in (Qt.Key.Key_Down, Qt.Key.Key_Up) and self._completions:
            step, start = (1, -1) if key == Qt.Key.Key_Down else (-1, 0)
            here = start if self._chosen is None else self._chosen
            self._chosen = (here + step) % len(self._completions)
            announce(self._line, self._completions[self._chosen].option)
            self._show()
        elif self._chosen is not None and (entered or key == Qt.Key.Key_Tab):
            self._line.setText(self._completions[self._chosen].line)
        elif key == Qt.Key.Key_Tab and self._completions and self._line.text():
            self._line.setText(self._completions[0].line)
        elif entered:
            self._enter()
        else:
            return False
        return True

    def _leave(self) -> None:
        self._footer.leave()
        self._line.clear()

    def _enter(self) -> None:
        try:
            meaning = self._meaning()
            if isinstance(meaning, Action):
                self._leave()
                meaning.run()
            else:
                self._store.apply_or_raise(meaning)
                self._leave()
        except RuleError as refusal:
            self.preview, self._refused = str(refusal), True
            announce(self._line, self.preview)
            self._show()

    def _meaning(self) -> Request | Action:
        from tracker.quickline.adding import UnknownAdversary
        from tracker.quickline.grammar import Unclaimed

        try:
            return self._store.game.grammar.parse(self._store.now, self._line.text())
        except RuleError as refusal:
            actions, typed = self._actions(), words_of(self._line.text())
            whole = [each for each in actions if words_of(each.title) == typed]
            if isinstance(refusal, UnknownAdversary) and not whole:
                title = f'Not in the library. Enter improvises "{shortened(refusal.name)}"…'
                return Action(
                    title, partial(self._improvise, refusal.name, refusal.count, refusal.hidden)
                )
            # A title may begin with a verb, as Light theme does, but must then be typed whole.
            unclaimed = isinstance(refusal, Unclaimed)
            if not (actions if unclaimed else whole and len(typed) > 1):
                raise
        if len(whole or actions) > 1:
            raise RuleError(f"That could be {listed((each.title for each in actions), 'or')}.")
        return (whole or actions)[0]

    def _improvise(self, name: str, count: int, hidden: bool) -> None:
        from ui.pages.sheets.add_combatants import AddSheet

        sheet = AddSheet(self._context, self._editors)
        sheet.offer_to_improvise(name, count, hidden)
        self._context.show_table()
        self._context.drawer.open(sheet)

    def _actions(self) -> list[Action]:
        from tracker.quickline.tokens import fit

        typed = words_of(self._line.text()[:200])
        usable = (each for each in flattened(self._menu()) if each.enabled)
        return [each for each in usable if typed and fit(typed, each.title)]

    def _read(self) -> None:
        if self.panel.isHidden():
            return
        text = self._line.text()
        self._completions = self._store.game.grammar.complete(self._store.now, text)
        self._chosen, self._refused = None, False
        try:
            self.preview = self._foresee() if text.strip() else "Tab completes, and Enter does it."
        except RuleError as refusal:
            self.preview = str(refusal)
        self._show()

    def _foresee(self) -> Receipt:
        meaning = self._meaning()
        if isinstance(meaning, Action):
            return Receipt(title=meaning.title)
        return foreseen(self._store.timeline, meaning, "Enter")

    def _show(self) -> None:
        self.panel.setFixedWidth(min(_WIDTH, self._footer.width() - 20))
        self.panel.redraw()
        self.panel.move(10, self._footer.y() - self.panel.height() - 2)

    def _draw(self, sketch: Sketch) -> None:
        top, width = 8.0, sketch.width - 28
        shown = max(1, min(_SHOWN, (self._footer.y() - _TALLEST_PREVIEW) // _ROW))
        first = max(0, (self._chosen or 0) - shown + 1)
        for place, completion in list(enumerate(self._completions))[first : first + shown]:
            line = QRectF(14, top, width, _ROW)
            area = line.adjusted(-8, 0, 8, 0)
            if place == self._chosen:
                parts.highlight(sketch, area)
            sketch.text(line, completion.option)
            sketch.text(line, completion.hint, theme.SMALL, Ink.MUTED, RIGHT)
            sketch.region(area, completion.option, partial(self._line.setText, completion.line))
            top += _ROW
        if self._completions:
            sketch.box(QRectF(1, top + 4, sketch.width - 2, 1), Ink.LINE, radius=0)
            top += 12
        if isinstance(self.preview, Receipt):
            headline, ink = self.preview.headline, TONES[self.preview.tone]
            top += sketch.paragraph(QRectF(14, top, width, 0), headline, theme.STRONG, ink, 2)
            rest, ink = "\n".join(self.preview.lines), Ink.MUTED
        else:
            rest, ink = self.preview, Ink.STRESS if self._refused else Ink.MUTED
        top += sketch.paragraph(QRectF(14, top, width, 0), rest, ink=ink, most_lines=8)
        sketch.close_card(top + 10, Ink.SELECTION)
