"""All that carries a meaning can be made out, in both themes."""

import re
from random import Random

import pytest
from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QToolButton

from tests.support.clipping import sketches_in
from tests.support.contrast import FOR_ICONS, FOR_TEXT, contrast, faint_in, too_faint
from tests.support.gm import settle
from tests.support.random_play import dice_of, random_move
from tracker.games import GAMES, load_game
from ui import theme
from ui.display.ground import BRIGHTEST
from ui.display.stage import Stage
from ui.paint.die_shapes import die_outline
from ui.paint.sketch import Sketch
from ui.theme import Ink
from ui.widgets.inputs import Choice, Number, Paragraphs
from ui.widgets.line_input import LineInput

GROUNDS = Ink.INK, Ink.PANEL, Ink.CARD
ACCENTS = Ink.HOPE, Ink.FEAR, Ink.STRESS, Ink.SELECTION
PAIRS = [
    *((ink, ground) for ink in (Ink.TEXT, Ink.MUTED, Ink.FAINT, *ACCENTS) for ground in GROUNDS),
    *((ink, Ink.BUTTON) for ink in (Ink.TEXT, Ink.MUTED, *ACCENTS)),
    *((Ink.INK, accent) for accent in ACCENTS),
    (Ink.TEXT, Ink.LINE),
]


@pytest.fixture(params=[False, True], ids=["dark", "light"])
def either_theme(request):
    theme.apply_theme(light=request.param)
    yield
    theme.apply_theme(light=False)


pytestmark = pytest.mark.usefixtures("either_theme")


def faint_for(gm):
    settle()
    assert sketches_in(gm.window)
    return faint_in(gm.window)


def faint_on_the_tv(gm):
    """On the brightest ground that the TV leaves under anything."""
    store = gm.workspace.store
    stage = Stage(store.game.public_view(store.now), QSize(1280, 720))
    with theme.dark():
        return {
            f"TV: {fault}" for each in stage.layers for fault in too_faint(each, BRIGHTEST, 1.5)
        }


def test_text_reaches_wcag_aa_on_every_plain_ground():
    ratios = {(a.name, b.name): contrast(a.color(), b.color()) for a, b in PAIRS}
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < FOR_TEXT} == {}


def test_a_mark_is_too_faint_unless_its_outline_or_its_fill_stands_out():
    sketch, bar = Sketch(100), QRectF(0, 0, 90, 8)
    sketch.box(bar, Ink.FAINT, opacity=0.27)
    sketch.shape(die_outline(8, QRectF(0, 20, 20, 20)), line=Ink.LINE)
    sketch.box(bar.translated(0, 50), Ink.FAINT, Ink.EDGE, opacity=0.27)
    faults = too_faint(sketch, Ink.CARD.color())
    assert [each.split(":")[0] for each in faults] == ["a mark of 90x8", "a mark of 21x21"]


def test_the_border_of_a_field_stands_out(qtbot):
    fields = LineInput("Name"), Paragraphs("Notes"), Number("Size", 1, 0, 9), Choice("", {"": 0}, 0)
    for field in fields:
        qtbot.addWidget(field)
        image = field.grab().toImage()
        border = image.pixelColor(image.width() // 2, 0)
        assert min(contrast(border, each.color()) for each in GROUNDS) >= FOR_ICONS, field


def test_the_black_arrows_of_a_file_dialog_stand_out(qtbot, tmp_path):
    dialog = QFileDialog(directory=str(tmp_path))
    dialog.setOption(QFileDialog.Option.DontUseNativeDialog)
    qtbot.addWidget(dialog)
    dialog.show()
    picture = dialog.grab().toImage()
    buttons = [each for each in dialog.findChildren(QToolButton) if each.isEnabled()]
    assert buttons
    for each in buttons:
        ground = picture.pixelColor(each.mapTo(dialog, QPoint(2, each.height() // 2)))
        assert contrast(ground, QColor("black")) >= FOR_ICONS, each.toolTip()


def test_a_menu_marks_the_entry_that_the_keyboard_is_on(gm):
    gm.click("Campaign menu")
    menu = QApplication.activePopupWidget()
    QTest.keyClick(menu, Qt.Key.Key_Down)
    entry = menu.grab(menu.actionGeometry(menu.activeAction())).toImage()
    assert contrast(entry.pixelColor(entry.width() // 2, 0), Ink.CARD.color()) >= FOR_ICONS


def test_the_arrows_and_the_menu_icon_stand_out_from_their_controls():
    arrows = set(re.findall(r"(?:up|down)-\w+\.svg", QApplication.instance().styleSheet()))
    assert len(arrows) == 2
    grounds = {"menu.svg": [Ink.PANEL]} | dict.fromkeys(arrows, (*GROUNDS, Ink.BUTTON, Ink.LINE))
    for name, inks in grounds.items():
        stroke = QColor(re.search(r'stroke="(#\w+)"', (theme.ICONS / name).read_text())[1])
        assert min(contrast(stroke, each.color()) for each in inks) >= FOR_ICONS, name


@pytest.mark.parametrize("game", [*map(load_game, GAMES)], ids=GAMES)
def test_what_is_painted_in_play_stands_out_from_what_lies_under_it(launch, game):
    gm, chance = launch(game.sample()), Random(3)
    store, faults = gm.workspace.store, faint_for(gm)
    store.dice = dice_of(chance)
    for _ in range(6):
        store.try_apply(random_move(game, store.now, chance))
        faults |= faint_for(gm) | faint_on_the_tv(gm)
    for key in "Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+O":
        gm.press(key)
        faults |= faint_for(gm)
    assert faults == set()


def test_so_does_a_roll_in_hand_and_a_keyword_being_picked(gm):
    character = gm.now.party[0]
    foe = next(each for each in gm.now.combatants if not each.block.pooled)
    gm.click(f"{character.name}: {character.keywords[0].name}")
    gm.click(f"{gm.now.running.label(foe)}: {foe.block.keywords[0].name}")
    gm.type("91")
    faults = faint_for(gm)
    gm.type("2")
    faults |= faint_for(gm)
    gm.click("Deep stress")
    assert gm.workspace.table.picker.title
    assert faults | faint_for(gm) == set()
