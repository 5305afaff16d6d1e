"""The shipped rulesets, played by clicks and keys."""

from itertools import count

import pytest

from tests.support.map_gestures import bring_in_the_mill, editor, tv
from tracker.games import load_game
from tracker.games.custom.game import CustomGame
from tracker.games.custom.rules.turn_order import standing_ids


def value(creature, key):
    return creature.meter(key).value


def test_four_heroes_beat_eight_monsters_at_four_inputs_an_attack(launch):
    gm = launch(load_game("srd5").sample())
    gm.line("next 20 19 18 17 2 2 2 2 2 2 2 2")
    for turn in count():
        if gm.now.running.won:
            break
        assert turn < 80
        now, before = gm.now, gm.inputs
        standing = set(standing_ids(now))
        if now.running.acting_id in {each.id for each in now.party}:
            gm.click(now.label(next(e.id for e in now.combatants if e.id in standing)))
            gm.throw(15)
            gm.throw(gm.workspace.table.draft.dice.awaited[0].most)
            wanted = "Hit"
        else:
            gm.click("Mara")
            gm.throw(3)
            wanted = "Miss"
        gm.press("Return")
        assert (gm.log[-1].title, gm.inputs - before <= 4) == (wanted, True)
        gm.press("N")
    assert gm.now.running.round > 2


def test_resisted_fire_asks_for_a_save_and_a_dying_hero_rolls_each_turn(launch):
    gm = launch(load_game("srd5").sample())
    gm.line("set ilse temp 5", "set tobin hp 4")
    gm.click("Unfold Ilse")
    gm.click("Conditions of Ilse")
    gm.choose("Concentrating")
    for name, harm in ("Ilse", "17 fire"), ("Tobin", "18"):
        gm.click(f"{name} menu")
        gm.choose("Hurt")
        gm.type(harm)
        gm.press("Return")
    assert value(gm.character("Ilse"), "hp") == 17
    assert gm.sees("Ilse: Concentration (DC 10)")
    gm.click("Roll it")
    gm.throw(8)
    gm.press("Return")
    assert gm.log[-1].title == "Holds"
    for face in 12, 1, 9:
        gm.line("next tobin")
        gm.press("Y")
        gm.throw(face)
        gm.press("Return")
    assert gm.character("Tobin").dead


def test_fate_dice_are_typed_as_signs_and_the_defender_places_the_hit(launch):
    gm = launch(load_game("fate-condensed").sample())
    gm.click("Ada")
    gm.click("The Purser")
    gm.click("Against")
    gm.type("1")
    gm.press("Return")
    gm.type("++-0")
    gm.press("Return")
    assert gm.log[-1].title == "Hit with style"
    gm.click("Mild + 1 Physical")
    gm.type("Black eye")
    gm.press("Return")
    purser = gm.foe("The Purser").block
    assert (value(purser, "physical"), purser.injuries[0].text) == (1, "Black eye")
    gm.click("Ada Physical 3")
    gm.click("GM's fate points 2")
    assert (value(gm.character("Ada"), "physical"), gm.now.pool("gm_fate").value) == (3, 1)
    gm.click("New scene")
    assert (value(gm.character("Ada"), "physical"), gm.now.pool("gm_fate").value) == (0, 2)


def test_an_action_ticks_a_clock_and_harm_is_resisted(launch):
    gm = launch(load_game("forged-in-the-dark").sample())
    gm.click("Vey")
    gm.click("Rating")
    gm.choose("Skirmish")
    gm.click("Night Watch")
    gm.throw(2, 4, 5)
    gm.press("Return")
    assert (gm.log[-1].title, value(gm.foe("Night Watch").block, "clock")) == ("Partial success", 2)
    gm.click("Vey menu")
    gm.choose("Roll", "Resist")
    gm.click("Harm level")
    gm.type("2")
    gm.press("Return")
    gm.throw(1, 4)
    gm.press("Return")
    vey = gm.character("Vey")
    assert (value(vey, "stress"), vey.injuries[0].slot) == (2, "lesser")


def test_a_melee_at_a_cost_draws_the_foes_attack(launch):
    gm = launch(load_game("dungeon-world").sample())
    gm.click("Brannoc")
    gm.click("Barrow Rat 1")
    gm.throw(4, 3, 6)
    gm.press("Return", "Y")
    gm.throw(5)
    gm.press("Return")
    assert (gm.foe("Barrow Rat 1").block.dead, value(gm.character("Brannoc"), "hp")) == (True, 22)
    gm.click("Read Root Wight")
    assert gm.sheet.accessibleName() == "Root Wight"


