"""The rules can change mid-campaign, by text or by form, and nothing is lost in silence."""

import pytest

from tests.support.custom import Table
from tracker.games import RULESETS
from tracker.games.custom.commands.changing_rules import ChangeRules
from tracker.games.custom.formats import outline as form
from tracker.games.custom.formats.outline_writing import with_outline
from tracker.games.custom.model.campaign import shipped_text
from tracker.games.custom.model.ruleset.reading import read_ruleset
from tracker.games.custom.model.ruleset.ruleset import Order


def test_a_value_with_no_place_goes_to_the_notes_and_undo_brings_all_back():
    table = Table("generic")
    table.do("hurt mara 5")
    before = table.now
    text = before.ruleset.replace("[fields.stat_block]", "[fields.story]")
    receipt = table.timeline.run(ChangeRules(text.replace("usual_max = 10", "max = 12")))
    assert (
        "Stat block has no place now, and goes to the notes of Wolf and Road Warden."
        in receipt.remarks
    )
    assert "HP goes from 13/18 to 12/12 for Mara." in receipt.remarks
    assert "Circles to the back" in table["Wolf 1"].notes
    assert "Circles to the back" in table.now.library[0].notes
    table.do("undo")
    assert table.now == before


def test_a_change_tells_what_it_does_to_pools_to_turns_and_to_what_is_waiting():
    doom = '\n[counters.doom]\nfor = "gm"\nmax = '
    table = Table("srd5")
    table.timeline.run(ChangeRules(f"{table.now.ruleset}{doom}9"))
    table.do("hurt tobin 15", "next 10 9 20 5 1 1 1 1 1 1 1 1")
    assert table.timeline.run(ChangeRules(f'name = "Bare"{doom}3')).remarks[-3:] == (
        "The pool Doom goes from 9/9 to 3/3.",
        "No longer waiting: Tobin: Death save",
        "The turns end, in round 1.",
    )


@pytest.mark.parametrize("old", RULESETS)
@pytest.mark.parametrize("new", RULESETS)
def test_any_ruleset_can_take_the_place_of_any_other(old, new):
    table = Table(old)
    table.timeline.run(ChangeRules(shipped_text(new)))
    game = table.game.as_played_in(table.now)
    assert game.info.title == RULESETS[new]
    assert len(game.public_view(table.now).combatants) == len(table.now.combatants)
    assert game.sheet(table.now, table.timeline.log).startswith("# ")


@pytest.mark.parametrize("key", RULESETS)
def test_a_form_changes_only_what_was_edited(key):
    text = shipped_text(key)
    outline = form.outline_of(read_ruleset(text))
    assert with_outline(text, outline) == text
    renamed = with_outline(text, outline.but(name="Mine"))
    assert renamed == text.replace(f'name = "{RULESETS[key]}"', 'name = "Mine"', 1)


def test_a_game_is_made_in_the_form_and_played():
    text = shipped_text("blank")
    strain = form.CounterRow(label="Strain", most="4", harmed="fills it", defeats=True)
    outline = form.outline_of(read_ruleset(text)).but(
        order=Order.ROLLED_EACH_ROUND,
        counters=(strain, form.CounterRow()),
        numbers=(form.NumberRow(label="Guard", default=7),),
        pools=(form.PoolRow(label="Doom", owner="the GM", empty=True),),
        rolls=(form.RollRow(label="Shove", dice="2d6", against="target.guard", harm="4"),),
    )
    written = with_outline(text, outline)
    assert written.startswith("# Your game's rules.")
    assert "health" not in written
    table = Table.of(written, "Character: Ann\nAdversary: Imp")
    assert table.do("ann shove vs imp 3 3").title == "Failure"
    assert table.do("next 2 9").subject == "Imp"
    assert table.do("next", "next 9 2").headline == "Round 2: Ann"
    table.do("ann shove vs imp 3 4", "set doom +2")
    assert (table["Imp"].defeat, table.now.pool("doom").value) == ("down", 2)


@pytest.mark.parametrize(
    "name", ["Might", "Armour class", "Stärke", "Сила", "Bonus", "Notes", "Max", "Defence (melee)"]
)
def test_a_formula_in_the_form_takes_a_figure_by_the_name_that_it_was_given(name):
    text = shipped_text("blank")
    outline = form.outline_of(read_ruleset(text))
    shove = form.RollRow(label="Shove", dice=f"d6 + max(0, {name})", against=f"Target’s {name}")
    figure = form.NumberRow(label=name)
    written = with_outline(text, outline.but(numbers=(*outline.numbers, figure), rolls=(shove,)))
    table = Table.of(written, f"Character: Ann\n{name}: 2\nAdversary: Imp\n{name}: 7")
    assert table.do("ann shove vs imp 4").title == "Failure"
    assert table.do("ann shove vs imp 5").title == "Success"


def test_a_renamed_counter_answers_to_its_new_name_and_each_new_table_stands_apart():
    text = shipped_text("blank")
    outline = form.outline_of(read_ruleset(text))
    counters = outline.counters[0].but(label="Grit"), form.CounterRow(label="Nerve", most="Grit")
    written = with_outline(text, outline.but(counters=counters, pools=[form.PoolRow(label="Doom")]))
    assert str(read_ruleset(written).counters["nerve"].max) == "health"
    assert written.count("\n[") == written.count("\n\n[")
    assert "\n\n\n" not in written
