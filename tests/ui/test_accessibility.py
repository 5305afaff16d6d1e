"""What a screen reader is told, and what can be done with the keyboard alone."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QApplication

from tests.support.contrast import faint_in
from tests.support.gm import settle
from tests.support.keyboard import name_of, tab_stops, unnamed_or_unmarked
from tests.support.map_gestures import bring_in_the_mill, editor
from tests.support.places import PLACES
from tracker.games import GAMES, load_game
from tracker.model.grid import square_name
from ui import theme
from ui.map.chip_bar import ChipBar

Role, Text = QAccessible.Role, QAccessible.Text
NO_FOCUS = Qt.FocusPolicy.NoFocus
CONTROLS = {
    *(Role.Button, Role.ButtonMenu, Role.CheckBox, Role.ComboBox),
    *(Role.EditableText, Role.SpinBox, Role.List),
}


def told_of(interface):
    for place in range(interface.childCount()):
        child = interface.child(place)
        if not child.state().invisible:
            yield child
            if child.role() not in (Role.ComboBox, Role.SpinBox):  # each is read as a whole
                yield from told_of(child)


def controls(gm):
    settle()
    return [
        e for e in told_of(QAccessible.queryAccessibleInterface(gm.window)) if e.role() in CONTROLS
    ]


def control(gm, name):
    return next(each for each in controls(gm) if each.text(Text.Name) == name)


def tab_to(gm, widget):
    for _ in range(80):
        gm.press("Tab")
        if widget.hasFocus():
            return
    pytest.fail(f"Tab never reaches {widget.accessibleName()}")


@pytest.fixture(params=map(load_game, GAMES), ids=GAMES)
def any_gm(request, launch):
    return launch(request.param.sample())


def test_every_control_of_every_page_has_a_name(any_gm):
    for page in "1234":
        any_gm.press(f"Ctrl+{page}")
        names = [each.text(Text.Name) for each in controls(any_gm)]
        assert all(names)
        assert {region.name for _, region in any_gm.regions() if region.active} <= set(names)


@pytest.mark.parametrize("place", PLACES)
def test_all_of_a_place_is_named_legible_and_within_reach_of_tab(launch, tmp_path, place):
    gm, part = PLACES[place].visit(launch, tmp_path)
    assert all(each.text(Text.Name) for each in controls(gm))
    with theme.on_paper():
        assert faint_in(part) == set()
    assert faint_in(part) == set()
    reached = set(tab_stops(gm))
    assert all(map(part.isAncestorOf, reached))
    painted = {surface for surface, region in gm.regions() if region.active}
    buttons = {e for e in part.findChildren(QAbstractButton) if e.focusPolicy() != NO_FOCUS}
    usable = (e for e in painted | buttons if e.isVisible() and e.isEnabled())
    assert [name_of(e) for e in usable if part.isAncestorOf(e) and e not in reached] == []
    assert unnamed_or_unmarked(gm, part) == []


def test_every_tool_of_a_map_has_named_controls_that_tab_reaches(any_gm, tmp_path):
    gm = any_gm
    bring_in_the_mill(gm, tmp_path)
    assert all(each.text(Text.Name) for each in controls(gm))
    gm.click("Use Mill")
    for key in "VBKXW":
        gm.press(key)
        names = [each.text(Text.Name) for each in controls(gm)]
        assert all(names)
        assert {region.name for _, region in gm.regions() if region.active} <= set(names)
    for bar in editor(gm).tools, *editor(gm).findChildren(ChipBar), editor(gm).view:
        tab_to(gm, bar)
    gm.press("Esc", "Right")
    told = QAccessible.queryAccessibleInterface(editor(gm).view).text(Text.Description)
    assert told.startswith(square_name(editor(gm).view.cursor_square))


def test_a_painted_control_tells_its_value_and_can_be_pressed(gm):
    assert control(gm, "Fear 9").text(Text.Value) == "Fear 4 of 12"
    control(gm, "Fear 9").actionInterface().doAction("Press")
    assert gm.now.fear == 9
    assert control(gm, "Fear 9").text(Text.Value) == "Fear 9 of 12"
    assert control(gm, "Hot Wax").text(Text.Value) == "costs 1 Fear"
    assert control(gm, "hope die 7").text(Text.Value) == "not chosen"
    gm.throw(7)
    assert control(gm, "hope die 7").text(Text.Value) == "chosen"


def test_painted_words_are_read_out(gm):
    gm.line("note The wax is cooling")
    log = QAccessible.queryAccessibleInterface(gm.workspace.page.log.view)
    assert any("The wax is cooling" in each.text(Text.Value) for each in told_of(log))


def test_the_focus_is_told_of_and_stays_with_its_spot(gm):
    view = gm.workspace.page.encounter.view
    tab_to(gm, view)
    gm.press("End")
    last = view.pointer.focused.name
    assert QAccessible.queryAccessibleInterface(view).focusChild().text(Text.Name) == last
    gm.workspace.store.apply_or_raise(gm.workspace.store.game.grammar.parse(gm.now, "remove queen"))
    settle()
    assert control(gm, last).state().focused


def test_tab_reaches_every_spot_and_shows_where_it_is(any_gm):
    for page in "1234":
        any_gm.press(f"Ctrl+{page}")
        visited, before = [], None
        while True:
            any_gm.press("Tab")
            widget = QApplication.focusWidget()
            if visited:
                assert visited[-1].grab().toImage() != before, visited[-1].accessibleName()
            if widget in visited:
                break
            visited.append(widget)
            before = widget.grab().toImage()
        completions = any_gm.workspace.quick_line.panel  # worked from the line itself
        assert {each for each, region in any_gm.regions() if region.active} <= {
            *visited,
            completions,
        }


def test_the_log_scrolls_by_keyboard(gm):
    gm.line(*(f"note {number}" for number in range(12)))
    view = gm.workspace.page.log.view
    tab_to(gm, view)
    gm.press("PgDown")
    assert view.verticalScrollBar().value() > 0
