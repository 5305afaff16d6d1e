"""The sheet on which a map is prepared, out of the players' sight."""

from collections.abc import Callable, Hashable
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QEvent, QRectF
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QResizeEvent
from PySide6.QtWidgets import QFrame

from tracker.commands.maps import map_to_change
from tracker.engine.map_places import MapKey, MapPlace, place_name
from tracker.errors import RuleError
from tracker.model.grid import square_name
from ui import theme
from ui.context.drawer import Sheet
from ui.context.game_context import AnyContext
from ui.map.actions import keyed_actions
from ui.map.editor import MapEditor
from ui.map.items import TokenLook
from ui.map.roster import InAdvance
from ui.map.tokens import paint_token
from ui.paint import parts
from ui.paint.card_view import CardView
from ui.paint.sketch import RIGHT, Sketch
from ui.theme import Ink
from ui.widgets.actions import Items
from ui.widgets.labels import heading, label
from ui.widgets.layouts import column, holding, row

_LIST_WIDTH = 250
_ROOM_FOR_THE_LIST = 700
_ROOM_FOR_DONE = 420
_ROW = 34


class _TokenRow(Struct, frozen=True):
    look: TokenLook
    held: bool
    click: Callable[[], object]
    menu: Callable[[], Items]

    @property
    def key(self) -> Hashable:
        return self.look.key

    @property
    def title(self) -> str:
        return self.look.label

    def draw(self, sketch: Sketch) -> None:
        look, line = self.look, QRectF(0, 0, sketch.width, _ROW)
        if self.held:
            parts.highlight(sketch, line)
        sketch.strokes.append(self)
        where = square_name(look.square) if look.placed else "Place"
        ink = Ink.MUTED if look.placed else Ink.SELECTION
        right = 14 + sketch.text(line.adjusted(0, 0, -8, 0), where, theme.SMALL, ink, RIGHT)
        state = ", ".join(filter(None, look.words)).capitalize()
        sketch.text(line.adjusted(40, 0, -right, -13 * bool(state)), look.label)
        sketch.text(line.adjusted(40, 16, -right, 0), state, theme.SMALL, Ink.MUTED)
        menu = self.menu if look.placed else None
        sketch.region(line, f"Place {look.label}", self.click, menu, look.label)
        sketch.height = _ROW

    def paint(self, painter: QPainter) -> None:
        look, side = self.look, 28 / self.look.token.size
        paint_token(painter, QRectF(4, 2, side, side), look.token, look.unseen, look.tag)


class MapSheet(Sheet):
    preferred_width = 4000

    def __init__(self, context: AnyContext, of: MapKey) -> None:
        name = place_name(context.store.now, of)
        super().__init__(name if of.place is MapPlace.KEPT else f"The map of {name}")
        self._store, self._of = context.store, of
        self.editor = MapEditor(context, InAdvance(context, of))
        self.list = CardView("Who starts where", gap=1)
        advice = label("Click a name, then its square.", "muted", theme.SMALL, wrap=True)
        self._side = holding(column(heading("Who starts where"), advice, (self.list, 1), gap=4))
        self._side.setFixedWidth(_LIST_WIDTH)
        middle = column(row(self.editor.tools, None), (self.editor, 1), gap=6)
        self.set_body(row((middle, 1), self._side), scrolls=False)
        self._done = self.offer("Done", lambda: None)
        context.store.changed.connect(self._refresh)
        context.footer.left.connect(self.setFocus)
        self.editor.changed.connect(self._follow_the_hand)
        self._refresh()

    def event(self, event: QEvent) -> bool:
        """The map's own shortcuts work here, and none of the table's."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            own = (QKeySequence(key) for each in keyed_actions(None) for key in each.keys)
            if QKeySequence(event.keyCombination()) in own:
                return QFrame.event(self, event)
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.editor.key(event):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._done.setVisible(self.height() >= _ROOM_FOR_DONE)  # Close does the same
        self._show_list()

    def _refresh(self) -> None:
        try:
            drawn = map_to_change(self._store.now, self._of)
        except RuleError:  # an undo has taken away what it belongs to
            self.leave()
        else:
            self.editor.show_map(drawn)
            self._show_list()

    def _show_list(self) -> None:
        """In a narrow window, the menu of a square places them."""
        editor, held = self.editor, self.editor.moving.in_hand
        looks = editor.view.map_scene.looks
        self.list.show_cards(
            [
                _TokenRow(e, e is held, partial(self._take, e), partial(editor.roster.menu, e))
                for e in looks
            ]
        )
        self._side.setVisible(bool(looks) and self.width() >= _ROOM_FOR_THE_LIST)

    def _follow_the_hand(self) -> None:
        self._show_list()
        if who := self.editor.moving.in_hand:
            row = self.editor.view.map_scene.looks.index(who)
            self.list.scrollTo(self.list.cards.index(row))

    def _take(self, who: TokenLook) -> None:
        self.editor.take(self.editor.moving)
        self.editor.moving.hold(who)
        if self.list.hasFocus():
            self.editor.view.setFocus()
