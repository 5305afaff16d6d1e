import pytest

from tracker.errors import RuleError
from tracker.games.crossfire.model.loot_plan import Drop, LootPlan
from tracker.games.crossfire.model.treasure import TreasureList, possible_loot

PARTS = TreasureList(
    name="parts",
    one_of=True,
    entries=[{"item": {"name": "claw"}, "chance": 3}, {"item": {"name": "scale"}, "chance": 1}],
)
SWORD = {"item": {"name": "sword", "kind": "weapon"}, "chance": 150}
DRAKE = TreasureList(name="drake", entries=[SWORD, {"list": "parts", "chance": 80}]), PARTS


def edited(treasure, **changes):
    return LootPlan.of(treasure).but(**changes).applied_to(treasure)


def test_plain_items_are_rows_and_the_rest_are_names():
    plan = LootPlan.of(DRAKE)
    assert [(each.name, each.chance) for each in plan.drops] == [("sword", 100)]
    assert plan.listed == "claw\nscale"
    assert plan.applied_to(DRAKE) is DRAKE


def test_an_item_left_out_makes_the_others_no_likelier():
    _, parts = edited(DRAKE, listed=" Scale \n\n")
    assert [(e.item and e.item.name, e.chance) for e in parts.entries] == [(None, 3), ("scale", 1)]


def test_a_renamed_drop_keeps_its_kind():
    [sword] = LootPlan.of(DRAKE).drops
    [only] = edited(DRAKE, drops=[sword.but(name="sabre")], listed="")
    assert [(each.item.name, each.item.kind) for each in only.entries] == [("sabre", "weapon")]


def test_a_drop_is_rolled_beside_a_list_that_yields_one_entry():
    first, parts = edited((PARTS,), drops=[Drop(name="coin")])
    assert (first.one_of, first.entries[0].list, parts) == (False, "parts", PARTS)
    assert possible_loot([first]) == ["coin"]


def test_all_loot_can_go():
    assert edited(DRAKE, drops=[], listed="") == ()


def test_a_name_that_the_lists_lack_is_refused():
    with pytest.raises(RuleError, match='Its lists have no "horn"'):
        edited(DRAKE, listed="claw\nhorn")


def test_what_is_too_much_to_show_is_kept():
    entries = [{"item": {"name": f"gem {number}".ljust(190, "s")}} for number in range(600)]
    hoard = (TreasureList(name="hoard", entries=entries),)
    assert len(possible_loot(edited(hoard, drops=[], listed=""))) == 160
