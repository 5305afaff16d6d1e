"""Larger text leaves the window fewer pixels. It must adapt, and cut nothing off."""

from functools import partial

import pytest
from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from tests.support.clipping import clipped, part_in_sight, shortened
from tests.support.gm import settle
from tests.support.keyboard import name_of, tab_stops
from tests.support.places import PLACES
from tracker.dice.rolling import random_source
from tracker.engine.map_places import MapKey
from tracker.games import GAMES, load_game
from ui import theme
from ui.context.drawer import Sheet
from ui.map.sheet import MapSheet
from ui.paint.canvas import Canvas
from ui.widgets.actions import Action, flattened, pop_up
from ui.widgets.labels import label
from ui.widgets.layouts import column
from ui.widgets.panes import Panes

pytestmark = pytest.mark.layout

# What a 1366x768 laptop leaves under its title bar and task bar, at each text size.
SIZES = {percent: QSize(1366, 700) * (100 / percent) for percent in (100, 125, 150, 175, 200)}
SHEETS = (
    "Add adversaries…",
    "New character…",
    "End the encounter…",
    "New scene…",
    "New clock…",
    "Forecast",
    "What the players may see…",
    "House rules…",
    "Backups…",
    "About Dreadsheet",
    "Rules reference",
    "Keys and quick lines",
)

IN_MID_ACTION = {
    "apocrypha": (
        [],
        ["Odile Thorne: Knows Every Alley", "The Tallow Queen: Ladle of Boiling Wax"],
    ),
    "ogre-dust": (
        ["fight 5 2", "move halla to i5", "next brave 1"],
        ["Orc Blade", "Halla Stoneway"],
    ),
    "sentius": (["next 8 4"], ["Glass Hound"]),
    "crossfire": ([], ["Drowned Sexton"]),
    "custom": ([], ["Mara", "Road Warden"]),
}

every_game = pytest.mark.parametrize("game", [*map(load_game, GAMES)], ids=GAMES)


def settle_fully():
    for _ in range(4):  # each layout that adapts sets off the one around it
        settle()


def enlarge(gm, percent):
    gm.window.resize(SIZES[percent])
    settle_fully()
    assert gm.window.size() == SIZES[percent]


def faults_at_every_size(gm, where, percentages=SIZES):
    """With each tab of each set of panes in front in its turn."""
    faults = []
    for percent in percentages:
        enlarge(gm, percent)
        found = clipped(gm.window)
        for tab in pane_tabs(gm):
            tab.click()
            settle_fully()
            found += clipped(gm.window)
        faults += [f"{where} at {percent}%: {each}" for each in dict.fromkeys(found)]
    return faults


def pane_tabs(gm):
    buttons = [each for each in gm.window.findChildren(QPushButton) if each.isVisible()]
    return [
        each for each in buttons if isinstance(each.parent().parent(), Panes) and each.isCheckable()
    ]


def wholly_in_sight(widget):
    return part_in_sight(widget) == widget.rect()


def test_the_search_for_clipping_finds_each_kind(gm):
    def draw(sketch):
        sketch.text(QRectF(sketch.width - 10, 0, 200, 20), "Over the edge")

    sheet, canvas, squeezed = (
        Sheet("Faulty"),
        Canvas("Chart", draw),
        label("Many words " * 40, wrap=True),
    )
    canvas.setFixedHeight(20)
    squeezed.setFixedHeight(10)
    sheet.set_body(column(canvas, squeezed, label("Too wide " * 40)))
    gm.workspace.context.drawer.open(sheet)
    stray = label("Astray")
    stray.setParent(sheet)
    stray.move(sheet.width() - 5, 0)
    stray.show()
    settle()
    found = " ".join(clipped(gm.window))
    for kind in "beyond its edge", "and needs", "scrolls sideways", "lies outside":
        assert kind in found


def test_nothing_is_cut_off_on_the_first_screen(launch, sample):
    gm = launch(sample)
    gm.press("Ctrl+O")
    assert faults_at_every_size(gm, "The first screen") == []
    assert shortened(gm.window) == set()


@every_game
@pytest.mark.parametrize("empty", [False, True], ids=["sample", "empty"])
def test_nothing_is_cut_off_on_any_page(launch, game, empty):
    gm = launch(game.campaign_type(name="New campaign") if empty else game.sample())
    faults = []
    for title in gm.workspace.pages.titles:
        gm.workspace.pages.turn_to(title)
        faults += faults_at_every_size(gm, title)
    gm.press("D")
    gm.type("3d8 >= 15")
    faults += faults_at_every_size(gm, "Other dice")
    gm.press("Esc", "/")
    enlarge(gm, 200)
    gm.type("r")
    faults += clipped(gm.window)
    assert not faults, "\n".join(faults)


