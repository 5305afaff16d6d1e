"""The Story page without a mouse."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication

from tracker.commands.campaign import Note


def focused():
    widget = QApplication.focusWidget()
    return widget.accessibleName() or (widget.text() if isinstance(widget, QAbstractButton) else "")


def tab_to(gm, name):
    for _ in range(60):
        if focused() == name:
            return
        gm.press("Tab")
    pytest.fail(f"Tab never reaches {name}")


@pytest.mark.parametrize("view", ["Recap", "Aftermath", "Log"])
@pytest.mark.parametrize("empty", [False, True], ids=["sample", "empty"])
def test_every_stop_has_a_name_and_shows_that_it_has_the_keys(launch, sample, view, empty):
    gm = launch(type(sample)(name="Empty") if empty else sample)
    gm.press("Ctrl+4")
    gm.click(view)
    page, stops = gm.workspace.pages.current, []
    at_rest = page.grab().toImage()
    tab_to(gm, "Outline")
    while page.isAncestorOf(QApplication.focusWidget()) and len(stops) < 60:
        stops.append(focused())
        assert page.grab().toImage() != at_rest, stops
        gm.press("Tab")
    assert all(stops)
    assert {"Export", "Act title", "+ New clock"} < set(stops)


def test_the_log_is_scrolled_by_keys(gm, story):
    for number in range(40):
        gm.workspace.store.timeline.run(Note(f"tally {number}"))
    bar = story().reading.log.view.verticalScrollBar()
    tab_to(gm, "Log")
    gm.press("Space")
    tab_to(gm, "Story log")
    places = []
    for key in "Down", "PgDown", "End", "Home":
        gm.press(key)
        places.append(bar.value())
    assert places[3] == 0 < places[0] < places[1] < places[2]


def test_enter_leads_from_a_search_to_what_it_found(gm, story):
    gm.line("note a spy", "rest", "note another spy")
    log = story().reading.log
    tab_to(gm, "Search everything")
    gm.type("spy")
    gm.press("Return", "Down", "Space")
    assert [each.line.body for each in log.view.cards.cards if each.marked] == ["a spy"]


def test_escape_keeps_what_was_typed_and_frees_the_keys(gm, story):
    story()
    tab_to(gm, "Evening question")
    gm.press("Ctrl+A")
    gm.type("Who lied?")
    gm.press("Esc")
    assert gm.now.story.question == "Who lied?"
    gm.line("clock 4 Dusk")


def test_a_button_pressed_by_key_keeps_the_focus(gm, story):
    story()
    tab_to(gm, "End the act")
    gm.press("Space")
    assert (gm.now.story.act.number, focused()) == (2, "End the act")


def test_closing_the_evening_by_key_leaves_the_keys_free(gm, story):
    gm.line("note a spy")
    story()
    tab_to(gm, "Close the evening")
    gm.press("Space")
    gm.line("note the next")
    assert (gm.workspace.store.file.evening, len(gm.log)) == (2, 1)
