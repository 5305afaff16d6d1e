"""Starting a game of one's own, and changing its rules, in the window."""

import pytest
from PySide6.QtWidgets import QFileDialog, QLabel

from tracker.games import load_game
from tracker.games.custom.formats.reference import reference


@pytest.fixture
def gm(launch):
    gm = launch(load_game("generic").sample())
    gm.click("Edit the rules")
    return gm


def test_from_the_first_screen_to_a_first_roll(launch):
    gm = launch()
    gm.click("Your own game")
    gm.click("Write its rules")
    gm.fill("Name of the game", "Embers")
    gm.click("+ Add counter")
    gm.type("Luck")
    gm.sheet.check()
    assert gm.sees("Hero Luck")
    gm.click("Use these rules")
    assert (gm.now.rules.name, [*gm.now.rules.counters]) == ("Embers", ["health", "luck"])
    assert gm.now.ruleset.startswith("# Your game's rules.")
    gm.click("New character")
    gm.type("Ann")
    gm.fill("Luck", "3")
    gm.click("Add to the party")
    assert gm.character("Ann").meter("luck").reading == "3/3"
    gm.line("ann test 12")
    assert gm.log[-1].title == "Success"


def test_a_mistake_is_shown_on_its_line_and_cannot_be_saved(gm):
    before = gm.now
    gm.click("Text")
    gm.sheet.text.replace_text(text := before.ruleset.replace("target.ac", "target.acc"))
    gm.click("Use these rules")
    line = text[: text.index("target.acc")].count("\n") + 1
    assert gm.sheet.mistake.text().startswith(f"Line {line}: rolls.attack.outcomes[1].when")
    gm.click("Show me")
    assert gm.sheet.text.textCursor().blockNumber() == line - 1
    gm.click("Discard")
    assert (gm.sheet, gm.now) == (None, before)


def test_other_rules_are_previewed_tried_used_and_undone(gm):
    before = gm.now
    gm.click("Start from")
    gm.choose("Dungeon World")
    assert "AC has no place now" in gm.sheet.preview.changes.text()
    gm.fill("Try a roll", "mara move 5 5")
    gm.press("Return")
    assert "Full success 17%" in gm.sheet.preview.result.text()
    assert gm.now == before
    gm.click("Use these rules")
    gm.line("mara move 1 1")
    assert gm.log[-1].title == "Trouble"
    gm.press("Ctrl+Z", "Ctrl+Z")
    assert gm.now == before


def test_an_exported_ruleset_starts_another_campaign(gm, launch, tmp_path, monkeypatch):
    file = str(tmp_path / "mine.toml")
    for dialog in "getSaveFileName", "getOpenFileName":
        monkeypatch.setattr(QFileDialog, dialog, lambda *_: (file, ""))
    gm.fill("Name of the game", "Mine")
    gm.click("Export…")
    other = launch()
    other.click("Your own game")
    other.click("Open a ruleset")
    assert other.now.ruleset == gm.now.ruleset.replace("Hit points and a defence", "Mine")


def test_a_mistake_in_the_form_is_named_and_mended_in_the_form(gm):
    gm.fill("Against", "target's Dodge")
    gm.click("Use these rules")
    assert gm.sheet.mistake.text().startswith("Check · Against: there is no name here called")
    gm.click("Name of the game")
    gm.click("Show me")
    gm.type("target's AC")
    gm.click("Use these rules")
    assert (gm.sheet, gm.now.rules.rolls["check"].simple.against) == (None, "target.ac")


def test_the_form_says_why_it_does_not_open(gm):
    gm.click("Text")
    gm.sheet.text.replace_text("name =")
    gm.click("Form")
    said = [each.text() for each in gm.sheet.findChildren(QLabel) if each.isVisible()]
    assert "The form opens once the text has no mistake." in said


def test_the_form_says_for_how_many_rounds_a_condition_lasts(launch):
    gm = launch()
    gm.click("Your own game")
    gm.click("Write its rules")
    gm.click("Reminder")
    gm.press("Shift+Tab", "Down")
    gm.fill("Rounds, if it lasts for some", "3")
    gm.click("Use these rules")
    assert gm.now.rules.conditions["stunned"].first_count == 3
    assert "For 3 rounds" in reference(gm.now.rules)

    gm.click("Edit the rules")
    gm.click("Reminder")
    gm.press("Tab", "Up")
    gm.click("Use these rules")
    assert gm.now.rules.conditions["stunned"].first_count == 4
