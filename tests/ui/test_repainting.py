"""Only what has changed is painted again, and that must never leave anything stale on screen."""

from random import Random

import pytest
from PySide6.QtCore import QEvent, QObject, QVariantAnimation
from PySide6.QtGui import QImage

from tests.support.gm import settle
from tests.support.random_play import dice_of, random_move
from tracker.commands.combatants import AddCombatants
from tracker.commands.counters import SetCounter
from tracker.games import GAMES, load_game
from ui.display.placement import IN_A_WINDOW
from ui.display.preview import Preview
from ui.paint.sketch import Sketch


def pixels(picture):
    return picture.toImage().convertToFormat(QImage.Format.Format_RGB32)


def worst_difference(one, other):
    pairs = zip(bytes(one.constBits()), bytes(other.constBits()), strict=True)
    return 0 if one == other else max(abs(a - b) for a, b in pairs)


@pytest.mark.parametrize("game", [*map(load_game, GAMES)], ids=GAMES)
def test_the_screen_is_what_a_whole_repaint_would_give(launch, game):
    gm, chance = launch(game.sample()), Random(3)
    store, display = gm.workspace.store, gm.workspace.display
    store.dice = dice_of(chance)
    for _ in range(25):
        command = random_move(game, store.now, chance)
        store.try_apply(command)
        store.file.flush()
        settle()
        on_screen = pixels(gm.window.screen().grabWindow(gm.window.winId()))
        assert worst_difference(on_screen, pixels(gm.window.grab())) < 8, command
        for view in gm.workspace.page.party.view, gm.workspace.page.encounter.view:
            for row, card in enumerate(view.cards.cards):
                afresh = Sketch(view.card_width)
                card.draw(afresh)
                assert view.sketch(view.cards.index(row)).strokes == afresh.strokes, command
        anew = Preview(display.window)
        anew.resize(display.preview.size())
        assert worst_difference(pixels(display.preview.grab()), pixels(anew.grab())) < 8, command


@pytest.mark.parametrize("game", [*map(load_game, GAMES)], ids=GAMES)
def test_the_tv_is_what_a_whole_repaint_would_give(launch, game):
    gm, chance = launch(game.sample()), Random(4)
    store, display = gm.workspace.store, gm.workspace.display
    store.dice, tv = dice_of(chance), display.window
    display.placement.open(IN_A_WINDOW)
    for _ in range(20):
        command = random_move(game, store.now, chance)
        store.try_apply(command)
        display.covers.skip()
        for moment in 60, 260, tv.entrance.duration():  # low, too high, and in its place
            if tv.entrance.state() is QVariantAnimation.State.Running:
                tv.entrance.setCurrentTime(moment)
            settle()
        on_screen = pixels(tv.screen().grabWindow(tv.winId()))
        assert worst_difference(on_screen, pixels(tv.grab())) < 8, command


class PaintedArea(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.pixels = 0
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.pixels += sum(each.width() * each.height() for each in event.region())
        return False


def test_one_counter_repaints_little_of_its_card_and_of_the_tv(gm):
    gm.workspace.display.placement.open(IN_A_WINDOW)
    settle()
    widgets = gm.workspace.display.window, gm.workspace.page.party.view.viewport()
    areas = [*map(PaintedArea, widgets)]
    gm.workspace.store.try_apply(SetCounter(gm.now.party[0].id, "hope", 4))
    settle()
    for widget, area in zip(widgets, areas, strict=True):
        assert 0 < area.pixels < widget.width() * widget.height() / 20


def test_a_card_is_not_drawn_until_it_is_scrolled_to(gm):
    view = gm.workspace.page.encounter.view
    major = next(each for each in gm.now.library if not each.pooled)
    gm.workspace.store.try_apply(AddCombatants(major.id, 40))
    settle()
    assert len(view._sketches) < 12
    bar = view.verticalScrollBar()
    while bar.value() < bar.maximum():
        bar.setValue(bar.maximum())
        settle()
    last = view.cards.index(view.cards.rowCount() - 1)
    assert view.viewport().rect().contains(view.visualRect(last).center())
    assert view.visualRect(last).height() == round(view.sketch(last).height) + view.gap
