import re

import pytest
from PySide6.QtCore import QSizeF
from PySide6.QtWidgets import QApplication, QFileDialog

from tracker.commands.combatants import AddCombatants
from tracker.games import GAMES, load_game
from tracker.games.custom.model.ruleset.sheet import Seen
from tracker.recap.documents import for_its_player
from ui.pages.story.printed_sheets import character_sheet, encounter_sheet
from ui.paint.paper import pages_of, printed
from ui.paint.paper_parts import Markable, Tallies

PAGE = QSizeF(672, 1016)


def words_on(pages):
    texts = [each for page in pages for each in page.texts]
    assert not [each.text for each in texts if each.elided]
    assert all(
        each.rect.bottom() <= p.width * PAGE.height() / PAGE.width()
        for p in pages
        for each in p.texts
    )
    return " ".join(each.text for each in texts)


def parts_of(document, kind):
    return [part for block in document for part in block if isinstance(part, kind)]


@pytest.mark.parametrize("key", GAMES)
def test_a_character_and_the_encounter_each_take_a_page_with_every_counter(launch, key):
    gm = launch(load_game(key).sample())
    editors, hero = gm.workspace.editors, gm.now.party[0]
    sheets = character_sheet(gm.now, editors, hero), encounter_sheet(gm.now, editors)
    assert len(re.findall(rb"/Type /Page\b", printed("Sheets", sheets))) == 2
    own, fight = (words_on(pages_of(each, PAGE)).lower() for each in sheets)
    assert all(each.label.lower() in own for each in hero.counters().values() if each.in_use)
    assert all(gm.now.running.label(each).lower() in fight for each in gm.now.combatants)


def test_boxes_show_hope_and_marks_and_the_player_learns_no_secret(gm):
    gm.line("hope odile 2", "deep odile alley free: the traitor did it")
    gm.line("condition odile secret: cursed", "condition odile: on fire")
    sheet = character_sheet(gm.now, gm.workspace.editors, gm.now.party[0])
    hope = parts_of(sheet, Tallies)[0].tallies[0]
    assert [shaded for _, shaded in hope.boxes] == [True] * 2 + [False] * 4
    [alley] = [each for each in parts_of(sheet, Markable) if "Alley" in each.text]
    assert [mark.boxes[0][1] for mark in alley.marks] == [False, True]
    words = words_on(pages_of(sheet, PAGE))
    assert "on fire" in words
    assert not re.search("cursed|traitor", words)


def test_what_cannot_fit_a_page_goes_on_and_nothing_is_cut(gm):
    editors = gm.workspace.editors
    wordy = gm.now.party[0].but(notes="<b>word</b> " * 3000)
    pages = pages_of(character_sheet(gm.now, editors, wordy), PAGE)
    assert words_on(pages).replace(" ", "").count("<b>word</b>") == 3000
    gm.workspace.store.try_apply(AddCombatants(gm.foe("Wickhound").block.id, 59))
    pages = pages_of(encounter_sheet(gm.now, editors), PAGE)
    assert len(pages) > 1
    assert "Wickhound 60" in words_on(pages)


def test_a_sheet_is_saved_from_the_party_page(gm, tmp_path, monkeypatch):
    path = tmp_path / "odile.pdf"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
    gm.press("Ctrl+3")
    gm.click("More for Odile Thorne")
    gm.choose("Save as PDF")
    assert len(re.findall(rb"/Type /Page\b", path.read_bytes())) == 1


@pytest.mark.parametrize("key", GAMES)
def test_a_sheet_in_markdown_holds_no_secret_condition(launch, key):
    gm = launch(load_game(key).sample())
    name = gm.now.party[0].name
    gm.line(f"condition {name} secret: cursed")
    assert gm.now.party[0].condition("cursed")
    gm.press("Ctrl+4")
    gm.click("Export")
    gm.choose(name, "Copy as Markdown")
    assert name in QApplication.clipboard().text()
    assert "cursed" not in QApplication.clipboard().text().lower()


@pytest.mark.parametrize("seen", Seen)
def test_a_sheet_holds_only_the_counters_that_a_ruleset_shows_as_numbers(seen, monkeypatch):
    campaign = load_game("custom").sample()
    counters = campaign.rules.counters
    monkeypatch.setitem(counters, "hp", counters["hp"].model_copy(update={"players_see": seen}))
    known = for_its_player(campaign, campaign.party[0])
    assert ("hp" in known.counters()) == (seen is Seen.NUMBER)
