"""All that carries a meaning can be made out, in both themes."""

import re
from random import Random

import pytest
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication

from tests.support.contrast import FOR_ICONS, FOR_TEXT, contrast, too_faint
from tests.support.gm import settle
from tests.support.random_play import dice_of, random_move
from tracker.games import GAMES, load_game
from ui import theme
from ui.paint.canvas import Canvas
from ui.paint.card_view import CardView
from ui.theme import Ink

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


def faint_in(gm):
    settle()
    sketches = [each.sketch for each in gm.window.findChildren(Canvas) if each.isVisible()]
    for view in filter(CardView.isVisible, gm.window.findChildren(CardView)):
        sketches += [view.sketch(view.cards.index(row)) for row in range(view.cards.rowCount())]
    assert sketches
    return {fault for s in sketches for on in (Ink.INK, Ink.PANEL) for fault in too_faint(s, on)}


def test_text_reaches_wcag_aa_on_every_plain_ground():
    ratios = {(a.name, b.name): contrast(a.color(), b.color()) for a, b in PAIRS}
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < FOR_TEXT} == {}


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
    store, faults = gm.workspace.store, faint_in(gm)
    store.dice = dice_of(chance)
    for _ in range(6):
        store.try_apply(random_move(game, store.now, chance))
        faults |= faint_in(gm)
    for key in "Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+O":
        gm.press(key)
        faults |= faint_in(gm)
    assert faults == set()


def test_so_does_a_roll_in_hand_and_a_keyword_being_picked(gm):
    character = gm.now.party[0]
    foe = next(each for each in gm.now.combatants if not each.block.pooled)
    gm.click(f"{character.name}: {character.keywords[0].name}")
    gm.click(f"{gm.now.running.label(foe)}: {foe.block.keywords[0].name}")
    gm.type("91")
    faults = faint_in(gm)
    gm.type("2")
    faults |= faint_in(gm)
    gm.click("Deep stress")
    assert gm.workspace.table.picker.title
    assert faults | faint_in(gm) == set()
