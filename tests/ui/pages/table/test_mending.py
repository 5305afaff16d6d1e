"""Conditions, corrections and groups, by clicks and keys."""

import pytest
from PySide6.QtWidgets import QPushButton

from tracker.games import load_game
from tracker.model.encounter import Reserve


def test_an_earlier_roll_is_corrected_in_five_inputs(gm):
    hope, fear = gm.now.party[0].hope, gm.now.fear
    gm.line("odile dc 14 11 6", "note later")
    gm.inputs = 0
    gm.click("Success with Hope")
    gm.choose("Correct the dice")
    gm.type("6 11")
    assert gm.workspace.quick_line.preview.title == "Success with Fear"
    gm.press("Return")
    assert (gm.now.party[0].hope, gm.now.fear, gm.inputs) == (hope, fear + 1, 5)
    assert gm.sees("Success with Hope, struck out")


def test_an_entry_is_struck_from_the_log(gm):
    fear = gm.now.fear
    gm.line("fear +2", "odile dc 14 6 11")
    gm.click("Set Fear")
    gm.choose("Strike out")
    gm.press("Return")
    assert gm.now.fear == fear + 1


def test_a_condition_is_given_counted_and_lifted_on_a_card(gm):
    gm.click("Odile Thorne menu")
    gm.choose("Conditions", "New condition")
    gm.type("on fire 2")
    gm.press("Return")
    gm.click("Odile Thorne on fire")
    gm.choose("Count down")
    assert gm.now.party[0].condition("on fire").count == 1
    gm.click("Odile Thorne on fire")
    gm.choose("Lift it")
    gm.click("The Tallow Queen menu")
    gm.choose("Conditions", "on fire")
    assert gm.sees("The Tallow Queen on fire")
    assert not gm.sees("Odile Thorne on fire")


@pytest.mark.parametrize("key", ["ogre-dust", "sentius", "crossfire"])
def test_a_secret_condition_is_marked_on_every_games_card(launch, key):
    gm = launch(load_game(key).sample())
    name = gm.now.party[0].name
    gm.line(f'condition "{name}" secret: cursed')
    assert "Cursed (secret)" in gm.region(f"{name} cursed").value


def test_everyone_rolls_in_turn_and_undo_calls_them_back(gm):
    table, party = gm.workspace.table, gm.now.party
    gm.click("The Tallow Queen")
    gm.click("Everyone rolls")
    for _ in party:
        gm.throw(12, 9)
        gm.press("Return")
    assert [each.subject for each in gm.log] == [
        f"{each.name} reacts to The Tallow Queen" for each in party
    ]
    assert (
        table.everyone.progress == f"Everyone has rolled: {len(party)} of {len(party)} succeeded."
    )
    gm.press("Ctrl+Z")
    assert table.draft.attempt.roller_id == party[-1].id
    gm.press("Esc")
    assert not table.everyone.running


def test_a_late_player_rejoins_from_the_table(gm, sample):
    gm.line("bench odile")
    gm.click("Unbench Odile Thorne")
    assert gm.now.party == sample.party
    assert not gm.sees("Unbench Odile Thorne")


def test_an_unknown_name_is_improvised(gm):
    gm.line("add bog rat x3 hidden")
    gm.click("Minor")
    assert [(e.block.name, e.hidden) for e in gm.now.combatants[-3:]] == [("Bog Rat", True)] * 3


def test_the_ending_sheet_gives_a_kind_one_fate(gm):
    gm.press("Ctrl+E")
    button = next(e for e in gm.sheet.findChildren(QPushButton) if e.text() == "Set several")
    button.menu().popup(gm.window.pos())
    gm.choose("Every Candle Thrall", "Surrendered")
    gm.click("End encounter")
    fates = {(e.block.name, e.fate) for e in gm.now.aftermath.encounter.combatants if e.fate}
    assert fates == {("Candle Thrall", "surrendered")}


def test_the_forecast_can_include_later_waves(launch, sample):
    wave = Reserve(block=sample.library[0], count=2, hidden=False, wave=2)
    gm = launch(sample.but(encounter=sample.running.but(reserves=[wave])))
    gm.press("F8")
    alone = gm.sheet.exact.sentence.text()
    gm.click(gm.sheet.waves.text())
    assert gm.sheet.exact.sentence.text() != alone
    assert gm.now.combatants == sample.combatants
