"""Preparing the map of an encounter or a scene."""

import pytest

from tests.support.clipping import clipped
from tests.support.map_gestures import bring_in_the_mill, drag, editor, open_menu, where
from tests.support.ogre_dust import OgreFight


def prepared(launch, name="Crypt"):
    gm = launch(OgreFight().now)
    gm.press("Ctrl+2")
    gm.click("Prepare an encounter")
    gm.type(name)
    gm.press("Return")
    gm.click("+ Map")
    gm.click("Blank grid…")
    gm.type("4x3")
    gm.press("Return")
    return gm


def test_a_map_is_drawn_while_preparing_and_is_there_at_the_start(launch):
    gm = prepared(launch)
    gm.press("B", "Space", "B")
    drag(gm, "B3", "D3")
    assert gm.now.encounter is None
    gm.click("Done")
    gm.click("Start now")
    assert gm.now.map.rows == ("~...", "....", ".:::")


def test_the_sheet_closes_when_its_encounter_is_undone(launch):
    gm = prepared(launch)
    assert gm.sheet
    gm.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert gm.sheet is None


def test_an_encounter_without_a_name_can_have_a_map(launch):
    assert prepared(launch, "").sheet.accessibleName() == "The map of Untitled encounter"


@pytest.fixture
def preparing(gm, tmp_path):
    bring_in_the_mill(gm, tmp_path)
    gm.press("Esc", "Ctrl+2")
    return gm


def test_the_tables_keys_do_nothing_behind_the_sheet(preparing):
    gm = preparing
    gm.click(gm.now.prepared[-1].setting.title)
    gm.click("+ Map")
    gm.click("Use Mill")
    gm.press("R", "V")
    assert not gm.workspace.table.draft.holds_dice
    assert editor(gm).view.tool.title == "Uncover"
    assert not clipped(gm.window)


def test_everyone_is_placed_by_keyboard_and_a_squad_is_sized_as_one(preparing):
    gm = preparing
    gm.click(gm.now.prepared[-1].setting.title)
    gm.click("+ Map")
    gm.click("Use Mill")
    gm.sheet.list.setFocus()
    gm.press("Down", "Up", "Space")
    looks = editor(gm).view.map_scene.looks
    gm.press(*["Right", "Right", "Space"] * len(looks))
    looks = editor(gm).view.map_scene.looks
    assert [each.square for each in looks] == [(2 + 2 * n, 0) for n in range(len(looks))]
    open_menu(gm, (looks[-1].square[0] + 0.5, 0.5))
    gm.choose("Token size", "2×2")
    assert gm.now.prepared[-1].squads[looks[-1].key[0]].size == 2


def test_the_list_follows_whoever_is_to_be_placed(preparing):
    gm = preparing
    gm.window.resize(1366, 340)
    gm.click(gm.now.prepared[-1].setting.title)
    gm.click("+ Map")
    gm.click("Use Mill")
    rows = gm.sheet.list
    last = rows.cards.index(rows.cards.rowCount() - 1)
    assert not rows.viewport().rect().contains(rows.visualRect(last).center())
    gm.click(f"Place {gm.now.party[0].name}")
    gm.sheet.editor.view.setFocus()
    gm.press(*["Right", "Space"] * last.row())
    assert rows.viewport().rect().contains(rows.visualRect(last).center())


def test_a_scene_has_a_map_with_the_party_on_it(preparing):
    gm, hero = preparing, preparing.now.party[0].name
    gm.line("end")
    gm.press("Ctrl+2")
    gm.click(gm.now.story.planned[0].title)
    gm.click("+ Map")
    gm.click("Use Mill")
    gm.click(f"Place {hero}")
    drag(gm, "C3")
    gm.click("Done")
    gm.click("Begin now")
    drag(gm, "C3", "D4")
    assert where(gm, hero) == "D4"
    assert gm.workspace.page.encounter.scene.isVisible()
    assert not clipped(gm.window)
