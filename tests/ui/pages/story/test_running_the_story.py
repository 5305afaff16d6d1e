"""Acts, scenes and clocks, on the Story page and at the table."""

import pytest
from PySide6.QtCore import QTimer

from tracker.commands.clocks import SaveClock
from tracker.model.story import MOST_CLOCKS, Clock
from ui import theme
from ui.pages.clock_strip import ClockStrip


def shown(gm):
    return gm.workspace.display.window.stage.view


def test_a_clock_is_ticked_set_hidden_and_removed_in_a_fight(gm):
    gm.click("Tick The chain lowers")
    assert shown(gm).clocks[0].value == 4
    gm.click("The chain lowers steps left 2")
    assert shown(gm).clocks[0].value == 2
    gm.click("Hide The chain lowers")
    assert shown(gm).clocks == ()
    cards = gm.workspace.page.encounter.view
    top = cards.mapTo(gm.window, cards.rect().topLeft()).y()
    gm.click("The chain lowers menu")
    gm.choose("Remove")
    assert not any(each.isVisible() for each in gm.window.findChildren(ClockStrip))
    assert cards.mapTo(gm.window, cards.rect().topLeft()).y() < top
    gm.press("Ctrl+Z")
    assert gm.sees("Reveal The chain lowers")


def test_every_clock_that_is_allowed_fits_the_window(gm, story):
    for number in range(MOST_CLOCKS - 1):
        gm.workspace.store.apply_or_raise(
            SaveClock(Clock(name=f"{'Bell ' * 9}{number}", steps=12, left=12))
        )
    story()
    gm.press("Ctrl+1")
    gm.line("end")
    gm.click(f"Tick {gm.now.story.clocks[-1].name}")
    assert gm.now.story.clocks[-1].left == 11
    assert gm.window.size() == theme.WINDOW


def test_a_secret_clock_changes_no_pixel_of_the_display(gm):
    display = gm.workspace.display.window
    display.animated = False
    gm.press("F5")
    before = display.grab().toImage()
    gm.line("clock 4 Treason secret")
    gm.click("Tick Treason")
    assert display.grab().toImage() == before
    gm.click("Reveal Treason")
    assert display.grab().toImage() != before


def test_between_fights_the_scene_heads_the_table_and_the_display(gm):
    gm.line("end")
    assert shown(gm).title == "Under the Chandlery"
    gm.click("Go to The Ferrywoman's Price")
    assert shown(gm).subtitle == "What will they give up?"
    gm.click("Add a scene")
    gm.press("Return")
    assert gm.sheet is not None
    gm.type("<b>Dawn</b>")
    gm.press("Return")
    gm.click("Tick The chain lowers")
    assert (shown(gm).title, shown(gm).clocks[0].value) == ("<b>Dawn</b>", 4)


def test_the_story_is_written_on_its_page(gm, story):
    page = story()
    gm.click("Retrospective")
    gm.type("The Queen was.")
    gm.click("End the act")
    gm.click("Act title")
    gm.type("The Sea")
    gm.press("Return")
    gm.click("+ New scene")
    gm.type("The Quay")
    gm.press("Tab")
    gm.type("Who waits?")
    gm.press("Return")
    gm.click("Begin The Quay")
    gm.click("+ New clock")
    gm.type("The tide")
    gm.click("Secret from the players")
    gm.click("Set the clock")
    now = gm.now.story
    assert (now.act.retrospective, now.scene.question) == ("", "Who waits?")
    assert (now.clocks[-1].name, now.clocks[-1].secret) == ("The tide", True)
    cards = page.outline.view.cards.cards
    assert [each.title for each in cards] == [
        "Act 2: The Sea",
        "Act 1: The Long Wick",
        "Evening 1",
        "Under the Chandlery",
        "The Quay",
    ]
    assert cards[1].act.afterword == "The Queen was."


def test_f1_opens_the_rules_and_typing_narrows_them(gm):
    gm.press("F1")
    rules = gm.sheet.page
    assert "Ronald Roy" in rules.toPlainText()
    assert rules.horizontalScrollBar().maximum() == 0
    gm.type("MONTAGE")
    assert rules.toPlainText().startswith("Between fights")
    assert "Tiers" not in rules.toPlainText()
    assert [each.cursor.selectedText() for each in rules.extraSelections()] == ["Montage"]
    gm.type(" zyzzyva")
    assert "Try fewer" in rules.toPlainText()
    gm.press("F1")
    assert gm.sheet is None


@pytest.mark.parametrize("name", ["Act question", "Evening question", "Recap for the GM"])
def test_long_text_is_saved_as_it_is_typed_and_is_one_entry(gm, story, qtbot, name):
    story()
    gm.fill(name, "Who rings ")
    qtbot.waitUntil(lambda: "Who rings" in repr(gm.log))
    gm.type("the bell?")
    gm.press("Esc")
    [receipt] = gm.log
    assert "Who rings the bell?" in repr(receipt)


def test_the_players_do_not_read_a_recap_as_it_is_typed(gm, story, qtbot):
    recap = story().reading.recap
    gm.click("Show on the display")
    gm.fill("Recap for the players", "Wat is the spy")
    pause = recap.players.text.findChild(QTimer)
    qtbot.waitUntil(lambda: not pause.isActive())
    assert "spy" not in gm.now.story.on_display.text
    gm.press("Esc")
    assert gm.now.story.on_display.text == "Wat is the spy"


def test_closing_the_form_of_a_scene_or_a_clock_keeps_the_edits(gm, story):
    story()
    gm.click("The Ferrywoman's Price")
    gm.fill("Title", "The Toll")
    gm.press("Esc")
    gm.click("The chain lowers menu")
    gm.choose("Edit")
    gm.fill("Name", "The rope frays")
    gm.press("Esc")
    assert gm.now.story.planned[0].title == "The Toll"
    assert gm.now.story.clocks[0].name == "The rope frays"
