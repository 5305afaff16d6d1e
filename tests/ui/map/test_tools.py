"""Moving, measuring, pointing and terrain, in every game."""

import pytest

from tests.fifth_game.registration import register
from tests.support.map_gestures import (
    bring_in_the_mill,
    caption,
    drag,
    editor,
    hover,
    open_menu,
    where,
)
from tracker.commands.tokens import PlaceEveryone
from tracker.games import GAMES, load_game
from tracker.model.participant import participants_of
from tracker.storage import catalog


def labels(gm):
    return [each.label for each in participants_of(gm.now)]


@pytest.fixture
def placed(on_the_mill):
    """The first character is on C3, and the first adversary on G3."""
    gm = on_the_mill
    gm.line("uncover all")
    for label, square in (labels(gm)[0], "C3"), (labels(gm)[len(gm.now.party)], "G3"):
        open_menu(gm, square)
        gm.choose(f"Place on {square}", label)
    return gm


@pytest.mark.parametrize("key", [*GAMES, "pebble"])
def test_every_game_plays_on_a_map(launch, monkeypatch, tmp_path, key):
    if key == "pebble":
        register(monkeypatch)
    gm = launch(catalog.create(game := load_game(key), game.sample()))
    bring_in_the_mill(gm, tmp_path)
    gm.click("Use Mill")
    if gm.sees("Who to place"):  # Ogre Dust has placed them
        gm.click("Who to place")
        gm.choose("Everyone")
    hero, foe = labels(gm)[0], gm.now.combatants[0].id
    drag(gm, where(gm, hero), "C3")
    gm.press("V")
    drag(gm, "C3")
    gm.press("Esc")
    assert gm.now.running.combatant(foe).unseen
    drag(gm, where(gm, gm.now.label(foe)), "G3")
    assert (where(gm, hero), where(gm, gm.now.label(foe))) == ("C3", "G3")
    assert not gm.now.running.combatant(foe).unseen
    open_menu(gm, "G3")
    gm.choose("Token size", "2×2")
    assert gm.now.label(foe) in hover(gm, "H4")


def test_each_click_sets_down_the_next_who_is_waiting(on_the_mill):
    gm = on_the_mill
    gm.click("Place tokens")
    assert hover(gm, "B2").endswith(f"Click the square for {labels(gm)[0]}. Esc stops.")
    for square in "B2", "B3":
        drag(gm, square)
    gm.press("Esc")
    drag(gm, "B4")
    assert [where(gm, each) for each in labels(gm)[:3]] == ["B2", "B3", None]


def test_a_double_click_does_not_set_one_down_on_another(on_the_mill):
    gm = on_the_mill
    gm.click("Place tokens")
    drag(gm, "B2")
    drag(gm, "B2")
    assert gm.message == f"{labels(gm)[0]} is on B2 already."
    drag(gm, "B3")
    assert [where(gm, each) for each in labels(gm)[:3]] == ["B2", "B3", None]


def test_a_click_on_a_token_is_a_click_on_its_card(placed):
    gm = placed
    drag(gm, "C3")
    drag(gm, "G3")
    attempt = gm.workspace.table.draft.attempt
    assert (attempt.roller_id, attempt.target_id) == (gm.now.party[0].id, gm.now.combatants[0].id)


@pytest.mark.parametrize(
    ("key", "line", "harm"),
    [
        ("apocrypha", "note She came with one of four keywords stressed", 1 / 4),
        ("ogre-dust", "hurt halla 25M", 25 / 100),
        ("sentius", "set mara health d4", 1 / 4),
        ("crossfire", "hp brann -19", 19 / 38),
        ("custom", "hurt mara 2", 2 / 18),
    ],
)
def test_a_characters_harm_shows_on_both_maps(launch, key, line, harm):
    gm = launch(load_game(key).sample())
    store, hero = gm.workspace.store, gm.now.party[0]
    if not gm.now.map:
        gm.line("map 20 14")
        store.apply_or_raise(PlaceEveryone())
    gm.line(line)
    theirs = store.game.public_view(gm.now).map.tokens[0]
    assert theirs.harm == editor(gm).view.map_scene.tokens[hero.id].look.token.harm
    assert theirs.harm == pytest.approx(harm)


