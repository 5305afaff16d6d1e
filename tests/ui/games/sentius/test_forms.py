import pytest
from PySide6.QtWidgets import QApplication

from tracker.games.sentius.model.stat_block import Vehicle
from tracker.games.sentius.model.training import Skill
from tracker.games.sentius.model.weapons import Weapon
from tracker.games.sentius.rules.armory import standard_weapon
from ui.context.game_editors import GM_NOTES


@pytest.fixture
def new(gm):
    gm.click("+ New")
    gm.type("Ines")
    return gm


def focused():
    widget = QApplication.focusWidget()
    return widget.accessibleName() or widget.text()


def test_a_few_letters_give_a_skill_or_a_standard_weapon(new):
    new.click("+ Add weapon")
    new.type("laser r")
    new.press("Tab")
    assert "Laser rifle is used with Firearms, untrained" in new.sheet.hints.text()
    new.click("+ Add skill")
    new.type("fir")
    new.press("Tab", "Down", "Return")
    assert new.character("Ines").weapons == (standard_weapon("Laser rifle"),)
    assert new.character("Ines").skills == (Skill(name="Firearms", rank="professional"),)


def test_a_name_that_only_begins_like_a_standard_weapon_takes_none_of_its_figures(new):
    new.click("+ Add weapon")
    new.type("Bowie")
    new.press("Return")
    assert new.character("Ines").weapons == (Weapon(name="Bowie"),)


def test_typed_figures_outlast_a_standard_name(new):
    new.click("+ Add weapon")
    new.fill("Wounds", "7")
    new.fill("Weapon", "Knife")
    new.press("Return")
    assert new.character("Ines").weapons == (Weapon(name="Knife", wounds=7),)


def test_a_renamed_weapon_keeps_its_figures_and_its_owner_the_wounds_taken_meanwhile(gm):
    gm.click("Mara Okonne menu")
    gm.choose("Edit")
    gm.click("Mara Okonne Health d4")
    gm.fill("Weapon", "Old Betsy")
    gm.press("Return")
    mara = gm.character("Mara Okonne")
    assert mara.weapons[-1] == standard_weapon("Particle rifle").but(name="Old Betsy")
    assert mara.readings()["Health"] == "d4"


def test_the_derived_figures_follow_the_abilities(new):
    new.fill("Quickness", "8")
    assert "Ranged 11 · Pace 7 · Initiative d8+4" in new.sheet.figures.text()


def test_tab_goes_through_a_new_row_and_on_down_the_form(new):
    new.click("+ Add skill")
    stops = []
    for _ in range(4):
        new.press("Tab")
        stops.append(focused())
    assert stops == ["Rank", "Modifier", "+ Add skill", "+ Add weapon"]
    new.press("Ctrl+Return")
    assert new.character("Ines").skills == ()


@pytest.mark.parametrize(("page", "opener"), [("Table", "+ New"), ("Prepare", "+ New adversary")])
def test_tab_leads_from_the_name_to_the_buttons_past_any_rows(gm, page, opener):
    gm.workspace.pages.turn_to(page)
    gm.click(opener)
    for noun in "weapon", "skill":
        gm.click(f"+ Add {noun}")
        gm.type("kn")
    gm.click("Name")
    stops = []
    while len(stops) < 70 and focused() != "Discard":
        stops.append(QApplication.focusWidget())
        gm.press("Tab")
    assert focused() == "Discard"
    assert len(stops) == len(set(stops))


def test_tab_meets_the_rows_of_a_character_in_their_place(gm):
    gm.click("Tobb Ironroot menu")
    gm.choose("Edit")
    stops = []
    while len(stops) < 90 and focused() != "Discard":
        stops.append(focused())
        gm.press("Tab")
    landmarks = [each for each in stops if each in ("Name", "Rank", "Weapon", GM_NOTES)]
    assert landmarks == ["Name", *["Rank"] * 4, *["Weapon"] * 2, GM_NOTES]


def test_a_new_adversary_begins_at_its_name(gm):
    gm.workspace.pages.turn_to("Prepare")
    gm.click("+ New adversary")
    gm.type("Rat")
    gm.press("Return")
    assert gm.now.library[-1].name == "Rat"


def test_the_form_loses_nothing_of_any_starter_block(gm):
    for block in gm.now.library:
        assert gm.workspace.editors.block_form(block).stat_block() == block


def test_a_new_block_can_be_a_vehicle(gm):
    gm.workspace.pages.turn_to("Prepare")
    gm.click("+ New adversary")
    gm.click("Kind")
    QApplication.activePopupWidget().parentWidget().setCurrentText("Vehicle")
    QApplication.activePopupWidget().close()
    gm.window.activateWindow()
    gm.fill("Name", "Sand Sled")
    gm.press("Return")
    assert isinstance(gm.now.library[-1], Vehicle)
