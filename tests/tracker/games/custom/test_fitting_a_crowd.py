"""After a command, only those are fitted to the rules again whose figures may have changed."""

from tests.support.custom import Table
from tracker.games.custom.rules import upkeep

RULES = """name = "Test"
counters.doom = {for = "gm", max = 9}
counters.grit = {max = "5 + doom"}
"""


def table_at_rest():
    table = Table.of(RULES, "Character: Ann\nCharacter: Bo")
    table.do("set ann grit 1")
    table.do("set ann grit 2")
    return table


def test_one_who_has_not_changed_is_not_fitted_again(monkeypatch):
    table, names, fitted = table_at_rest(), set(), upkeep.fitted

    def noting(rules, creature, campaign):
        names.add(creature.name)
        return fitted(rules, creature, campaign)

    monkeypatch.setattr(upkeep, "fitted", noting)
    table.do("set ann grit 3")
    assert names == {"Ann"}


def test_a_maximum_follows_a_pool_though_its_owner_has_not_changed():
    table = table_at_rest()
    table.do("set doom 4")
    assert [each.meter("grit").most for each in table.now.party] == [9, 9]
