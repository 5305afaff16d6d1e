from random import Random

import pytest
from PySide6.QtWidgets import QApplication

from tests.support.kits.sentius import moves
from tests.support.random_play import AWKWARD_NAMES, dice_of, random_move
from tracker.commands.party import SaveCharacter
from tracker.model.participant import participants_of
from ui.paint.canvas import Canvas


def written(gm, panel):
    canvas = next(c for c in gm.window.findChildren(Canvas) if c.accessibleName() == panel)
    return " ".join(each.text for each in canvas.sketch.texts)


def test_an_attack_shows_its_odds_and_is_one_step_to_undo(gm, app_rolls):
    before = gm.now
    gm.click("Mara Okonne Laser rifle")
    assert "Click the name of the target" in written(gm, "Outcome")
    gm.click("Glass Hound")
    assert "83% to hit 11 · 42% to wound" in written(gm, "Action")
    app_rolls += [1]
    gm.throw(3, 3)
    assert gm.region("Die 3").tip.startswith("Glass Hound, Health die: 1 on d4.")
    assert gm.now == before
    gm.press("Return")
    assert gm.foe("Glass Hound").block.readings()["Health"] == "d2"
    gm.press("Ctrl+Z")
    assert gm.now == before


def test_the_tray_says_what_has_led_to_the_die_that_it_asks_for(gm):
    gm.line("board mara runner driving", "speed runner slow")
    gm.click("Dune Runner control check")
    gm.throw(2, 2)
    assert "Dune Runner crashes (slow)" in written(gm, "Outcome")
    assert gm.region("Die 3").tip == "Mara Okonne, Physical die: d12."


def test_a_folded_card_keeps_only_the_present_dice(gm):
    gm.click("Fold Mara Okonne")
    assert not gm.sees("Mara Okonne Health d4")
    gm.click("Mara Okonne Health d6")
    assert gm.sees("Mara Okonne Health d4")


def test_the_same_attack_again_is_a_key_two_dice_and_enter(gm):
    gm.line("round 8 1 1 1 1")
    gm.press("A", "T", "T", "U")
    gm.type("30")
    gm.press("Return")
    gm.throw(1, 1)
    gm.press("Return", "A")
    gm.throw(1, 1)
    gm.press("Return")
    assert gm.log[-1].headline == gm.log[-2].headline
    assert "Scrap Raider 2" in gm.log[-1].subject
    assert "range -1" in gm.log[-1].detail


def test_an_action_out_of_turn_can_be_overruled(gm):
    gm.line("round 8 1 1 1 1")
    gm.click("What Tobb Ironroot does")
    gm.choose("Aim")
    assert "not Tobb Ironroot's turn" in written(gm, "Outcome")
    gm.press("O", "Return")
    assert gm.sees("Tobb Ironroot Aiming")


def test_a_blast_gathers_its_targets(gm):
    gm.click("Tobb Ironroot menu")
    gm.choose("Give a weapon", "Grenade")
    gm.click("Tobb Ironroot Grenade")
    for name in "Scrap Raider 1", "Glass Hound", "Scrap Raider 2", "Glass Hound":
        gm.click(name)
    gm.press("R", "Return")
    assert gm.log[-1].subject.endswith("Scrap Raider 1 and Scrap Raider 2")
    assert gm.region("Tobb Ironroot Grenade").tip.startswith("0 carried")
    gm.right_click("Tobb Ironroot Grenade")
    gm.choose("Add one")
    assert gm.region("Tobb Ironroot Grenade").tip.startswith("1 carried")


@pytest.mark.parametrize(
    ("path", "answer", "target", "action"),
    [
        (("Check", "Perception"), "", "", "Perception"),
        (("Check", "Another"), "Cooking", "", "Cooking"),
        (("Contest", "Athletics"), "", "Glass Hound", "Athletics"),
        (("Intimidate",), "", "Glass Hound", "Intimidation"),
        (("Treat",), "", "Tobb Ironroot", "Treat"),
        (("Repair armor",), "", "Dune Runner", "Repair armor"),
        (("Repair cyber",), "", "Tobb Ironroot", "Repair cybernetics"),
        (("Run",), "", "", "Run"),
        (("Hazard", "Fall"), "6", "", "Fall of 6 Units"),
        (("Hazard", "Fear"), "", "", "Fear"),
        (("Hazard", "Swim"), "", "", "Swim"),
        (("Hazard", "Disarm"), "", "", "Disarm a trap"),
        (("Hazard", "Take a hit"), "", "", "A hit"),
        (("Hazard", "Harm"), "2", "", "Past armor"),
    ],
)
def test_each_deed_can_be_done_from_the_card(gm, path, answer, target, action):
    gm.workspace.store.dice = lambda die: die.most
    for die in "Tobb Ironroot Health d4", "Tobb Ironroot Cybernetic d2", "Dune Runner Armor d4":
        gm.click(die)
    gm.click("What Mara Okonne does")
    gm.choose(*path)
    if answer:
        gm.type(answer)
        gm.press("Return")
    if target:
        gm.click(target)
    gm.press("R", "Return")
    assert gm.log[-1].subject.startswith(f"Mara Okonne, {action}")


