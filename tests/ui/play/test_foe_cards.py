"""Copies share a card, and a whole fight stays in sight."""

from random import Random

import pytest
from PySide6.QtCore import QPointF

from tests.support.clipping import clipped
from tests.support.gm import settle
from tests.support.random_play import dice_of, random_move
from tracker.commands.combatants import SetFate
from tracker.games import load_game
from tracker.model.encounter import Fate
from ui.paint.short_labels import head_noun, short_label
from ui.play.foe_card import FoeCard
from ui.play.foe_row import USUAL

COPIES = {"ogre-dust": "Orc Brave", "sentius": "Scrap Raider", "crossfire": "Cellar Gnawer"}
COPIES["custom"] = "Wolf"


def view_of(gm):
    return next(view for view, _ in gm.regions() if view.accessibleName() == "Adversaries")


def labels(gm):
    return [gm.now.running.label(each) for each in gm.now.combatants]


def is_open(gm, label):
    return gm.sees(f"Details of {label}")


@pytest.fixture(params=COPIES)
def twelve(launch, request):
    gm = launch(load_game(request.param).sample())
    gm.kind = COPIES[request.param]
    gm.line(f"add {12 - len(gm.now.combatants)} {gm.kind}")
    return gm


@pytest.mark.layout
def test_twelve_foes_fit_with_a_row_open(twelve):
    view = view_of(twelve)
    for label in f"{twelve.kind} 2", labels(twelve)[-1]:
        twelve.click(label)
        assert is_open(twelve, label)
        assert view.verticalScrollBar().maximum() == 0
    in_sight = view.viewport().rect().toRectF()
    assert all(in_sight.contains(twelve.region(each).rect) for each in labels(twelve))
    assert not is_open(twelve, f"{twelve.kind} 2")
    assert clipped(twelve.window) == []


@pytest.mark.layout
@pytest.mark.parametrize("kinds", [1, 12])
def test_twelve_fit_whether_all_or_none_are_copies(launch, kinds):
    gm = launch(load_game("crossfire").sample())
    names = [each.name for each in gm.now.library][:kinds]
    gm.line("end", "start Crowd", *(f"add {12 // kinds} {each}" for each in names))
    gm.click(labels(gm)[5])
    assert len(labels(gm)) == 12
    assert view_of(gm).verticalScrollBar().maximum() == 0


@pytest.mark.layout
def test_twelve_foes_fit_beside_a_map(twelve):
    if not twelve.now.map:
        twelve.line("map 20 14", "uncover all", "place all")
    twelve.click(f"{twelve.kind} 2")
    assert is_open(twelve, f"{twelve.kind} 2")
    assert view_of(twelve).verticalScrollBar().maximum() == 0
    assert clipped(twelve.window) == []


def test_the_column_beside_a_map_makes_room_for_a_turn_at_once(launch):
    gm = launch(load_game("sentius").sample())
    gm.line("map 20 14")
    view, store = view_of(gm), gm.workspace.store
    before = view.height()
    store.apply_or_raise(store.game.grammar.parse(store.now, "next"))
    at_once = view.height()
    settle()
    assert before > at_once == view.height()


@pytest.mark.layout
@pytest.mark.parametrize("key", COPIES)
def test_five_characters_fit(launch, key):
    sample = load_game(key).sample()
    ids = range(sample.next_id, sample.next_id + 5)
    party = [sample.party[0].but(id=each, name=f"Hero {each}") for each in ids]
    gm = launch(sample.but(party=party, next_id=ids.stop, encounter=None))
    assert gm.workspace.page.party.view.verticalScrollBar().maximum() == 0


def test_in_a_crowd_an_action_builds_only_the_rows_that_it_changes(twelve, monkeypatch):
    twelve.line(f"add 20 {twelve.kind}", f"add 20 {twelve.kind}")
    table, built = twelve.workspace.table, set()
    content = table.content

    def noting(who, coming):
        built.add(who.label)
        return content(who, coming)

    monkeypatch.setattr(table, "content", noting)
    twelve.workspace.store.apply_or_raise(SetFate(twelve.foe(f"{twelve.kind} 5").id, Fate.DEAD))
    settle()
    assert {each for each in built if each.startswith(twelve.kind)} == {f"{twelve.kind} 5"}


def test_a_change_to_one_foe_draws_no_closed_card_of_another_kind_again(launch, monkeypatch):
    gm = launch(load_game("crossfire").sample())
    gm.line("add 20 goblin", "add 20 bloom")
    gm.click("Gutter Goblin 7")
    drawn, draw = set(), FoeCard.draw

    def noting(card, sketch):
        drawn.add(card.name)
        draw(card, sketch)

    monkeypatch.setattr(FoeCard, "draw", noting)
    gm.line("hp goblin 7 -1")
    assert "Gutter Goblin" in drawn
    assert "Rust Bloom" not in drawn


