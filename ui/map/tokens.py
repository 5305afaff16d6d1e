"""Paints a token, for the GM and for the TV. Each state differs in shape as well as in colour."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen, QPolygonF

from tracker.engine.public_view import PublicToken
from ui import theme
from ui.paint.pictures import paint_portrait
from ui.theme import Ink

OVERHANG = 0.12
"""How far a token may reach past its squares, as a part of one square's side."""

_SIDE = 100
"""A token is drawn at this size, and scaled."""
_FACE = QRectF(9, 9, 82, 82)
_MIDDLE = _FACE.center()
_BADGE = theme.Type(34, bold=True)
_INITIAL = theme.Type(25, bold=True)
_MOST_CONDITIONS = 3
_FLED = "retreated", "fled", "left"
_HIDING = "hiding"


def paint_token(
    painter: QPainter, square: QRectF, token: PublicToken, unseen: bool = False, letter: str = ""
) -> None:
    """`square` is its top left one. The GM's map also has the `unseen`, with a `letter` each."""
    tag = letter or str(token.number or "")
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(square.topLeft())
    painter.scale(*[square.width() * token.size / _SIDE] * 2)
    # It lies on any picture, so it has the same colours in both themes, inside a dark edge.
    with theme.dark():
        _paint_face(painter, token, unseen, token.mark.removesuffix(tag) or token.mark)
        if token.out:
            _paint_fate(painter, token.status)
        # A large token's marks are hardly larger than a small one's.
        side = _SIDE * token.size**0.6
        painter.scale(_SIDE / side, _SIDE / side)
        if not token.out:
            _paint_harm(painter, side, token, beside_a_tag=bool(tag))
            _paint_conditions(painter, side, token.conditions)
        if tag:
            _paint_tag(painter, side, tag, Ink.MUTED if token.out else _ink(token, unseen))
    painter.restore()


def _ink(token: PublicToken, unseen: bool) -> Ink:
    return Ink.FEAR if unseen else Ink.HOPE if token.friendly else Ink.STRESS


def _paint_face(painter: QPainter, token: PublicToken, unseen: bool, letters: str) -> None:
    ink, gone = _ink(token, unseen), token.out and token.status in (*_FLED, _HIDING)
    ring = QPainterPath()
    ring.addEllipse(_FACE)
    if not (token.friendly or token.out or unseen):
        _cased(painter, _spikes(), ink, 1, filled=True)
    if token.acting:
        halo = QPainterPath()
        halo.addEllipse(_FACE.adjusted(-8, -8, 8, 8))
        _cased(painter, halo, Ink.SELECTION, 9 / token.size**0.6)
    painter.fillPath(ring, Ink.INK.color(0.35 if gone else 1))
    opacity = 0.4 if token.out else 0.75 if unseen else 1
    paint_portrait(painter, _FACE, token.portrait, token.name, opacity, letters)
    width = (4 if token.out else 7) / token.size**0.6
    _cased(painter, ring, Ink.MUTED if token.out else ink, width, dashed=unseen or gone)


def _spikes() -> QPainterPath:
    """Four points tell a foe from a friend where colour cannot."""
    path = QPainterPath()
    for x, y in (-1, -1), (1, -1), (1, 1), (-1, 1):
        corners = (41, 41), (37, 19), (19, 37), (41, 41)
        path.addPolygon(QPolygonF([_MIDDLE + QPointF(x * a, y * b) for a, b in corners]))
    return path


def _paint_fate(painter: QPainter, status: str) -> None:
    """A cross for the dead, a flag for surrender, arrows for flight, and else a bar."""
    if status == "dead":
        _cased(painter, _lines([(28, 28), (72, 72)], [(72, 28), (28, 72)]), Ink.STRESS, 11)
    elif status == "surrendered":
        flag = _lines([(37, 78), (37, 24), (75, 39), (37, 54)])
        _cased(painter, flag, Ink.TEXT, 7, filled=True)
    elif status in _FLED:
        arrows = _lines([(30, 30), (48, 50), (30, 70)], [(54, 30), (72, 50), (54, 70)])
        _cased(painter, arrows, Ink.TEXT, 9)
    elif status != _HIDING:  # a hider has only its faded face and its dashed ring
        _cased(painter, _lines([(26, 50), (74, 50)]), Ink.TEXT, 11)


def _paint_harm(painter: QPainter, side: float, token: PublicToken, beside_a_tag: bool) -> None:
    if token.harm:
        bar = QRectF(6, side - 15, side - (46 if beside_a_tag else 12), 19)
        _rounded(painter, bar, Ink.INK)
        left = bar.adjusted(4, 4, -4, -4)
        _rounded(painter, left, Ink.EDGE)
        _rounded(painter, left.adjusted(2, 2, -2, -2), Ink.INK, radius=4)
        left.setWidth(left.width() * (1 - min(token.harm, 1)))
        _rounded(painter, left, Ink.TEXT)
    elif token.hurt:
        drop = QPainterPath(QPointF(15, side - 42))
        drop.cubicTo(QPointF(46, side + 10), QPointF(-16, side + 10), QPointF(15, side - 42))
        _cased(painter, drop, Ink.STRESS, 3, filled=True)


def _paint_conditions(painter: QPainter, side: float, conditions: Sequence[str]) -> None:
    initials = [each[:1].upper() for each in conditions]
    if len(initials) > _MOST_CONDITIONS:
        initials[_MOST_CONDITIONS - 1 :] = "+"
    for place, initial in enumerate(initials):
        box = QRectF(side - 30 - 33 * place, -8, 36, 36)
        _label(painter, box, initial, _INITIAL, Ink.FEAR, radius=8)


def _paint_tag(painter: QPainter, side: float, tag: str, ink: Ink) -> None:
    width = max(50, _BADGE.width(tag) + 18)
    _label(painter, QRectF(side + 10 - width, side - 40, width, 50), tag, _BADGE, ink, radius=25)


def _label(
    painter: QPainter, box: QRectF, text: str, style: theme.Type, ink: Ink, radius: float
) -> None:
    _rounded(painter, box, Ink.INK, radius)
    _rounded(painter, box.adjusted(3, 3, -3, -3), ink, radius - 3)
    painter.setFont(style.font)
    painter.setPen(Ink.INK.color())
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)


def _rounded(painter: QPainter, box: QRectF, ink: Ink, radius: float = 6) -> None:
    path = QPainterPath()
    path.addRoundedRect(box, radius, radius)
    painter.fillPath(path, ink.color())


def _lines(*runs: list[tuple[float, float]]) -> QPainterPath:
    path = QPainterPath()
    for run in runs:
        path.addPolygon(QPolygonF([QPointF(*each) for each in run]))
    return path


def _cased(
    painter: QPainter,
    path: QPainterPath,
    ink: Ink,
    width: float,
    dashed: bool = False,
    filled: bool = False,
) -> None:
    ends = Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    painter.strokePath(path, QPen(Ink.INK.color(0.85), width + 5, Qt.PenStyle.SolidLine, *ends))
    if filled:
        painter.fillPath(path, ink.color())
    pen = QPen(ink.color(), width, Qt.PenStyle.SolidLine, *ends)
    if dashed:
        pen.setDashPattern([1.5, 2.6])
    painter.strokePath(path, pen)
