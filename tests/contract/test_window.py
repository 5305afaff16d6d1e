"""Every game runs in the real window, on its sample and on an empty campaign."""

import pytest

from tests.ui.conftest import launch, never_really_kept_awake, themed
from ui.pages.sheets.reference import ReferenceSheet

__all__ = ["launch", "never_really_kept_awake", "themed"]  # the fixtures of the window's tests


@pytest.fixture
def gm(launch, sample):
    return launch(sample)


def turn_every_page(gm):
    for number, title in enumerate(["Table", "Prepare", "Party", "Story"], start=1):
        gm.press(f"Ctrl+{number}")
        assert gm.workspace.pages.title == title
        assert not gm.window.grab().isNull()  # painting must raise nothing
        yield title


def rename(gm, name):
    """An editor opens with the keys in its first field."""
    gm.press("Ctrl+A")
    gm.type(name)


def test_each_page_shows_its_part_of_the_sample(gm, sample):
    expected = {
        "Table": sample.combatants[0].block.name,
        "Prepare": min(each.name for each in sample.library),
        "Party": sample.party[0].name,
        "Story": "Evening 1",
    }
    for title in turn_every_page(gm):
        assert any(expected[title] in region.name for _, region in gm.regions()), title


def test_an_empty_campaign_takes_a_first_character_and_opens_a_blank_stat_block(launch, game):
    gm = launch(game.new_campaign("Empty"))
    assert len(list(turn_every_page(gm))) == 4
    gm.press("Ctrl+2")
    gm.click("+ New adversary")
    assert gm.sheet.isVisible()
    gm.press("Esc", "Ctrl+3")
    gm.click("+ New character")
    rename(gm, "Ann")
    gm.click("Add to the party")
    assert [each.name for each in gm.now.party] == ["Ann"]


def test_the_editors_change_what_was_typed_and_nothing_else(gm, sample):
    entry, character = min(sample.library, key=lambda each: each.name), sample.party[0]
    gm.press("Ctrl+2")
    gm.click(entry.name)
    rename(gm, "Zyzzyva")
    gm.click("Done")
    assert gm.now.stat_block(entry.id) == entry.but(name="Zyzzyva")
    gm.press("Ctrl+3")
    gm.click(f"Edit {character.name}")
    rename(gm, "Ann")
    gm.click("Done")
    assert gm.now.character(character.id) == character.but(name="Ann")


def test_the_reference_the_keys_and_the_house_rules_open(gm, game):
    gm.press("F1")
    assert isinstance(gm.sheet, ReferenceSheet)
    assert game.info.title in gm.sheet.page.toPlainText()
    gm.press("Esc")
    for entry in "Keys and quick lines", "House rules":
        assert gm.sheet is None
        gm.menu(entry)
        assert gm.sheet.isVisible()
        gm.press("Esc")


def test_a_quick_line_is_done_and_undone(gm, sample, own_line):
    gm.line(own_line)
    assert (gm.now != sample, len(gm.log)) == (True, 1)
    gm.press("Ctrl+Z")
    assert (gm.now, gm.log) == (sample, [])


def test_the_display_shows_the_public_view_and_follows_it(gm, game, sample):
    gm.press("F5")
    display = gm.workspace.display.window
    assert display.isVisible()
    assert display.stage.view.combatants == game.public_view(sample).combatants != ()
    assert not display.grab().isNull()
    gm.press("F7")
    assert display.stage.view.combatants == game.public_view(gm.now).combatants
    assert display.stage.view.combatants != game.public_view(sample).combatants
