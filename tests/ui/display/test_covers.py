"""The cards of big moments, the curtain and breaks, worked from the GM's window."""

from datetime import timedelta
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor

from tests.support.contrast import contrast
from tests.support.random_play import AWKWARD_NAMES
from tests.support.tv import TV, add_picture
from tracker.engine.moments import Face, Moment, MomentKind
from tracker.games import load_game
from tracker.model.picture import Portrait
from tracker.storage import catalog
from ui.display.curtain import Curtain
from ui.display.moment_card import MomentCard
from ui.display.moment_queue import MOST_WAITING
from ui.theme import TONES


@pytest.fixture
def gm(launch):
    return launch(catalog.create_sample(load_game("apocrypha")))


@pytest.fixture
def tv(gm):
    return TV(gm)


def test_cards_come_in_turn_while_the_gm_goes_on(gm, tv):
    gm.line("end", "start island")
    assert tv.words.startswith("THE FIGHT BEGINS The Island That Moved Fetch")
    gm.line("odile dc 10 5 6")
    tv.let_a_card_pass()
    assert tv.words == "ENTER Old Gullet"
    tv.let_a_card_pass()
    assert tv.words is None
    assert tv.window.stage.view.announcement


@pytest.mark.parametrize("skip", [lambda gm: gm.press("F4"), lambda gm: gm.click("Skip")])
def test_one_input_skips_them_all(gm, tv, skip):
    gm.line("end", "start island")
    skip(gm)
    assert tv.words is None
    assert not tv.control.covers.skip_button.isVisible()


def test_undo_withdraws_only_its_own_card_and_makes_none(gm, tv):
    gm.line("fate queen dead", "add heron", "undo")
    assert tv.words == "SLAIN The Tallow Queen"
    gm.line("undo")
    assert tv.words is None
    gm.line("redo")
    assert tv.words.startswith("SLAIN")
    gm.line("strike 1", "hide wickhound", "undo")
    assert tv.words is None


def test_a_run_of_moments_leaves_the_screen_only_a_few_behind(gm, tv):
    for name in "abcde":
        gm.line(f"clock 1 Z{name}", f"tick z{name}")
    for _ in range(MOST_WAITING):
        tv.let_a_card_pass()
    assert tv.words is None


def test_they_can_be_turned_off_and_none_waits_for_the_display(gm, tv):
    gm.press("F5")
    gm.line("add heron")
    gm.press("F5")
    assert tv.words is None
    gm.line("add eel")
    gm.menu("Display", "Cards for big moments")
    gm.line("fate queen dead")
    assert tv.words is None


def test_a_short_line_joins_a_card_with_a_face_and_anything_else_ends_it(gm, tv):
    gm.line("add heron", "say Come closer.")
    assert tv.words == "ENTER Widow Heron Come closer."
    gm.line("undo")
    assert tv.words == "ENTER Widow Heron"
    gm.line("show locket")
    assert tv.words is None


def test_a_break_counts_down_on_the_curtain_and_then_rests(gm, tv):
    timeline, countdown = gm.workspace.store.timeline, tv.control.covers.countdown
    start = timeline.clock()

    def after(seconds):
        timeline.clock = lambda: start + timedelta(seconds=seconds)
        countdown.timeout.emit()
        return tv.window.cover.countdown

    timeline.clock = lambda: start
    gm.line("break 10")
    assert (tv.words, tv.window.stage.view) == ("ON A BREAK Wickmarsh 1 0 : 0 0", None)
    assert [after(each) for each in (0, 1, 599)] == ["10:00", "9:59", "0:01"]
    assert countdown.isActive()
    assert after(600) == "Time to play"
    assert not countdown.isActive()
    gm.press("F6")
    assert (tv.words, gm.now.story.break_minutes) == (None, 0)


def test_a_break_outlasts_a_restart(gm, launch):
    gm.menu("Display", "Take a break", "30 minutes")
    path = gm.workspace.store.file.path
    gm.window.close()
    assert 20 * 60 < launch(path).workspace.display.window.cover.seconds_left <= 30 * 60


def test_the_curtain_has_the_campaigns_name_and_backdrop(gm, tv):
    gm.press("F6")
    with_backdrop = tv.pixels()
    assert tv.words == "Wickmarsh"
    gm.menu("Display", "Remove the backdrop")
    assert tv.pixels() != with_backdrop


def covers(name):
    faces = Face(name, Portrait(file="0123456789abcdef.png")), *[Face(name, None)] * 3
    yield from (Curtain(name, "", left) for left in (None, 0, 10_800))
    for count in 0, 1, 4:
        yield MomentCard(Moment(MomentKind.FEAT, name, name, name * 9, faces=faces[:count]), "")


@pytest.mark.layout
@pytest.mark.parametrize("size", [(1280, 720), (1024, 768), (1920, 1080), (3840, 2160)])
@pytest.mark.parametrize("name", ["Wat", "The Brine Warden", "W" * 200, *AWKWARD_NAMES])
def test_any_words_fit_and_can_be_read(size, name):
    for cover in covers(name):
        letters = cover.sketch(QSize(*size)).texts
        areas = [each.covered.adjusted(1, 1, -1, -1) for each in letters]
        assert min(each.style.pixels for each in letters) >= size[1] / 40
        assert all(QRectF(0, 0, *size).contains(each) for each in areas if each.isValid())
        assert not any(a.intersects(b) for a, b in combinations(areas, 2))


@pytest.mark.parametrize("colour", ["white", "lime", "darkorange"])
def test_words_reach_aa_over_a_bright_backdrop_which_keeps_its_hue(gm, tv, tmp_path, colour):
    add_picture(gm, tmp_path, "sky", colour, colour)
    gm.line("backdrop sky", "clock 1 Zenith", "tick zenith")
    lowest = round(tv.window.cover.sketch(tv.window.stage.size).height)
    ground = tv.pixels().pixelColor(2, lowest - 1)
    assert min(contrast(ink.color(), ground) for ink in TONES.values()) >= 4.5
    assert ground.hue() == pytest.approx(QColor(colour).hue(), abs=2)


def test_a_complications_words_go_up_only_while_the_gm_chooses(gm, tv):
    gm.line("complication Zyzzyva wakes")
    assert "Zyzzyva" not in repr((tv.window.stage.view, tv.words))
    gm.press("Ctrl+Z")
    gm.click("Show a complication's words on the display")
    gm.fill("Narration", "The vat tips")
    gm.click("Complication")
    assert tv.words == "FEAR IS SPENT Complication The vat tips"


def test_a_title_leaves_no_small_word_alone_on_a_line(qapp):
    for width in range(900, 1700, 25):
        texts = Curtain("The tide comes rushing in", "").sketch(QSize(width, 768)).texts
        assert texts[-1].text.endswith("rushing in")
