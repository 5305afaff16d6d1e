from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.evening import Evening, fight
from tracker.commands.counters import SetCounter
from tracker.engine.timeline import UndoRedo
from tracker.errors import RuleError
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign

LINES = [
    "tamsin spear vs hound 12 9",
    "emile vs rat 1 4 11",
    "emile dc 14 2 5",
    "reroll hope 12",
    "light tamsin owed",
    "use knight mend",
    "add rat hidden",
    "reveal all",
    "remove rat 2",
    "fate hound retreated",
    "add hound",
    "montage",
    "note mind the gap",
    "end",
    "undo",
]


@given(st.lists(st.sampled_from(LINES), max_size=15))
def test_undo_and_redo_retrace_any_evening(lines):
    evening = fight(fear=5)
    start = len(evening.past)
    moments = [(evening.now, list(evening.log))]
    for line in lines:
        if line != "undo" or len(evening.past) > start:
            with suppress(RuleError):
                evening.say(line)
        moments[len(evening.past) - start :] = [(evening.now, list(evening.log))]
    for direction, route in ("undo", moments[-2::-1]), ("redo", moments[1:]):
        for moment in route:
            evening.say(direction)
            assert (evening.now, evening.log) == moment
    assert ApocryphaCampaign.model_validate_json(evening.now.model_dump_json()) == evening.now


def test_undo_names_the_step_and_what_went_back():
    receipt = fight("fear 5").say("undo")
    assert str(receipt) == "Undone: Set Fear\n  Fear 5 → 0"


def test_redo_never_rerolls():
    evening = Evening()
    evening.say("tamsin dc 14", "undo", "redo", rolling=[7, 2, 12, 12])
    assert evening.now.last_roll.faces == (7, 2)


def test_there_is_an_end_to_both_directions():
    evening = Evening()
    assert evening.refusal("undo") == "There is nothing to undo."
    evening.say("fear 1", "undo", "fear 2")
    assert evening.refusal("redo") == "There is nothing to redo."


def test_an_edit_that_changes_nothing_is_no_step_and_spares_the_redo():
    evening = Evening()
    assert evening.say("fear 1", "undo", "fear 0").remarks == ("Nothing changed.",)
    assert evening.log == evening.past == []
    assert evening.next_step(UndoRedo.REDO).name == "Set Fear"


def test_an_amended_roll_is_one_log_entry_and_undo_returns_to_the_first():
    evening = Evening()
    evening.say("tamsin dc 14 2 9", "reroll hope 11")
    assert [each.receipt.title for each in evening.log] == ["Success with Hope"]
    evening.say("undo")
    assert [each.receipt.title for each in evening.log] == ["Failure with Fear"]
    assert evening.now.fear == 1


def test_a_preview_keeps_nothing_and_matches_what_is_then_done():
    evening = fight()
    before, command = evening.now, evening.parse("tamsin spear vs hound 11 4")
    preview = evening.preview(command)
    assert evening.now is before
    assert (evening.run(command), evening.now) == (preview.receipt, preview.campaign)


def test_a_preview_asks_for_dice_instead_of_rolling():
    evening = Evening()
    command = evening.parse("tamsin dc 10")
    assert [die.purpose for die in evening.preview(command).dice] == ["hope die", "fear die"]
    assert evening.refusal(command) == "Still needed: hope die, fear die."


def test_a_step_shares_what_it_did_not_change():
    step = fight("tamsin spear vs hound 11 4").past[-1]
    assert step.after.library[0] is step.before.library[0]
    assert step.after.party[1] is step.before.party[1]
    assert step.after.combatants[0] is step.before.combatants[0]


def test_entries_belong_to_the_encounter_from_its_start_to_its_end():
    evening = Evening()
    evening.say("note before", "start Ford", "note during", "end", "note after")
    ford = evening.now.aftermath.encounter.id
    assert [each.encounter_id for each in evening.log] == [None, ford, ford, ford, None]


def test_a_new_evening_is_beyond_the_reach_of_undo_and_reroll():
    evening = fight("tamsin dc 14 2 9")
    evening.begin_evening()
    assert evening.log == []
    assert "nothing to undo" in evening.refusal("undo")
    assert "too long ago" in evening.refusal("reroll hope 11")


def test_a_revised_step_leaves_no_trace_unless_the_revision_is_refused():
    evening = fight("fear 5")
    steps = len(evening.past)
    evening.revise(SetCounter(None, "fear", 7))
    assert (evening.now.fear, len(evening.past), evening.future) == (7, steps, [])
    assert str(evening.log[-1].receipt) == "Set Fear\n  Fear 0 → 7"
    with pytest.raises(RuleError):
        evening.revise(SetCounter(None, "luck", 1))
    assert (evening.now.fear, len(evening.past), evening.future) == (7, steps, [])