def test_a_crowd_of_copies_pushes_no_other_foe_out_of_sight(launch):
    gm = launch(load_game("sentius").sample())
    gm.line("add 20 scrap", "add 20 scrap")
    in_sight = view_of(gm).viewport().rect().toRectF()
    assert in_sight.contains(gm.region("Dune Runner").rect)


@pytest.mark.parametrize("key", COPIES)
def test_a_row_that_is_kept_is_what_a_new_one_would_be(launch, key):
    game, chance = load_game(key), Random(5)
    gm = launch(game.sample())
    store, table = gm.workspace.store, gm.workspace.table
    store.dice = dice_of(chance)
    for _ in range(30):
        store.try_apply(command := random_move(game, store.now, chance))
        kept = {row.key: row for card in table.adversary_cards() for row in card.rows}
        table._rows, rows = {}, table._rows
        for new in (row for card in table.adversary_cards() for row in card.rows if row.key):
            one, other = (
                each.sketch("", 300, USUAL, False, False) for each in (kept[new.key], new)
            )
            assert one.strokes == other.strokes, command
            heads = (each.card.content for each in (kept[new.key], new))
            assert len({(each.facts, each.brief) for each in heads}) == 1, command
        table._rows = rows


def test_the_fallen_shrink_to_a_line_that_a_click_opens_again(twelve):
    label = f"{twelve.kind} 2"
    twelve.click(label)
    twelve.workspace.store.apply_or_raise(SetFate(twelve.foe(label).id, Fate.RETREATED))
    settle()
    line, standing = twelve.region(label), twelve.region(f"{twelve.kind} 1")
    assert not is_open(twelve, label)
    assert line.rect.height() < standing.rect.height()
    assert line.tip.startswith(f"{label} · Retreated")
    twelve.click(label)
    twelve.click(f"{label} menu")
    twelve.choose("Fate", "Still fighting")
    assert twelve.foe(label).standing


def test_a_closed_row_sets_its_figure_and_shows_its_conditions(launch):
    gm = launch(load_game("ogre-dust").sample())
    gm.line("status brave 3 bleed 2")
    gm.click("Orc Brave 3 Meat")
    gm.type("-7")
    gm.press("Return")
    assert gm.region("Orc Brave 3 Meat").value == "Meat 33 of 40"
    assert gm.region("Orc Brave 3 Bleed").value == "Bleed 2"
    assert not gm.sees("Orc Brave 3 Bone")


def test_the_head_of_a_card_hides_every_copy_and_a_row_reveals_one(launch):
    gm = launch(load_game("sentius").sample())
    gm.click("Every Scrap Raider menu")
    gm.choose("Hide them all")
    first, second = (each for each in labels(gm) if each.startswith("Scrap Raider"))
    gm.click(f"Reveal {second}")
    assert [each.hidden for each in gm.now.combatants[:2]] == [True, False]
    assert gm.sees(f"Reveal {first}")


def test_a_picture_dropped_on_a_column_goes_to_the_card_under_it(launch):
    gm = launch(load_game("ogre-dust").sample())
    view = view_of(gm)
    column = view.sketch(view.cards.index(0))
    for label, name in ("Orc Brave 2", "Orc Brave"), ("Orc Cultist", "Orc Cultist"):
        assert column.portrait_at(QPointF(gm.region(label).rect.center())).name == name


@pytest.mark.parametrize(
    ("name", "noun"),
    [("Orc Brave", "Brave"), ("Priest of Ash", "Priest"), ("Wolf (dire)", "Wolf"), ("(?)", "(?)")],
)
def test_a_row_goes_by_the_noun_of_its_name(name, noun):
    assert head_noun(name) == short_label(name) == noun
    assert short_label(f"{name} 12") == f"{noun} 12"


def lettering(gm):
    view = view_of(gm)
    columns = (view.sketch(view.cards.index(each)) for each in range(view.cards.rowCount()))
    return [each.text for column in columns for each in column.texts]


def test_an_open_copy_shows_the_figures_that_its_head_does_not(launch):
    gm = launch(load_game("crossfire").sample())
    gm.line("end", "add 2 gnawer hidden")
    assert not any("AC" in each for each in lettering(gm))
    gm.click(labels(gm)[0])
    assert any("AC" in each for each in lettering(gm))


@pytest.mark.layout
def test_a_casters_dice_leave_room_for_what_she_is_channeling(launch):
    gm = launch(load_game("sentius").sample())
    gm.line("add psychic", "add warlord", "add 2 marksman", "add 4 scrap")
    gm.line("set psychic channeled kindle 2")
    gm.click("Scrap Raider 1")
    pills = "Waste Psychic channeling", "More conditions of Waste Psychic"
    pill = gm.region(next(filter(gm.sees, pills)))
    assert pill.rect.right() <= gm.region("Dice of Waste Psychic").rect.left()


def test_an_ally_among_the_foes_says_so_while_closed(launch):
    gm = launch(load_game("sentius").sample())
    gm.line("add 2 militia")
    assert gm.region("State of Enclave Militia 2").tip == "Ally"
    assert not gm.sees("State of Scrap Raider 2")
