"""The dice tray, through real clicks and keys."""

import pytest

from tracker.dice.rolling import random_source
from tracker.engine.command import Applied

ODILE, WATCH = "Odile Thorne", "Odile Thorne: Last of the Night Watch"
QUEEN, LADLE = "The Tallow Queen", "The Tallow Queen: Ladle of Boiling Wax"


@pytest.fixture
def aimed(gm):
    """Odile at +2, with 3 Hope, against difficulty 18."""
    gm.click(WATCH)
    gm.click(LADLE)
    return gm


def stresses(gm):
    return [each.stress for each in gm.foe(QUEEN).block.keywords]


def test_a_new_roller_and_target_take_five_inputs_and_the_same_again_three(gm):
    gm.click(WATCH)
    gm.click(LADLE)
    gm.throw(11, 6)
    gm.press("Return")
    assert gm.inputs == 5
    assert (stresses(gm), gm.character(ODILE).hope) == ([0, 2, 0, 0], 4)

    gm.inputs = 0
    gm.throw(7, 12)
    gm.press("Return")
    assert gm.inputs == 3
    assert (stresses(gm), gm.now.fear) == ([0, 3, 0, 0], 5)


def test_a_roll_made_on_the_quick_line_is_repeated_with_two_dice_and_enter(gm):
    gm.line("odile watch vs queen ladle 11 6")
    gm.throw(7, 12)
    gm.press("Return")
    assert stresses(gm) == [0, 3, 0, 0]


def test_it_leaves_alone_a_roll_that_is_being_set_up(aimed):
    aimed.line("odile alley dc 14 3 9")
    aimed.throw(11, 6)
    aimed.press("Return")
    assert stresses(aimed) == [0, 2, 0, 0]


def test_dice_that_were_never_applied_do_not_outlast_the_encounter(aimed):
    aimed.throw(11, 6)
    aimed.line("end")
    assert not aimed.workspace.table.draft.holds_dice


def test_nothing_changes_before_apply_and_the_preview_is_the_receipt(aimed):
    before = aimed.now
    aimed.click("fear die 6")
    aimed.click("hope die 11")
    foreseen = aimed.region("Changes").tip
    assert aimed.now is before
    assert "Ladle of Boiling Wax +3 → +1" in foreseen
    aimed.click("Apply")
    assert str(aimed.log[-1]) == foreseen


@pytest.mark.parametrize(
    ("typed", "faces"),
    [
        ("94", (9, 4)),
        ("1012", (10, 12)),
        ("1 1 ", (1, 1)),
        ("15", (1, 5)),
        ("111", (11, 1)),
        ("9478", (7, 8)),
        ("094", (9, 4)),
    ],
)
def test_digits_become_faces(aimed, typed, faces):
    aimed.type(typed)
    aimed.press("Return")
    assert aimed.log[-1].faces == faces


def test_backspace_takes_back_a_die_and_escape_both(aimed):
    aimed.throw(9, 4)
    aimed.press("Backspace")
    aimed.throw(5)
    assert aimed.workspace.table.draft.preview.receipt.faces == (9, 5)
    aimed.press("Esc", "Return")
    assert not aimed.log
    assert "hope die" in aimed.message


def test_r_rolls_only_what_is_missing_and_never_a_second_time(aimed):
    aimed.workspace.store.dice = random_source(1)
    aimed.throw(9)
    aimed.press("R", "R")
    assert "Both dice are in" in aimed.message
    aimed.press("Return")
    assert aimed.log[-1].faces == (9, 3)


def test_the_odds_of_all_six_outcomes_show_before_the_roll(aimed):
    aimed.click("Difficulty 18")
    aimed.choose("Moderate")
    expected = {
        "Success with Hope": 41, "Success with Fear": 41, "Critical success": 7,
        "Failure with Hope": 25, "Failure with Fear": 25, "Critical failure": 5,
    }  # fmt: skip
    for outcome, ways in expected.items():
        assert aimed.region(outcome).tip == f"{outcome}: {ways} of 144 throws"