@pytest.mark.parametrize(
    ("path", "answer", "refusal"),
    [
        (("Contest", "Another"), " ", "cannot be empty"),
        (("Hazard", "Fall"), "far", "Type a number"),
    ],
)
def test_an_answer_that_will_not_do_is_refused(gm, path, answer, refusal):
    gm.click("What Mara Okonne does")
    gm.choose(*path)
    gm.type(answer)
    gm.press("Return")
    assert refusal in gm.message


def test_whatever_is_in_hand_the_table_can_be_drawn_after_any_change(gm):
    chance, store, table = Random(8), gm.workspace.store, gm.workspace.table
    store.dice = dice_of(chance)
    for _ in range(60):
        table.draft.hold(chance.choice(list(moves(gm.now, chance))))
        store.try_apply(random_move(store.game, gm.now, chance))
        assert written(gm, "Action")
        for who in participants_of(gm.now):
            assert table.participant_actions(who)


def test_the_gms_terms_reach_the_roll(gm):
    gm.click("What Mara Okonne does")
    gm.choose("Hazard", "Spring")
    for chip, choice in (
        ("Difficulty", "Stiff"),
        ("Skill die", "Down"),
        ("Wounds and effects", "Burning"),
    ):
        gm.click(chip)
        gm.choose(choice)
    gm.throw(10, 5, 8)
    gm.press("Return")
    assert gm.sees("Mara Okonne Burning")


def test_every_counter_is_set_by_hand(gm):
    gm.line("round 8 1 1 1 1")
    for region, typed in ("Armor Rating", "-1"), ("wound penalty", "2"):
        gm.click(f"Mara Okonne {region}")
        gm.type(typed)
        gm.press("Return")
    for region in "Health d6", "Armor d4", "actions 2":
        gm.click(f"Mara Okonne {region}")
    gm.click("Mara Okonne conditions")
    gm.choose("Prone")
    values = gm.character("Mara Okonne").readings()
    assert [values[each] for each in ("Health", "Armor", "Wound penalty", "Conditions")] == [
        "d4",
        "2/d4",
        "2",
        "Prone",
    ]
    assert gm.now.running.acting.actions == 1


@pytest.mark.parametrize("line", ["remove hound", "end"])
def test_an_attack_is_dropped_when_its_target_leaves(gm, line):
    gm.click("Mara Okonne Laser rifle")
    gm.click("Glass Hound")
    gm.line(line)
    assert "No action chosen" in written(gm, "Action")


def test_initiative_in_the_tray_is_dropped_once_it_is_rolled_elsewhere(gm):
    gm.press("N", "R")
    gm.line("next")
    gm.press("Return")
    assert gm.now.round == 1


def test_a_combatant_is_copied_out_and_pasted_back(gm):
    gm.click("Glass Hound menu")
    gm.choose("Copy as text")
    clipboard = QApplication.clipboard()
    clipboard.setText(clipboard.text().replace("Glass Hound", "Salt Hound"))
    gm.press("Ctrl+V")
    gm.press("Return")
    assert gm.now.library[-1].but(id=0, name="Glass Hound") == gm.foe("Glass Hound").block.but(id=0)


def test_awkward_names_stay_inside_the_window(gm):
    for name in AWKWARD_NAMES:
        gm.workspace.store.apply_or_raise(SaveCharacter(gm.now.party[0].but(name=name)))
        gm.press("N")
        assert gm.sees(f"{name} Health d6")
        gm.window.grab()
        gm.press("Escape")
    assert (gm.window.width(), gm.window.height()) == (1366, 768)


def test_a_click_on_an_enemy_vehicle_is_an_attack_on_it(gm):
    gm.line("round 8 1 1 1 1", "add hauler")
    gm.click("Iron Hauler")
    assert gm.region("Chosen action").tip == "Mara Okonne · Laser rifle → Iron Hauler"


def test_a_folded_card_can_still_act_and_set_its_rating(gm):
    gm.click("Fold Tobb Ironroot")
    gm.click("Tobb Ironroot Armor Rating")
    gm.type("1")
    gm.press("Return")
    gm.click("Tobb Ironroot menu")
    gm.choose("Conditions", "Prone")
    counters = gm.character("Tobb Ironroot").readings()
    assert (counters["Armor"], counters["Conditions"]) == ("1/d6", "Prone")


@pytest.mark.parametrize(
    ("lines", "advice"),
    [
        ([], "N rolls initiative"),
        (["round 8 1 1 1 1", "aim mara"], "Mara Okonne has 1 action left. A attacks"),
        (["round 8 1 1 1 1", "set mara actions 0"], "0 actions left. N ends the turn"),
        (["end"], "Use a card's menu"),
    ],
)
def test_an_empty_tray_says_what_to_do_next(gm, lines, advice):
    gm.line(*lines)
    assert advice in written(gm, "Outcome")


def test_every_part_of_a_card_or_an_attack_states_its_value(gm):
    gm.line("round 8 1 1 1 1", "board mara runner driving", "mark tobb burning")
    gm.press("A", "T")
    ours = "Party", "Actions", "Action"
    regions = [region for surface, region in gm.regions() if surface.accessibleName() in ours]
    regions += [region for _, region in gm.regions() if region.name.startswith("Dune Runner")]
    assert len(regions) > 50
    assert [region.name for region in regions if not region.tip] == []
    assert gm.region("Mara Okonne Laser rifle").tip.startswith("20 of 20 left")