def test_a_token_is_carried_by_keys(placed):
    gm, hero = placed, labels(placed)[0]
    gm.press("Right", "Right", "Down", "Down", "Shift+Down", "Down", "Right")
    assert caption(gm) == f"{hero} to D5 · 2 squares"
    gm.press("Space")
    assert where(gm, hero) == "D5"


def test_a_token_dropped_off_the_map_goes_back(placed):
    gm, before = placed, placed.now
    drag(gm, "C3", (-0.4, 2.5))
    assert (gm.now, gm.message) == (before, "That is off the map, which runs from A1 to T12.")
    item = editor(gm).view.map_scene.tokens[gm.now.party[0].id]
    assert item.pos().toTuple() == (80, 80)


def test_a_large_token_keeps_the_square_that_it_was_taken_by(placed):
    gm, foe = placed, placed.now.label(placed.now.combatants[0].id)
    open_menu(gm, "G3")
    gm.choose("Token size", "3×3")
    drag(gm, "I5", "O7")
    assert where(gm, foe) == "M5"
    open_menu(gm, "N6")
    gm.choose("Take off the map")
    assert where(gm, foe) is None


def test_a_drag_measures_and_changes_nothing(placed):
    gm, hero, foe = placed, labels(placed)[0], placed.now.label(placed.now.combatants[0].id)
    open_menu(gm, "G3")
    gm.choose("Token size", "2×2")
    before = gm.now
    gm.click("Measure tool")
    drag(gm, "B2", "F9")
    assert caption(gm) == "B2 to F9 · 7 squares"
    drag(gm, "C3", "H4")
    assert caption(gm) == f"{hero} to {foe} · 4 squares"
    assert (editor(gm).view.map_scene.callout.text, gm.now) == ("4 squares", before)


def test_the_keys_measure(on_the_mill):
    on_the_mill.press("K", "Shift+Right", "Shift+Right", "Shift+Down")
    assert caption(on_the_mill) == "A1 to C2 · 2 squares"


def test_the_players_see_the_square_that_is_pointed_at(placed):
    gm, game = placed, placed.workspace.store.game
    gm.click("Point tool")
    drag(gm, "E6")
    assert game.public_view(gm.now).map.pointer == (4, 5)
    drag(gm, "E6")
    assert game.public_view(gm.now).map.pointer is None
    gm.press("Esc", "X", "Right", "Space")
    assert gm.now.map.pointer == (1, 0)
    gm.click("Stop pointing")
    assert gm.now.map.pointer is None


def test_the_pointer_can_be_stopped_once_its_tool_is_put_down(placed):
    placed.click("Point tool")
    drag(placed, "E6")
    placed.press("Esc")
    placed.click("Stop pointing")
    assert placed.now.map.pointer is None


def test_the_caption_says_what_a_new_map_still_needs(on_the_mill):
    gm = on_the_mill
    assert caption(gm).startswith(f"{len(labels(gm))} are not on the map yet. Click Place")
    gm.line("place all")
    assert caption(gm).startswith("It is all under fog. Uncover (V)")
    gm.line("uncover c3")
    assert caption(gm).startswith("Drag a token")


def test_a_drag_paints_an_area_over_the_picture(on_the_mill):
    gm = on_the_mill
    gm.click("Terrain tool")
    gm.click("Paint obscuring ground")
    drag(gm, "B2", "D3")
    assert [row[:5] for row in gm.now.map.rows[:4]] == [".....", ".:::.", ".:::.", "....."]
    assert not gm.sees("Paint lasts")  # Apocrypha has no rounds


def test_a_fate_die_is_typed_with_the_keys_that_zoom(launch, tmp_path):
    gm = launch(load_game("fate-condensed").sample())
    bring_in_the_mill(gm, tmp_path)
    gm.click("Use Mill")
    view, dice = editor(gm).view, gm.workspace.table.draft.dice
    whole = view.transform()
    gm.click("Ada")
    gm.click("The Purser")
    gm.click("Against")
    gm.type("1")
    gm.press("Return")
    gm.type("+-")
    assert ([face for _, face in dice.thrown], view.transform()) == ([1, -1], whole)
    gm.press("Esc")
    gm.type("+")
    assert view.transform() != whole
