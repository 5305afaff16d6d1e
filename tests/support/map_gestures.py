"""A GM's hand on the map, and a map of our own drawing to use it on."""

import json
from base64 import b64encode
from functools import cache
from io import BytesIO

from PIL import Image, ImageDraw
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.support.gm import drop, settle
from tracker.model.grid import between, square_name, square_named
from tracker.model.participant import participants_of
from ui.map.geometry import position_of

SHIFT = Qt.KeyboardModifier.ShiftModifier
SIZE = 20, 12
ROOMS = {"hall": (1, 1, 8, 8), "passage": (8, 4, 12, 6), "vault": (12, 1, 19, 11)}
"""Left, top, right and bottom. A door closes each end of the passage."""
_FLOORS = "#9a8866", "#857556", "#6f8078"


@cache
def mill_picture(pixels=20):
    image = Image.new("RGB", (SIZE[0] * pixels, SIZE[1] * pixels), "#1b1a18")
    for box, floor in zip(ROOMS.values(), _FLOORS, strict=True):
        corners = [each * pixels for each in box]
        ImageDraw.Draw(image).rectangle(corners, floor, "#4d473e", pixels // 8)
    content = BytesIO()
    image.save(content, "png")
    return content.getvalue()


def mill_file(folder, pixels=20):
    def points(*corners):
        return [{"x": x, "y": y} for x, y in corners]

    walls = [
        points((8, 4), (8, 1), (1, 1), (1, 8), (8, 8), (8, 6), (12, 6), (12, 11), (19, 11)),
        points((19, 11), (19, 1), (12, 1), (12, 4), (8, 4)),
    ]
    file = {
        "format": 0.3,
        "resolution": {"map_size": points(SIZE)[0], "pixels_per_grid": pixels},
        "line_of_sight": walls,
        "portals": [{"bounds": points((x, 4), (x, 6))} for x in (8, 12)],
        "image": b64encode(mill_picture(pixels)).decode(),
    }
    (path := folder / "Mill.dd2vtt").write_text(json.dumps(file), encoding="utf-8")
    return path


def bring_in_the_mill(gm, folder, pixels=20):
    """It is kept, and the sheet that offers it is left open."""
    drop(gm, mill_file(folder, pixels))
    wait_for(lambda: gm.now.maps)


def wait_for(condition):
    """A file is read in the background if the machine is busy."""
    for _ in range(500):
        if condition():
            return settle()
        QTest.qWait(20)
    raise AssertionError("it never happened")


def editor(gm):
    return gm.workspace.page.map.in_sight


def caption(gm):
    return editor(gm).caption.text()


def where(gm, label):
    who = next(each for each in participants_of(gm.now) if each.label == label)
    square = gm.now.map.square_of(who.id)
    return square and square_name(square)


def uncovered(battle_map):
    squares = between((0, 0), (battle_map.size[0] - 1, battle_map.size[1] - 1))
    return {square_name(each) for each in squares if each not in battle_map.fog}


def rectangle(one, other):
    return set(map(square_name, between(square_named(one), square_named(other))))


def position(gm, square):
    """Of a square by its name, or of a point."""
    view = editor(gm).view
    if isinstance(square, str):
        return view.viewport().mapTo(gm.window, view.point_of(square_named(square)))
    return view.viewport().mapTo(gm.window, view.mapFromScene(position_of(square)))


def drag(gm, *squares, modifier=Qt.KeyboardModifier.NoModifier, button=Qt.MouseButton.LeftButton):
    """With one square, it is a click."""
    settle()
    window, (first, *rest) = gm.window.windowHandle(), [position(gm, each) for each in squares]
    gm.inputs += 1
    QTest.mousePress(window, button, modifier, first)
    for each in rest:
        QTest.mouseMove(window, each)
    QTest.mouseRelease(window, button, modifier, rest[-1] if rest else first)
    settle()


def open_menu(gm, square):
    drag(gm, square, button=Qt.MouseButton.RightButton)


def hover(gm, square):
    QTest.mouseMove(gm.window.windowHandle(), position(gm, square))
    settle()
    return caption(gm)


def tv(gm):
    """What the players' window has been given, once it has painted that."""
    window = gm.workspace.display.window
    assert window.isVisible()
    window.grab()
    return window.stage.view