@every_game
def test_nothing_is_cut_off_on_any_sheet(launch, qtbot, game):
    gm = launch(game.sample())
    actions = {each.title: each.run for each in flattened(gm.workspace.menu())}
    offered = (title for title in SHEETS if game.has_forecast or title != "Forecast")
    openers = {title: actions[title] for title in offered}
    openers["Choose a map…"] = actions["Choose a map…"]
    openers["A stat block"] = lambda: gm.workspace.context.edit_combatants(gm.now.combatants[:1])
    faults = []
    for title, opener in openers.items():
        opener()
        assert gm.sheet, title
        if title == "Forecast":
            qtbot.waitUntil(lambda: bool(gm.sheet.simulated.simulation.report), timeout=60_000)
            gm.sheet.simulated.stop()
        faults += faults_at_every_size(gm, title, (100, 150, 200))
        gm.sheet.leave()
    assert not faults, "\n".join(faults)


@every_game
@pytest.mark.parametrize("page", ["Table", "Prepare", "Party", "Story"])
def test_the_focus_stays_in_sight(launch, game, page):
    gm = launch(game.sample())
    gm.workspace.pages.turn_to(page)
    enlarge(gm, 200)
    for _ in range(30):
        gm.press("Tab")
        focused = QApplication.focusWidget()
        seen = part_in_sight(focused)
        assert seen.height() >= min(focused.height(), 90), focused.accessibleName()


@pytest.mark.parametrize("place", PLACES)
def test_nothing_of_a_place_is_cut_off_or_out_of_sight(launch, tmp_path, place):
    gm, _ = PLACES[place].visit(launch, tmp_path)
    faults = faults_at_every_size(gm, place, (100, 150, 200))
    for stop in tab_stops(gm):
        if part_in_sight(stop).height() < min(stop.height(), 60):
            faults.append(f"{name_of(stop)} has the focus out of sight")
    assert not faults, "\n".join(faults)


def test_the_whole_circle_of_a_portrait_is_in_sight(launch, tmp_path):
    gm, sheet = PLACES["portrait"].visit(launch, tmp_path)
    enlarge(gm, 200)
    assert wholly_in_sight(sheet.cropper)


def test_a_menu_taller_than_the_screen_scrolls_and_stays_on_it(gm):
    chosen = []
    items = [Action(f"Entry number {n}", partial(chosen.append, n)) for n in range(300)]
    pop_up(gm.window, items, gm.window.pos())
    menu = QApplication.activePopupWidget()
    assert menu.size().boundedTo(menu.screen().size()) == menu.size()
    gm.choose("Entry number 299")
    assert chosen == [299]


def test_the_arrow_keys_scroll_through_a_drawing_taller_than_the_window(gm):
    def draw(sketch):
        for name, top in ("First", 0), ("Last", 900):
            sketch.region(QRectF(0, top, 100, 20), name, print)
        sketch.height = 920

    enlarge(gm, 200)
    sheet, canvas = Sheet("Tall"), Canvas("Tall", draw, grows=True)
    sheet.set_body(column(canvas))
    sheet.setFocusProxy(canvas)
    gm.workspace.context.drawer.open(sheet)
    settle_fully()
    for key, top in ("Down", 900), ("Up", 0):
        gm.press(key)
        assert part_in_sight(canvas).contains(QRect(0, top, 100, 20))


def test_a_roll_brings_the_tray_forward_and_then_the_cards_back(gm):
    table, party = gm.workspace.table, gm.workspace.page.party
    enlarge(gm, 200)
    gm.click("Odile Thorne: Last of the Night Watch")
    gm.click("The Tallow Queen: Ladle of Boiling Wax")
    assert not wholly_in_sight(table.dice)
    gm.throw(11)
    assert wholly_in_sight(table.dice)
    gm.throw(6)
    assert wholly_in_sight(table.outcome)
    gm.click("Apply")
    assert gm.log[-1].title == "Success with Hope"
    assert wholly_in_sight(party)


