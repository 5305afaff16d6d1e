from PySide6.QtWidgets import QAbstractButton

from tests.support.clipping import clipped
from tests.support.gm import settle
from tests.support.map_gestures import bring_in_the_mill
from tracker.commands.party import SaveCharacter
from tracker.games import load_game
from ui import theme


def left_of(gm, widget):
    return widget.mapTo(gm.window, widget.rect().topLeft()).x()


def test_a_map_takes_the_middle_and_gives_it_back(gm, tmp_path):
    page = gm.workspace.page
    parts = page.encounter.view, page.log, gm.workspace.display.preview, gm.workspace.table.spends
    usual = [(left_of(gm, each), each.size()) for each in parts]
    assert not gm.sees("Move tool")
    bring_in_the_mill(gm, tmp_path)
    gm.click("Use Mill")
    view = page.map.panel.view
    assert view.width() > 0.5 * gm.window.width()
    assert view.height() > 0.55 * gm.window.height()
    assert left_of(gm, page.encounter.view) > left_of(gm, view) + view.width()
    assert not clipped(gm.window)
    gm.press("Ctrl+Z")
    assert all(each.isVisible() for each in parts)
    assert [(left_of(gm, each), each.size()) for each in parts] == usual


def test_the_foes_the_notes_and_the_log_take_turns_beside_it(gm, tmp_path):
    bring_in_the_mill(gm, tmp_path)
    gm.click("Use Mill")
    page = gm.workspace.page
    parts = page.encounter.view, page.encounter.cards_and_notes.notes, page.log

    def shown():
        return [each for each in parts if each.isVisible()]

    for tab, part in zip(("Fear and log", "Notes", "Foes"), parts[::-1], strict=True):
        gm.click(tab)
        assert shown() == [part]
    gm.click("Fear and log")
    gm.press("Ctrl+J")
    assert shown() == [parts[1]]
    assert parts[1].isAncestorOf(gm.window.focusWidget())


def test_a_log_with_no_ledger_has_no_second_tab(launch):
    gm = launch(load_game("ogre-dust").sample())
    gm.click("Log")
    assert gm.workspace.page.log.isVisible()
    buttons = gm.window.findChildren(QAbstractButton)
    assert [each.text() for each in buttons if each.isVisible()].count("Log") == 1


def test_the_preview_gives_way_to_a_large_party(gm, tmp_path):
    bring_in_the_mill(gm, tmp_path)
    gm.click("Use Mill")
    preview = gm.workspace.display.preview
    assert preview.isVisible()
    for name in "Ash", "Birch":
        gm.workspace.store.apply_or_raise(SaveCharacter(gm.now.party[0].but(id=0, name=name)))
    assert not preview.isVisible()
    gm.click("Fear and log")
    assert preview.isVisible()


def test_beside_a_map_the_title_shrinks_and_is_never_cut_mid_letter(gm, tmp_path):
    bring_in_the_mill(gm, tmp_path)
    gm.click("Use Mill")
    gm.window.resize(1024, 700)
    settle()
    title = gm.workspace.page.encounter.fields["name"]
    gm.fill("Name", "Night of the Long Wick and the Drowned Bell")
    gm.press("Return")
    text, style = title.at_rest
    assert text.startswith("Night of the")
    assert text.endswith("…")
    assert style.pixels < theme.TITLE.pixels
    assert style.width(text) < title.width()
    assert not title.grab().isNull()