def test_a_reroll_costs_hope_and_the_final_dice_count(aimed):
    aimed.throw(2, 9)
    aimed.click("Reroll hope")
    assert not isinstance(aimed.workspace.table.draft.preview, Applied)
    aimed.throw(12)
    aimed.press("Return")
    assert [receipt.title for receipt in aimed.log] == ["Success with Hope"]
    assert (aimed.character(ODILE).hope, aimed.now.fear) == (3, 4)


def test_a_roll_cannot_pay_for_its_own_reroll(aimed):
    aimed.line("hope odile 0")
    aimed.throw(9, 2)
    aimed.click("Reroll fear")
    assert "1 Hope needed, 0 held" in aimed.message
    aimed.press("Return")
    assert aimed.log[-1].faces == (9, 2)


def test_the_stress_its_keyword_and_its_overflow_can_be_changed(aimed):
    aimed.throw(12, 9)
    aimed.click("2 stress")
    aimed.choose("5 stress")
    aimed.click("5 stress")
    aimed.choose("On", "Forty Years")
    aimed.click("5 stress")
    aimed.choose("Overflow to", "Only Wants")
    aimed.press("Return")
    assert stresses(aimed) == [0, 0, 3, 2]


def test_a_failure_can_withhold_its_token_and_land_free_stress(aimed):
    aimed.throw(5, 2)
    aimed.click("Withhold")
    aimed.click("Consequence")
    aimed.choose("Free deep")
    aimed.click("Suvi Lark: Quick as a Draught")
    aimed.click("Consequence")
    aimed.choose("Describe")
    aimed.type("The gantry tips")
    aimed.press("Return", "Return")
    assert (aimed.character(ODILE).hope, aimed.now.fear) == (3, 4)
    assert aimed.character("Suvi Lark").keyword("Quick as a Draught").deep
    assert aimed.log[-1].narration == "The gantry tips"


def test_a_reaction_deals_no_stress(aimed):
    aimed.click("against")
    aimed.choose("Reacting")
    aimed.throw(12, 9)
    aimed.press("Return")
    assert aimed.log[-1].detail == "12 + 9 + 2 = 23 against 18"
    assert stresses(aimed) == [0, 0, 0, 0]


def test_rolling_works_between_fights_with_any_difficulty_and_stakes(gm):
    gm.line("end")
    gm.click(ODILE)
    gm.click("Moderate 14")
    gm.choose("Another number")
    gm.type("9")
    gm.press("Return")
    gm.click("Stakes")
    gm.type("The door holds")
    gm.press("Return")
    gm.throw(5, 4)
    gm.press("Return")
    assert gm.log[-1].detail == "5 + 4 + 0 = 9 against 9"
    assert "Stakes: The door holds" in gm.log[-1].remarks


def test_a_defeated_target_is_let_go_rather_than_rolled_against(gm):
    gm.click(WATCH)
    gm.click("Candle Thrall 2 row")
    gm.throw(9, 4)
    gm.press("Return")
    gm.throw(9, 4)
    gm.press("Return")
    assert len(gm.log) == 1
    assert "Pick the adversary" in gm.message
    gm.click("Candle Thrall 2 fate")
    gm.choose("Retreated")
    assert gm.foe("Candle Thrall 2").fate == "retreated"


def test_other_dice_take_typed_faces_and_show_their_odds(gm):
    gm.press("D")
    gm.type("4d6kh3")
    assert gm.region("18").tip.startswith("18: 2%")
    gm.press("Tab")
    gm.type("6 1 5 3")
    gm.press("Return")
    assert gm.log[-1].detail == "[6, 1, 5, 3] = 14"


def test_other_dice_roll_a_json_request_and_dice_too_many_to_count(gm):
    gm.click("Other dice")
    gm.type('{"groups": [{"n": 100, "d": 1000}], "threshold": 100}')
    gm.press("Return")
    assert gm.log[-1].detail.endswith("against 100: met")
    gm.press("Esc")
    assert gm.sees("hope die 1")