@pytest.mark.parametrize("key", IN_MID_ACTION)
def test_a_roll_is_made_and_applied_in_the_smallest_window(launch, key):
    lines, clicks = IN_MID_ACTION[key]
    gm = launch(load_game(key).sample())
    gm.workspace.store.dice = random_source(4)
    gm.line(*lines)
    for name in clicks:
        gm.click(name)
    faults = faults_at_every_size(gm, "Before the dice", (150, 200))
    gm.press("R" if key == "apocrypha" else "Shift+R")
    [outcome] = [
        each for each in gm.window.findChildren(Canvas) if each.accessibleName() == "Outcome"
    ]
    assert wholly_in_sight(outcome)
    faults += faults_at_every_size(gm, "With the outcome", (150, 200))
    assert not faults, "\n".join(faults)
    steps = len(gm.log)
    gm.click("Apply")
    assert len(gm.log) == steps + 1


def test_dice_can_still_be_typed_after_the_panel_in_focus_has_given_way(gm):
    enlarge(gm, 150)
    gm.click("Odile Thorne: Knows Every Alley")
    gm.click("The Tallow Queen: Ladle of Boiling Wax")
    gm.workspace.table.dice.setFocus()
    for _ in range(2):
        gm.throw(3, 2)
        gm.press("Return")
    assert len(gm.log) == 2


def test_a_sheet_of_plain_text_scrolls_by_keyboard(gm):
    enlarge(gm, 200)
    gm.press("?")
    credit = [
        each
        for each in gm.sheet.findChildren(QLabel)
        if each.text() == gm.workspace.store.game.info.credit
    ]
    assert not wholly_in_sight(credit[0])
    gm.press(*["PgDown"] * 30)
    assert wholly_in_sight(credit[0])


def test_a_map_shrinks_rather_than_make_its_sheet_scroll(launch):
    gm = launch(load_game("ogre-dust").sample())
    context = gm.workspace.context
    context.drawer.open(MapSheet(context, MapKey.prepared(gm.now.prepared[0].id)))
    for percent in 100, 150:
        enlarge(gm, percent)
        assert wholly_in_sight(gm.sheet.editor)


def test_a_squad_keeps_its_whole_name(gm):
    gm.press("Ctrl+2")
    enlarge(gm, 200)
    assert shortened(gm.workspace.pages.current.form) == set()


def test_the_side_columns_take_turns(gm):
    page = gm.workspace.page
    enlarge(gm, 150)
    assert all(each.isVisible() for each in (page.party, page.encounter, page.log))
    enlarge(gm, 200)
    assert (page.party.isVisible(), page.log.isVisible()) == (True, False)
    gm.click("Fear and log")
    assert (page.party.isVisible(), page.log.isVisible()) == (False, True)
    assert page.encounter.isVisible()


def test_what_a_small_encounter_panel_leaves_out_is_in_its_menu(gm):
    panel = gm.workspace.page.encounter
    enlarge(gm, 200)
    assert not panel.fields["objective"].isVisible()
    gm.click("Encounter menu")
    gm.choose("Objective and place")
    assert panel.fields["objective"].isVisible()
    gm.click("Encounter menu")
    gm.choose("End the encounter")
    assert gm.sheet.accessibleName() == "End the encounter"


def test_the_cards_take_turns_with_the_party_beside_a_map(launch):
    gm = launch(load_game("ogre-dust").sample())
    map_panel, cards = gm.workspace.page.map.panel, gm.workspace.page.encounter.view
    enlarge(gm, 200)
    assert (map_panel.isVisible(), cards.isVisible()) == (True, False)
    gm.click("Log")
    assert (map_panel.isVisible(), cards.isVisible()) == (True, True)
    gm.press("M")
    assert (map_panel.isVisible(), cards.isVisible()) == (False, True)
    gm.press("M")
    enlarge(gm, 100)
    assert (map_panel.isVisible(), cards.isVisible()) == (True, True)


def test_what_the_tray_cuts_short_is_whole_in_its_tooltips(gm):
    gm.window.resize(1093, 614)
    gm.click("Odile Thorne: Last of the Night Watch")
    gm.click("The Tallow Queen: Ladle of Boiling Wax")
    assert gm.workspace.table.dice.sketch.elided
    assert gm.region("Who rolls").tip.endswith("Last of the Night Watch")
    assert gm.region("Against whom").tip == "The Tallow Queen · Ladle of Boiling Wax"


@every_game
def test_the_menus_of_the_table_need_no_scrolling_on_a_laptop(launch, game):
    gm = launch(game.sample())
    for title in "Table", "Play":
        gm.menu(title)
        assert QApplication.activePopupWidget().height() < theme.WINDOW.height()
        while menu := QApplication.activePopupWidget():
            menu.close()
