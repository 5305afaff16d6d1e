from contextlib import suppress
from random import Random

import pytest
from PySide6.QtCore import Qt

from tests.support.gm import settle
from tests.support.map_gestures import drag, hover
from tests.support.ogre_dust import GAME, points, square, sums
from tests.support.random_play import random_move
from tracker.errors import RuleError
from ui import theme


def test_pointing_tells_the_path_and_the_sight(gm):
    drag(gm, "E5")
    assert hover(gm, "I6") == "I6 open · 4 steps · in sight"
    assert hover(gm, "H3") == "H3 impassable · out of reach · in sight"
    assert hover(gm, "A1").endswith("sight stopped at B3")
    assert hover(gm, "D6") == "D6 open · Wick Marrow · adjacent · in sight"


def test_an_illegal_move_waits_to_be_overruled(gm):
    gm.line("fight 6 1")
    drag(gm, "E5", "H3")
    assert square(gm, "Halla Stoneway") == "E5"
    gm.press("O", "Return")
    assert square(gm, "Halla Stoneway") == "H3"


def test_shift_places_without_taking_a_turn(gm):
    gm.line("fight 6 1")
    drag(gm, "M5", "A1", modifier=Qt.KeyboardModifier.ShiftModifier)
    assert (square(gm, "Orc Cultist"), gm.now.order.acted) == ("A1", ())


def test_a_stroke_for_some_rounds_is_one_undo_step(gm):
    before = gm.now
    gm.click("Terrain tool")
    gm.click("Paint lasts")
    gm.choose("For 2 rounds")
    gm.click("Paint blocking ground")
    drag(gm, "A4", "A8")
    assert [each.rounds for each in gm.now.map.patches] == [2] * 5
    gm.press("Ctrl+Z")
    assert gm.now == before


def test_zooming_and_panning_change_only_the_view(gm):
    view, before = gm.workspace.page.map.panel.view, gm.now
    whole = view.point_of((7, 5))
    gm.press("+", "+", "+")
    zoomed = view.point_of((7, 5))
    drag(gm, "G5", "F4")
    assert view.point_of((7, 5)).x() < zoomed.x()
    gm.press("F")
    assert (view.point_of((7, 5)), gm.now) == (whole, before)


def test_it_plays_with_the_map_off(gm):
    gm.press("M")
    assert not gm.workspace.page.map.panel.isVisible()
    gm.click("Orc Brave 1")
    gm.click("Orc Brave 1 Ragged Shot")
    gm.click("Wick Marrow")
    gm.click("Enemy adjacent")
    assert gm.workspace.table.draft.dice.awaited[0].notation == "5d6"
    sums(gm, 30, 4, 9, 1)
    assert points(gm.now, "Wick Marrow")[0] == 28


def test_counters_are_set_by_a_click_and_rest_restores_them(gm):
    gm.click("Halla Stoneway Bone")
    gm.type("-20")
    gm.press("Return")
    gm.click("Halla Stoneway menu")
    gm.choose("Status", "Bleed")
    gm.type("4")
    gm.press("Return")
    assert gm.sees("Halla Stoneway Bleed")
    gm.click("Days…")
    gm.type("15")
    gm.press("Return", "Return")  # the second accepts what the Bleed still costs
    assert points(gm.now, "Halla Stoneway")[1] == 22


def test_a_test_against_someone(gm):
    gm.click("Wick Marrow menu")
    gm.choose("Test", "Spirit", "Against someone's Resolve")
    drag(gm, "M5")
    sums(gm, 20, 12)
    assert gm.log[-1].headline == "Spirit test won: Wick Marrow against Orc Cultist"


def test_the_gm_writes_a_class_with_a_power_and_a_hero_takes_it(gm):
    gm.menu("Play", "Classes", "New class")
    gm.type("Reaver")
    gm.fill("Adds Meat", "10")
    gm.click("+ Add hook")
    gm.type("Gash")
    gm.click("+ Add effect")
    gm.click("Done")
    gm.line("class tamsin reaver", "level tamsin gash")
    gm.click("Tamsin Reed")
    gm.click("Gash")
    drag(gm, "J5")
    gm.press("Return")
    assert (points(gm.now, "Tamsin Reed")[0], points(gm.now, "Orc Brave 1")[0]) == (60, 35)


def test_the_gm_changes_what_a_status_does(gm):
    gm.menu("Play", "Statuses")
    gm.fill("Points a grade", "7")
    gm.click("Done")
    assert [each.points for each in gm.now.definitions.statuses].count(7) == 1


def test_levelling_up_offers_the_powers_of_the_class(gm):
    gm.workspace.editors.character_actions(gm.character("Halla Stoneway"))[0].run()
    gm.click("Rally")
    assert gm.character("Halla Stoneway").hooks[-1].name == "Rally"


def test_every_block_survives_its_form(gm):
    for block in gm.now.library:
        form = gm.workspace.editors.block_form(block)
        assert (form.stat_block(), form.hints(False)) == (block, "")
        form.widget.deleteLater()


@pytest.mark.parametrize("seed", range(2))
def test_the_window_follows_any_play_with_anything_in_hand(gm, seed):
    chance, table = Random(seed), gm.workspace.table
    for _ in range(50):
        with suppress(RuleError):
            table.draft.hold(random_move(GAME, gm.now, chance))
            gm.workspace.store.apply_or_raise(random_move(GAME, gm.now, chance))
        settle()
        assert gm.workspace.page.map.panel.isVisible() is bool(gm.now.map)
        assert gm.window.size() == theme.WINDOW
