"""What rolls and pools show the players, and what a roll leaves waiting."""

import pytest

from tests.support.custom import Table
from tracker.errors import RuleError

RULES = """name = "Test"
counters.curse = {max = 3, players_see = "nothing"}
fields.ac.default = 17
fields.luck.formula = "0 - curse"
fields.size = {kind = "choice", choices = ["small", "large"]}
[rolls.hit]
target = true
asks.dc.default = "target.ac"
dice.die = "d20"
"""


def table_of(roll):
    return Table.of(RULES + roll, "Character: Ann\nAdversary: Imp")


@pytest.mark.parametrize(
    ("total", "detail", "shown"),
    [
        ("die + 2", "19 → 21", "Total 21"),
        ("die - target.ac", "19 → 2", ""),
        ("die - dc", "19 → 2", ""),
        ("die + luck", "19 → 16", ""),
        ("die", "19", "Total 19"),
    ],
)
def test_the_players_see_no_total_that_gives_a_secret_away(total, detail, shown):
    table = table_of(f'let.total = "{total}"\noutcomes = [{{name = "Done"}}]')
    assert table.do("ann hit vs imp 19").detail == f"{detail} · Dc 17"
    assert table.game.public_view(table.now).announcement.footnote == shown


def test_a_pool_can_be_shown_to_the_players_as_a_word():
    table = Table.of(
        'name = "A"\ncounters.doom = {for = "gm", max = 9, players_see = "word"}', "Character: Ann"
    )
    table.do("set doom 7")
    view = table.game.public_view(table.now)
    assert (view.subtitle, view.pools) == ("Doom: high", ())


@pytest.mark.parametrize(("seen", "harm"), [("", 0.3), ('"word"', 0), ('"nothing"', 0)])
def test_a_token_has_a_bar_only_for_harm_that_the_players_see_as_a_number(seen, harm):
    counter = "max = 10" + f", players_see = {seen}" * bool(seen)
    table = Table.of(
        f'name = "A"\ncounters.hp = {{{counter}}}\nharm.path = ["hp"]', "Character: Ann"
    )
    table.do("hurt ann 3")
    assert table.game.public_view(table.now).party[0].harm == harm


def offering(reminder):
    option = f'{{name = "Yes", effects = [{{remind = "{reminder}"}}]}}'
    return f'outcomes = [{{name = "Done", effects = [{{offer = "Go?", options = [{option}]}}]}}]'


def test_an_option_that_needs_a_value_which_was_not_kept_is_refused():
    table = table_of('let.build = "size"\n' + offering("{build}"))
    with pytest.raises(RuleError, match='"build" has no value here'):
        table.do("ann hit vs imp 1", "choose yes")
    assert table.waiting == ["Ann: Go?"]


def test_the_receipt_names_what_is_dropped_when_too_much_waits():
    table = table_of(offering("Gone."))
    dropped = "Too much is waiting. Dropped: Ann: Go?"
    assert dropped not in table.do(*["ann hit vs imp 1"] * 50).remarks
    assert dropped in table.do("ann hit vs imp 1").remarks


@pytest.mark.parametrize(
    ("effect", "path", "strikes"),
    [
        ('harm = "die"', "stress", True),
        ('heal = "die"', "stress", False),
        ('harm = "die"', "wound", True),
        ('harm = "die"', "curse", False),
        ('change = "luck", to = 0', "stress", False),
    ],
)
def test_something_strikes_only_when_the_hidden_do_harm_that_shows(effect, path, strikes):
    table = Table.of(
        f"""name = "A"
        counters.stress = {{max = 9, harm_fills = true}}
        counters.curse = {{max = 9, players_see = "nothing"}}
        counters.luck.max = 3
        slots.wound.size = 6
        harm.path = ["{path}"]
        [rolls.touch]
        target = true
        dice.die = "d6"
        outcomes = [{{name = "Done", effects = [{{{effect}, on = "target"}}]}}]""",
        "Character: Ann\nAdversary: Imp",
    )
    table.do("set ann stress 4", "hide imp", "imp touch vs ann 2")
    shown = table.game.public_view(table.now).announcement
    assert bool(shown and shown.headline == "Something strikes…") == strikes
