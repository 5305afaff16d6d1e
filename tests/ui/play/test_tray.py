"""The tray says whose each die is, rolls one side at a time, and tells the outcome early."""

import pytest

from tests.support.map_gestures import drag
from tests.support.ogre_dust import points
from tracker.games import load_game
from ui.paint.canvas import Canvas

OPENINGS = {
    "ogre-dust": ("fight 1 6", "place brave 1 on f5", "next brave 1"),
    "sentius": (),
    "crossfire": (),
    "custom": (),
}
FOES_ATTACKS = {
    "ogre-dust": ("Orc Brave 1", "Orc Blade", "Halla Stoneway"),
    "sentius": ("Glass Hound", "Bite", "Mara Okonne"),
    "crossfire": ("Drowned Sexton", "Spade", "Brann Holloway"),
    "custom": ("Road Warden", "Halberd", "Mara"),
}


def written(gm, panel):
    canvas = next(c for c in gm.window.findChildren(Canvas) if c.accessibleName() == panel)
    return canvas.sketch.texts


def said(gm, panel):
    return [each.text for each in written(gm, panel)]


def entry(gm):
    return gm.workspace.table.draft.dice


def let_the_app_roll(gm, title="The app rolls"):
    gm.click("Foes' dice")
    gm.choose(title)


@pytest.fixture
def ford(launch):
    """Halla is next, with a brave beside her."""
    gm = launch(load_game("ogre-dust").sample())
    gm.workspace.store.dice = lambda die: die.count * 3
    gm.line("fight 6 1", "place brave 1 on f5")
    return gm


@pytest.mark.parametrize("key", OPENINGS)
def test_one_switch_leaves_a_foes_dice_to_the_app_and_r_spares_the_players(launch, key):
    gm = launch(load_game(key).sample())
    gm.workspace.store.dice = lambda die: die.most
    foe, attack, hero = FOES_ATTACKS[key]
    gm.line(*OPENINGS[key])
    gm.click(f"{foe} {attack}")
    gm.click(hero)
    assert gm.region("Die 1").tip.startswith(f"{foe}, ")
    for title, automatic in ("The app rolls", True), ("I roll", False):
        let_the_app_roll(gm, title)
        assert entry(gm).awaited[0].automatic is automatic
    gm.press("R")
    assert {die.roller for die, _ in entry(gm).thrown} == {foe}
    assert all(die.roller == hero for die in entry(gm).awaited[:1])


def test_r_rolls_the_foes_die_though_the_heros_is_asked_for_first(ford):
    ford.press("N", "T", "R")
    assert [face for _, face in entry(ford).known_and_awaited] == [None, 12]
    assert ford.region("Roll").value == "Roll for Halla Stoneway (R)"
    ford.type("29")
    assert [face for _, face in entry(ford).thrown] == [29, 12]


def test_shift_r_rolls_everyones(ford):
    ford.press("N", "T", "Shift+R", "Return")
    assert ford.log[-1].faces == (24, 12, 12, 6)


def test_a_heros_turn_with_a_hit_takes_four_inputs(ford):
    let_the_app_roll(ford)
    ford.inputs = 0
    ford.press("N")
    ford.click("Orc Brave 1")
    ford.type("29")
    ford.press("Return")
    assert (ford.inputs, points(ford.now, "Orc Brave 1")[0]) == (4, 26)


def test_a_waiting_heros_token_and_then_a_foes_make_an_attack(ford):
    drag(ford, "D6")
    drag(ford, "F5")
    assert ford.region("Chosen action").tip.startswith("Wick Marrow · ")
    drag(ford, "E5")  # a change of mind, and not an attack on a friend
    drag(ford, "F5")
    ford.press("Shift+R", "Return")
    assert ford.log[-1].subject == "Halla Stoneway, Boar Spear on Orc Brave 1"


def test_a_hit_shows_before_the_spirit_test_is_typed(ford):
    ford.press("N", "T")
    ford.type("2916")
    assert ford.region("Die 3").tip == "Orc Brave 1, Spirit: 4d6."
    assert {"Hit for 14M", "29 against 19", "Meat 40 → 26"} <= {
        each.replace("\N{NO-BREAK SPACE}", " ") for each in said(ford, "Outcome")
    }
    assert not ford.sees("Apply")


@pytest.mark.layout
def test_a_long_outcome_is_cut_between_lines_and_the_rest_is_a_click_away(launch):
    gm = launch(load_game("crossfire").sample())
    gm.workspace.store.dice = lambda die: 1
    gm.click("Ysolde Marsh Ember fan")
    gm.press("T", "Shift+T", "Shift+T", "Shift+T", "Shift+R")
    assert not any(each.elided or each.text.endswith("…") for each in written(gm, "Outcome"))
    assert "Drowned Sexton fails to save (1, needing" in gm.region("More lines").tip


def test_the_footer_leads_with_what_a_turn_set_off(ford):
    ford.line("status halla bleed 1", "next halla")
    assert ford.message.startswith("Halla Stoneway suffers Bleed: ")


def test_a_prompt_leaves_with_its_attack(ford):
    for leaving in "Esc", "R":
        ford.press("N", "T")
        ford.press(*["O"] * ford.sees("Overrule"), "Return")
        assert "(attack). Type it" in ford.message
        ford.press(leaving, *["R"] * (leaving == "R"))
        assert ford.message == ""


def test_a_prompt_offers_r_only_for_the_dice_that_it_would_roll(ford):
    ford.press("N", "T", "Return")
    assert ford.message.endswith("(attack). Type it. R rolls the foes' dice.")
    ford.press("R", "Return")
    assert ford.message.endswith("(attack). Type it, or press R to roll.")


def test_a_question_leaves_with_its_attack(launch):
    gm = launch(load_game("sentius").sample())
    gm.click("Mara Okonne Laser rifle")
    gm.click("Glass Hound")
    gm.click("Distance")
    assert gm.workspace.footer.answer.isVisible()
    gm.click("Tobb Ironroot Great sword")
    assert not gm.workspace.footer.answer.isVisible()


@pytest.mark.layout
def test_a_long_order_of_initiative_shows_its_start_in_whole_names(launch):
    gm = launch(load_game("sentius").sample())
    gm.workspace.store.dice = lambda die: 1
    gm.line("add 20 scrap")
    gm.press("N", "Shift+R")
    _, first, *_ = (each for each in said(gm, "Outcome") if each != "Apply ↵")
    assert first.startswith("Mara Okonne (5), Glass Hound (5)")
    assert first.endswith(")")
    assert "Scrap Raider 22 (3)" in gm.region("More lines").tip


@pytest.mark.layout
def test_the_dice_of_a_check_are_never_cut_short_by_its_chances(launch):
    gm = launch(load_game("sentius").sample())
    gm.click("Mara Okonne menu")
    gm.choose("Bolster")
    assert any(each.text.startswith("d8 + d6 +4") for each in written(gm, "Action"))
    assert not any(each.elided for each in written(gm, "Action"))


def test_the_changes_of_a_blast_say_whose_they_are(launch):
    gm = launch(load_game("sentius").sample())
    gm.workspace.store.dice = lambda die: 1 if "Armor" in die.purpose else die.most
    gm.line("give mara grenade", "set raider 1 armor 0")
    gm.click("Mara Okonne Grenade")
    gm.press("T", "Shift+T", "Shift+R")
    assert any(each.startswith("Scrap Raider 2: Armor") for each in said(gm, "Outcome"))