def test_pools_with_no_limit_or_a_vast_one_are_shown_to_the_players(launch):
    rules = 'name = "A"\ncounters.gold.for = "party"\ncounters.doom = {for = "gm", max = 999999999}'
    gm = launch(CustomGame(rules).new_campaign("A"))
    gm.line("set gold +40")
    gm.press("F5")
    display = gm.workspace.display.window
    assert not display.grab().isNull()
    assert [each.value for each in display.stage.view.pools] == [40, 999_999_999]


def test_a_game_with_no_starter_library_offers_none_and_enter_improvises(launch):
    gm = launch(CustomGame('name = "A"').new_campaign("A"))
    gm.click("Add adversaries")
    assert not gm.sees("Bring in the starter library")
    gm.type("Ash Wolf")
    gm.press("Return")
    assert [each.block.name for each in gm.now.combatants] == ["Ash Wolf"]


def test_the_tray_offers_the_rolls_of_a_hero_whose_card_is_folded(launch):
    gm = launch(load_game("srd5").sample())
    gm.line("next 20 2 2 2 2 2 2 2 2 2 2 2")
    assert not gm.sees("Mara Javelin")
    gm.click("Roll Javelin")
    gm.click("Toll Keeper")
    gm.throw(3)
    gm.press("Return")
    assert gm.log[-1].subject == "Mara · Javelin → Toll Keeper"


def test_a_folded_card_shows_only_the_slots_that_are_filled_and_the_tray_names_the_answer(launch):
    gm = launch(load_game("fate-condensed").sample())
    gm.line("hurt ada 5")
    assert gm.workspace.table.advice() == 'Ada: A hit of 5. Press Y for "Mild + 3 Physical".'
    gm.line("absorb ada mild: Winded")
    if gm.sees("Fold Ada"):  # in a small font, the whole party fits unfolded
        gm.click("Fold Ada")
    assert (gm.sees("Ada Mild 1"), gm.sees("Ada Severe 1")) == (True, False)
    gm.click("Unfold Ada")
    assert gm.sees("Ada Severe 1")


@pytest.mark.parametrize(("key", "offered"), [("generic", True), ("forged-in-the-dark", False)])
def test_the_party_page_offers_healing_only_where_a_counter_takes_harm(launch, key, offered):
    gm = launch(load_game(key).sample())
    gm.click("Party")
    assert any("Heal fully" in each.name for _, each in gm.regions()) == offered


@pytest.mark.parametrize(
    ("dice", "faces", "shown"), [("4dF", "1 -1 0 1", ["+", "–", "+"]), ("2d6", "1 1", ["1", "1"])]
)
def test_the_tv_shows_fate_dice_as_they_lie_on_the_table(launch, dice, faces, shown):
    rules = f'name = "A"\nrolls.test.simple = {{dice = "{dice}", against = "1"}}'
    gm = launch(CustomGame(rules).new_campaign("A"))
    gm.click("New character")
    gm.type("Ann")
    gm.press("Return", "F5")
    gm.line(f"ann test {faces}")
    drawn = [e.text for layer in gm.workspace.display.window.stage.layers for e in layer.texts]
    assert [each for each in drawn if each in ("+", "–", "-1", "0", "1")] == shown


def test_two_quick_clicks_on_a_face_enter_two_like_dice(launch):
    gm = launch(load_game("fate-condensed").sample())
    gm.click("Ada")
    gm.click("The Purser")
    gm.double_click("Rolled 1")
    assert [face for _, face in gm.workspace.table.draft.dice.thrown] == [1, 1]


def test_a_double_click_on_the_attack_die_leaves_the_damage_alone(launch):
    strike = 'rolls.strike.simple = {dice = "d6", against = "1", harm = "d6"}'
    rules = f'name = "A"\ncounters.hp.max = 9\nharm.path = ["hp"]\n{strike}'
    gm = launch(CustomGame(rules).new_campaign("A"))
    gm.click("New character")
    gm.type("Ann")
    gm.press("Return")
    gm.click("Add adversaries")
    gm.type("Rat")
    gm.press("Return", "Esc")
    gm.click("Ann")
    gm.click(gm.now.label(gm.now.combatants[0].id))
    gm.double_click("Rolled 4")
    dice = gm.workspace.table.draft.dice
    assert ([face for _, face in dice.thrown], len(dice.awaited)) == ([4], 1)


def test_a_character_who_is_down_is_marked_so_on_both_maps(launch, tmp_path):
    gm = launch(load_game("generic").sample())
    bring_in_the_mill(gm, tmp_path)
    gm.click("Use Mill")
    gm.line("uncover all", "place mara on c4", "hurt mara 999")
    gm.press("F5")
    ours = [each.token for each in editor(gm).view.map_scene.looks if each.placed]
    assert [(e.out, e.status) for e in (*ours, *tv(gm).map.tokens)] == [(True, "down")] * 2
