"""What the stage makes of backdrops, portraits and a shown picture, by its pixels."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QImage, QPainter

from tests.support.contrast import contrast
from tests.ui.display.test_stage import inked, view
from tracker.engine.public_view import PublicCombatant, PublicTurns, TurnState
from tracker.model.picture import Portrait
from ui import theme
from ui.display.stage import Stage
from ui.paint.picture_cache import picture_cache
from ui.paint.strokes import Lettering

SCREEN = QSize(1280, 720)
FILE = "0123456789abcdef.png"


@pytest.fixture
def store_picture(qapp, tmp_path):
    def store(color, size=(160, 90)):
        picture = QImage(*size, QImage.Format.Format_RGB32)
        picture.fill(QColor(color))
        picture.save(str(tmp_path / FILE))

    picture_cache().use_folder(tmp_path)
    yield store
    picture_cache().use_folder(None)


def painted(stage):
    image = QImage(SCREEN, QImage.Format.Format_RGB32)
    for _ in "asking for the pictures", "with them":
        with QPainter(image) as painter:
            stage.paint(painter)
        picture_cache().wait()
    return image


@pytest.mark.parametrize("color", ["white", "yellow", "magenta"])
@pytest.mark.parametrize("words", ["", "The bell tolls, and the water stops rising."])
def test_all_text_has_aa_contrast_over_any_picture(store_picture, monkeypatch, color, words):
    store_picture(color)
    queen = PublicCombatant(
        "Queen", state="Strained", alarming=True, details=("Crown",), major=True
    )
    plain = view(4, 3, 1, 2)
    shown = replace(
        plain,
        backdrop=FILE,
        said=words,
        combatants=(replace(queen, portrait=Portrait(file=FILE)), *plain.combatants),
        turns=PublicTurns("Round 1", (("Hero 0", TurnState.ACTING), ("Queen", TurnState.WAITING))),
    )
    stage = Stage(shown, SCREEN)
    monkeypatch.setattr(Lettering, "paint", lambda *_: None)
    behind = painted(stage)
    with theme.dark():
        for text in (each for layer in stage.layers for each in layer.texts if each.text):
            box = inked(text).toRect()
            middle = box.center().x()
            for x, y in (middle, box.top()), (middle, box.bottom()), box.center().toTuple():
                assert contrast(text.ink.color(), behind.pixelColor(x, y)) >= 4.5, text.text


def test_the_backdrop_is_undimmed_away_from_the_words(store_picture):
    store_picture("#e0a050")
    image = painted(Stage(replace(view(3, 3, 1, 1), backdrop=FILE), SCREEN))
    assert image.pixelColor(200, 420) == QColor("#e0a050")


@pytest.mark.parametrize("caption", ["", "The harbour master"])
def test_a_shown_picture_is_whole_and_bright(store_picture, caption):
    store_picture("#f4ecd8", (300, 600))
    image = painted(Stage(replace(view(3, 3, 1, 1), picture=FILE, said=caption), SCREEN))
    paper = QColor("#f4ecd8")
    across = sum(image.pixelColor(x, 300) == paper for x in range(SCREEN.width()))
    down = sum(image.pixelColor(500, y) == paper for y in range(SCREEN.height()))
    assert down > 0.85 * SCREEN.height()
    assert down / across == pytest.approx(2, abs=0.02)
