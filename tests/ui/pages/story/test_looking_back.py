"""Recaps, aftermaths and the log, over evenings that have closed."""

import threading

import pytest

from tracker.commands.campaign import Note
from tracker.storage import evenings
from ui.pages.story import log_loader


@pytest.fixture
def gm(gm):
    gm.line("add heron hidden", "odile watch vs queen 11 11", "note Émile is a spy")
    gm.line("fate wickhound dead", "end retreat: Wat is lost", "scene ferry", "rest")
    gm.menu("Close the evening")
    gm.line("note the spy sleeps")
    return gm


def titles(view):
    return [each.title for each in view.cards.cards]


def test_search_spans_evenings_and_leads_to_the_entry(gm, story):
    log = story().reading.log
    gm.fill("Search everything", "spy")
    assert [each.line.evening for each in log.view.cards.cards] == [2, 1]
    gm.type(" EMILE")
    gm.click("Note")
    assert log.summary.text() == "Evening 1: 7 entries"
    assert [each.line.body for each in log.view.cards.cards if each.marked] == ["Émile is a spy"]
    gm.click("The Ferrywoman's Price")
    assert titles(log.view) == ["Scene: The Ferrywoman's Price", "Rest"]


def test_every_evening_is_read_however_many_there_are(gm, story):
    file = gm.workspace.store.file
    for _ in range(9):
        file.close_evening()
        file.timeline.run(Note("a spy again"))
    view = story().reading.log.view
    gm.fill("Search everything", "spy")
    assert [each.line.evening for each in view.cards.cards] == list(range(11, 0, -1))


def test_a_long_log_goes_on_as_it_is_scrolled(gm, story):
    for number in range(100):
        gm.workspace.store.timeline.run(Note(f"tally {number}"))
    view = story().reading.log.view
    gm.fill("Search everything", "tally")
    assert view.cards.cards[-1].line.body != "tally 0"
    view.scrollToBottom()
    assert view.cards.cards[-1].line.body == "tally 0"


def test_the_aftermath_of_a_closed_evening_can_be_read(gm, story):
    aftermath = story().reading.aftermath
    gm.click("Aftermath")
    assert "End one on the Table page" in aftermath.advice.text()
    gm.click("Evening 1")
    sketch = aftermath.view.sketch(aftermath.view.cards.index(0))
    text = " ".join(each.text for each in sketch.texts)
    for part in "retreated or", "Dead Wickhound", "Wat is lost", "Queen keeps 2 of 10", "Fear 4":
        assert part in text


def test_the_players_recap_is_edited_shown_and_kept_for_good(gm, story, launch, qtbot):
    recap = story().reading.recap
    gm.click("Evening 1")
    assert "Widow Heron" in recap.gm.text.toPlainText()
    assert "Widow Heron" not in (draft := recap.players.text.toPlainText())
    gm.click("Recap for the players")
    gm.press("Ctrl+End")
    gm.type(" It rained.")
    gm.click("Show on the display")
    display = gm.workspace.display.window
    assert display.stage.view.recap == f"{draft} It rained."
    gm.press("Ctrl+1")
    gm.click("Take the recap down")
    assert display.stage.view.recap == ""
    gm.menu("Close the evening")
    path = gm.workspace.store.file.path
    gm.window.close()

    gm = launch(path)
    gm.press("Ctrl+4")
    page = gm.workspace.pages.current
    qtbot.waitUntil(lambda: not page.log_loader.reading, timeout=60_000)
    gm.click("Evening 1")
    text = page.reading.recap.players.text
    assert text.toPlainText() == f"{draft} It rained."
    gm.click("Draft again for the players")
    assert text.toPlainText() == draft
    gm.press("Ctrl+Z")
    assert text.toPlainText() == f"{draft} It rained."


def test_typing_stays_with_its_evening_when_another_is_chosen(gm, story):
    recap = story().reading.recap
    gm.fill("Recap for the GM", "Mine")
    gm.click("Evening 1")
    assert "Mine" not in recap.gm.text.toPlainText()
    gm.click("Evening 2")
    assert recap.gm.text.toPlainText() == "Mine"


@pytest.mark.parametrize("content", [None, b"{", b'{"format": 1, "log": [7]}'])
def test_an_evening_that_cannot_be_read_is_named_until_it_is_back(gm, story, content):
    file = gm.workspace.store.file.folder / "evenings" / "0001.json"
    whole = file.read_bytes()
    file.write_bytes(content) if content else file.unlink()
    log = story().reading.log
    gm.fill("Search everything", "spy")
    assert titles(log.view) == ["Note"]
    assert "Evening 1 could not be read" in log.summary.text()
    gm.click("Evening 1")
    assert "0001.json" in log.summary.text()
    file.write_bytes(whole)
    gm.press("Ctrl+1")
    story()
    assert log.summary.text() == "Evening 1: 7 entries"


def test_the_page_works_while_a_slow_disk_is_read(gm, qtbot, monkeypatch):
    spun_up = threading.Event()
    monkeypatch.setattr(
        log_loader, "evening_log_of", lambda *a: spun_up.wait() and evenings.evening_log_of(*a)
    )
    gm.press("Ctrl+4")
    log = gm.workspace.pages.current.reading.log
    gm.fill("Search everything", "spy")
    assert "still being read" in log.summary.text()
    assert len(titles(log.view)) == 1
    spun_up.set()
    qtbot.waitUntil(lambda: len(titles(log.view)) == 2, timeout=60_000)
