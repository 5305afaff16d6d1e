"""Only what has changed is painted again, and that must never leave anything stale on screen."""

from random import Random

import pytest
from PySide6.QtCore import QEvent, QObject, QVariantAnimation
from PySide6.QtGui import QImage

from tests.support.gm import settle
from tests.support.random_play import dice_of, random_move
from tests.support.tv import add_picture
from tracker.commands.combatants import AddCombatants
from tracker.commands.counters import SetCounter
from tracker.commands.portraits import SetPortrait
from tracker.games import GAMES, load_game
from tracker.model.picture import Portrait
from tracker.model.portrait_owner import owner_of
from ui.display.placement import IN_A_WINDOW
from ui.display.preview import Preview
from ui.paint.picture_cache import picture_cache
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


def settle_with_pictures():
    for _ in range(2):
        settle()
        picture_cache().wait()
    settle()


def assert_nothing_stale(display):
    tv, anew = display.window, Preview(display.window)
    on_screen = pixels(tv.screen().grabWindow(tv.winId()))
    assert worst_difference(on_screen, pixels(tv.grab())) < 8
    anew.resize(display.preview.size())
    assert worst_difference(pixels(display.preview.grab()), pixels(anew.grab())) < 8


def test_a_late_portrait_is_painted_without_the_rest_of_the_tv(gm, tmp_path):
    display, face = gm.workspace.display, add_picture(gm, tmp_path, "face")
    display.placement.open(IN_A_WINDOW)
    settle_with_pictures()
    area = PaintedArea(tv := display.window)
    gm.workspace.store.apply_or_raise(
        SetPortrait(owner_of(gm.now.party[0]), Portrait(file=face.file))
    )
    settle_with_pictures()
    assert 0 < area.pixels < tv.width() * tv.height() / 2
    assert_nothing_stale(display)


def test_the_tv_is_not_painted_again_for_a_picture_that_only_the_gm_sees(gm, tmp_path):
    gm.workspace.display.placement.open(IN_A_WINDOW)
    settle_with_pictures()
    area, held = PaintedArea(gm.workspace.display.window), picture_cache().bytes_held
    add_picture(gm, tmp_path, "letter")
    gm.press("Ctrl+G")
    settle_with_pictures()
    assert picture_cache().bytes_held > held
    assert area.pixels == 0


def test_a_picture_comes_and_goes_without_a_trace(gm, tmp_path):
    add_picture(gm, tmp_path, "letter")
    gm.workspace.display.placement.open(IN_A_WINDOW)
    for line in "fear 1", "show letter", "say Read it", "show off":
        gm.line(line)
        settle_with_pictures()
        assert_nothing_stale(gm.workspace.display)


def test_the_shade_on_a_backdrop_follows_the_heading(gm, tmp_path):
    display = gm.workspace.display
    add_picture(gm, tmp_path, "sky", "white", "white")
    gm.line("backdrop sky")
    display.placement.open(IN_A_WINDOW)
    settle_with_pictures()
    assert display.window.stage.view.backdrop
    for number in range(6):
        gm.line(f"clock 4 The tide comes in at door {number}")
        settle_with_pictures()
        assert_nothing_stale(display)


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
