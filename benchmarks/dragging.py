"""A frame of dragging or uncovering on a 6144x3456 picture, with 40 tokens and the TV on."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import cycle, islice, pairwise, product
from random import Random
from statistics import median, quantiles

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from benchmarks.campaigns import noisy_jpeg
from benchmarks.measuring import Row
from benchmarks.reference import Reference, reference_table
from benchmarks.window import open_campaign, rest, settle, turn_the_tv_on
from tracker.commands.combatants import AddCombatants
from tracker.engine.timeline import Timeline
from tracker.formats.map_file import NewMap, map_of_picture
from tracker.formats.picture_file import picture_from
from tracker.games import load_game
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.model.area import Area
from tracker.model.grid import Square
from tracker.model.map import BattleMap, MapToken
from tracker.model.participant import participants_of
from tracker.storage.pictures import keep_picture
from ui.app.workspace import Workspace
from ui.map.view import GestureView
from ui.paint.picture_cache import picture_cache

_PIXELS, _SQUARES, _TOKENS = (6144, 3456), (48, 27), 40
_START, _BARE_GROUND = (20, 13), (19, 12)
_FRAMES, _DROPS = 60, 12
_ROOMS = [*product(range(26, 44, 3), (4, 13))]
_BUTTON = Qt.MouseButton.LeftButton


def measure() -> Iterator[Row]:
    new = _picture()
    with (
        reference_table() as reference,
        open_campaign(load_game("ogre-dust"), _crowded(new.map)) as workspace,
    ):
        keep_picture(workspace.store.file.path, new.picture)
        picture_cache().retry()
        turn_the_tv_on(workspace)
        editor = workspace.page.map.panel
        for name, tool, brush, zoom, start in (
            ("Dragging a token", editor.moving, 0, 1.0, _START),
            ("Uncovering a rectangle", editor.fog, 0, 1.0, _START),
            ("Uncovering by brush", editor.fog, 3, 1.0, _START),
            ("Dragging a token, zoomed in", editor.moving, 0, 2.0, _START),
            ("Panning, zoomed in", editor.moving, 0, 1.0, _BARE_GROUND),
        ):
            editor.fog.brush = brush
            editor.take(tool)
            editor.view.zoom(zoom)
            rest(workspace)
            frames = _drag(reference, editor.view, editor.view.point_of(start))
            yield Row(f"{name}, 95th percentile", quantiles(frames, n=20)[-1], "times", most=2)
        editor.view.fit()
        board = editor.view.map_scene.map
        ends = _START, board.free_square((16, 15), [each.square for each in board.tokens])
        for name, tool, gestures in (
            ("a token", editor.moving, pairwise(islice(cycle(ends), _DROPS + 1))),
            ("the fog", editor.fog, ((room, room) for room in _ROOMS)),
        ):
            editor.take(tool)
            taken = _let_go(reference, workspace, gestures)
            yield Row(f"Letting go of {name}, to both screens repainted", taken, "times")
        yield Row("Repaint of the reference table", median(reference.repaints), "ms")


def _picture() -> NewMap:
    return map_of_picture(picture_from(noisy_jpeg(_PIXELS), "Cave", "Cave"), _SQUARES, "Cave")


def _crowded(board: BattleMap) -> OgreCampaign:
    """The sample fight. A third of the ground is terrain, and the right half is under fog."""
    chance, timeline = Random(0), Timeline(load_game("ogre-dust").sample())
    timeline.run(
        AddCombatants(timeline.now.library[0].id, _TOKENS - len(participants_of(timeline.now)))
    )
    campaign: OgreCampaign = timeline.now
    columns, rows = _SQUARES
    board = board.but(
        rows=["".join(chance.choices("......~:#", k=columns)) for _ in range(rows)],
        fog=Area.between((columns // 2, 0), (columns - 1, rows - 1)),
    )
    squares = [_START]
    while len(squares) < _TOKENS:
        near = chance.randrange(columns), chance.randrange(rows)
        squares.append(board.free_square(near, [*squares, _BARE_GROUND]))
    placed = zip(participants_of(campaign), squares, strict=True)
    return campaign.with_fight(
        map=board.but(tokens=[MapToken(id=w.id, square=s) for w, s in placed])
    )


def _frame(event: Callable[[], None]) -> None:
    event()
    settle()


def _drag(reference: Reference, view: GestureView, start: QPoint) -> list[float]:
    """From each mouse event to the repainted window. Every one lands on another square."""
    surface, side = view.viewport(), view.point_of((1, 0)).x() - view.point_of((0, 0)).x()
    QTest.mousePress(surface, _BUTTON, pos=start)
    frames: list[float] = []
    for step in range(_FRAMES):
        point = start + QPoint(abs(step % 28 - 14) - 3, abs(step % 10 - 5) - 3) * side
        move = partial(QTest.mouseMove, surface, point)
        frames += filter(None, [reference.ratio(partial(_frame, move))])
    view.cancel()
    QTest.mouseRelease(surface, _BUTTON, pos=start)
    return frames


def _let_go(
    reference: Reference, workspace: Workspace, gestures: Iterable[tuple[Square, Square]]
) -> float:
    """The median of the command itself, with the cards, the log and the TV that follow it."""
    view, ratios = workspace.page.map.panel.view, list[float]()
    for start, end in gestures:
        before, point = workspace.store.now, view.point_of(end)
        QTest.mousePress(view.viewport(), _BUTTON, pos=view.point_of(start))
        QTest.mouseMove(view.viewport(), point)
        rest(workspace)
        release = partial(QTest.mouseRelease, view.viewport(), _BUTTON, pos=point)
        ratios += filter(None, [reference.ratio(partial(_frame, release))])
        assert workspace.store.now is not before
    return median(ratios or [float("nan")])
