"""The manual's two games are put together from its pages, and played by its lines."""

import re

import pytest

from tests.support.custom import Table
from tests.support.paths import manual_page
from tracker.games.custom.model.ruleset.reading import read_ruleset

# Not one of ours, and written from the reference page alone: a pool of dice that can be pushed.
FROST = """
name = "Frost"
turns = { order = "rolled each round", roll = "d10", first = "adversaries" }
counters.might = { usual_max = 4, look = "boxes", players_see = "word" }
counters.dread = { for = "gm", max = 30, starts = "empty" }
counters.plot = { for = "gm", players_see = "nothing", starts = 3 }
fields.size = { kind = "choice", choices = ["small", "large"] }
slots.scar = { count = 2, size = 9 }
conditions.burning = { ends = "rounds", rounds = 2 }
conditions.braced = { ends = "turn start" }
harm.path = ["might", "scar"]

[rolls.fight]
target = true
dice.pool = "(might)d6"
let.total = "count(pool, 6)"

[[rolls.fight.outcomes]]
name = "Hit"
when = "total"
effects = [
    { harm = 'total + (size == "large")', on = "target" },
    { give = "burning", on = "target", when = "total > 1" },
]

[[rolls.fight.outcomes]]
name = "Miss"
effects = [{ offer = "Push?", options = [
    { name = "Push", effects = [{ change = "dread", by = 1 }, { roll = "fight" }] },
    { name = "Brace", effects = [{ give = "braced" }] },
] }]

[[triggers]]
on = "turn"
when = "burning"
effects = [{ harm = 1 }]
"""


def fenced(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)


@pytest.mark.parametrize("name", ["own-game.md", "ruleset-reference.md"])
def test_each_step_loads_and_each_line_gives_what_the_page_says(name):
    page = manual_page(name)
    steps = fenced(page, "toml")
    for count in range(1, len(steps)):
        assert read_ruleset("\n".join(steps[:count])).name == "Lantern"
    table = Table.of("\n".join(steps), "".join(fenced(page, "text")))
    lines = re.findall(
        r"^\| `(.+)` \| (.+) \|$", page.partition("| Line | Gives |")[2], re.MULTILINE
    )
    assert len(lines) >= 3
    for line, words in lines:
        assert words in str(table.do(line)), line


def test_a_game_that_we_do_not_ship():
    table = Table.of(FROST, "Character: Ulf\nMight: 2\nSize: Large\nAdversary: Wight\nMight: 5")
    assert table.do("next 5 5").subject == "Wight"
    table.do("next", "ulf fight vs wight 1 2", "choose push")
    assert (table.waiting, table.now.pool("dread").value) == (["Ulf: Fight"], 1)
    table.do("ulf fight vs wight 6 6")
    assert (table.counts("Wight"), table.conditions("Wight")) == ({"might": 2}, ["Burning 2"])
    table.do("ulf fight vs wight 1 1", "choose brace", "next 1 9")
    assert (table.counts("Wight"), table.conditions("Wight")) == ({"might": 1}, ["Burning 1"])
    assert table.conditions("Ulf") == ["Braced"]
    table.do("next", "next 1 9", "hurt ulf 5: Frostbite")
    assert (table.conditions("Ulf"), table.conditions("Wight")) == ([], [])
    assert table.injuries("Ulf") == [("scar", "Frostbite")]
    view = table.game.public_view(table.now)
    assert [each.key for each in view.pools] == ["dread"]
    assert (view.party[0].rows[0].name, view.party[0].counters) == ("Might: badly hurt", ())
