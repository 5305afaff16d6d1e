"""The map as the GM sees it: ground, tokens, and the reach, path and sight of one of them."""

from PySide6.QtCore import QObject, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsScene

from tracker.engine.public_view import PublicToken
from tracker.games.ogre_dust.commands.moving import Paths, routes
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.model.encounter import Side
from tracker.games.ogre_dust.model.map import BattleMap
from tracker.games.ogre_dust.model.roster import OgreParticipant
from tracker.games.ogre_dust.model.terrain import Square, column_name, distance, square_name
from tracker.games.ogre_dust.public_view import GROUNDS, on_the_map
from tracker.games.ogre_dust.rules.token_marks import marks
from tracker.model.participant import participants_of
from tracker.words import counted
from ui import theme
from ui.display.map import paint_ground
from ui.map.items import SIDE, Look, TokenItem, corners, covering, rect_of, through
from ui.theme import Ink

_MARGIN = 20
_CENTRED = Qt.AlignmentFlag.AlignCenter


class MapScene(QGraphicsScene):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.board = BattleMap()
        self.tokens: dict[int, TokenItem] = {}
        self.on_square: dict[Square, OgreParticipant] = {}
        self.reach: Paths = {}
        self._origin: Square | None = None
        self._reach = self._layer(0)
        self._selected, self._pressing, self._path, self._sight = (self._layer(2) for _ in range(4))
        self._stroke, self._cursor = self._layer(4), self._layer(4)

    def show_board(self, board: BattleMap) -> None:
        if (board.rows, board.patches) != (self.board.rows, self.board.patches):
            self.invalidate(self.sceneRect(), QGraphicsScene.SceneLayer.BackgroundLayer)
        self.board = board
        whole = QRectF(0, 0, board.size[0] * SIDE, board.size[1] * SIDE)
        self.setSceneRect(whole.adjusted(-_MARGIN, -_MARGIN, 5, 5))

    def show_tokens(self, campaign: OgreCampaign) -> None:
        present = [each for each in participants_of(campaign) if on_the_map(campaign, each)]
        for gone in self.tokens.keys() - {each.id for each in present}:
            self.removeItem(self.tokens.pop(gone))
        names = [
            (w.creature.name, campaign.running.tag(w.combatant) if w.combatant else "")
            for w in present
        ]
        self.on_square = {}
        for who, mark in zip(present, marks(names), strict=True):
            if square := self.board.square_of(who.id):
                self._show_token(campaign, who, square, mark)

    def show_reach(self, campaign: OgreCampaign, who: OgreParticipant | None) -> None:
        self._origin = campaign.square(who) if who else None
        active = who if who and not campaign.absence(who) else None
        self.reach = routes(campaign, active, active.creature.movement) if active else {}
        pressing = filter(None, map(campaign.square, campaign.pressing(active) if active else ()))
        _draw(self._reach, covering(self.reach, 1.5), fill=Ink.TEXT)
        _draw(self._selected, covering(filter(None, [self._origin])), line=Ink.SELECTION)
        _draw(self._pressing, covering(pressing), line=Ink.STRESS, dashed=True)

    def show_way(self, square: Square | None, sighting: bool) -> str:
        """Draws the path or the line of sight to a square, and says the same in words."""
        origin, ground = self._origin, self.board.ground
        path, sight, blocked = QPainterPath(), QPainterPath(), None
        words = self.describe(square) if square and square in ground else []
        if words and origin and square and square != origin:
            blocked = ground.obstruction(origin, square)
            if sighting:
                sight = through([origin, square])
                sight.addPath(covering(filter(None, [blocked]), 4))
                words += ["adjacent"] * (distance(origin, square) == 1)
            elif steps := self.reach.get(square):
                path = through([origin, *steps])
                path.addPath(covering([square], 4))
                words.append(counted(len(steps), "step"))
            else:
                path = covering([square], 4)
                words.append("out of reach")
            words.append(f"sight stopped at {square_name(blocked)}" if blocked else "in sight")
        _draw(self._path, path, line=Ink.SELECTION if square in self.reach else Ink.STRESS)
        _draw(self._sight, sight, line=Ink.STRESS if blocked else Ink.TEXT, dashed=bool(blocked))
        return " · ".join(words)

    def show_stroke(self, squares: list[Square]) -> None:
        _draw(self._stroke, covering(squares, 2), fill=Ink.SELECTION, line=Ink.SELECTION)

    def show_cursor(self, square: Square | None) -> None:
        _draw(self._cursor, corners(square) if square else QPainterPath(), line=Ink.TEXT)

    def describe(self, square: Square) -> list[str]:
        """Its name and ground, and then whoever is on it."""
        ground = f"{square_name(square)} {self.board.ground[square]}"
        if patch := next((each for each in self.board.patches if each.square == square), None):
            ground += f" for {counted(patch.rounds, 'round')}"
        if not (who := self.on_square.get(square)):
            return [ground]
        words = ground, who.label, who.creature.state.lower(), "hidden" if who.hidden else ""
        return list(filter(None, words))

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.fillRect(rect, Ink.INK.color())
        paint_ground(
            [[GROUNDS[sign] for sign in row] for row in self.board.ground.rows], SIDE, painter
        )
        painter.setFont(theme.BODY.font)
        painter.setPen(Ink.MUTED.color())
        width, height = self.board.size
        for x in range(width):
            painter.drawText(QRectF(x * SIDE, -_MARGIN, SIDE, _MARGIN), _CENTRED, column_name(x))
        for y in range(height):
            painter.drawText(
                QRectF(-_MARGIN - 2, y * SIDE, _MARGIN + 2, SIDE), _CENTRED, str(y + 1)
            )
        painter.setPen(Ink.TEXT.color())
        for patch in self.board.patches:
            corner = rect_of(patch.square).adjusted(0, 0, -2, 0)
            painter.drawText(corner, Qt.AlignmentFlag.AlignRight, str(patch.rounds))

    def _show_token(
        self, campaign: OgreCampaign, who: OgreParticipant, square: Square, mark: str
    ) -> None:
        if who.id not in self.tokens:
            self.tokens[who.id] = TokenItem()
            self.addItem(self.tokens[who.id])
        acting = bool(campaign.order and campaign.order.acting == who.id)
        out, creature = bool(campaign.absence(who)), who.creature
        piece = PublicToken(*square, mark, campaign.side(who) is Side.PARTY, acting, out)
        self.tokens[who.id].show_as(
            Look(piece, who.hidden, creature.life, creature.meat + creature.bone)
        )
        if not out or square not in self.on_square:
            self.on_square[square] = who

    def _layer(self, height: int) -> QGraphicsPathItem:
        item = self.addPath(QPainterPath())
        item.setZValue(height)
        return item


def _draw(
    item: QGraphicsPathItem,
    path: QPainterPath,
    fill: Ink | None = None,
    line: Ink | None = None,
    dashed: bool = False,
) -> None:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    item.setPen(QPen(line.color(), 2.5, style) if line else QPen(Qt.PenStyle.NoPen))
    item.setBrush(QBrush(fill.color(0.1)) if fill else QBrush())
    item.setPath(path)
