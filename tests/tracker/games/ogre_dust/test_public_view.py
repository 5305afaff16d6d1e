import pytest

from tests.support.ogre_dust import GAME, OgreFight


def test_a_hero_has_a_bar_for_each_attribute_and_a_tag_for_each_status():
    hero = GAME.public_view(OgreFight("hurt ada 12M", "status ada bleed 3").now).party[0]
    bars = [(each.name, each.value, each.most) for each in hero.gauges]
    assert bars == [("Meat", 48, 60), ("Bone", 30, 30), ("Spirit", 30, 30), ("Resolve", 40, 40)]
    assert (hero.tags, hero.wounds) == (("Bleed 3",), ("Meat (12 lost)", "Bleed 3"))


@pytest.mark.parametrize(
    ("approaches", "lurker"), [("flee pursue", "ogre"), ("pursue flee", "zombie")]
)
@pytest.mark.parametrize("sums", ["10 20", "20 10"])
def test_a_chase_goes_the_same_way_whoever_lies_hidden(approaches, lurker, sums):
    plain, haunted = OgreFight("add brave"), OgreFight("add brave", f"add {lurker} hidden")
    receipts = [each.do(f"meet {approaches} {sums}") for each in (plain, haunted)]
    assert receipts[0].detail == receipts[1].detail
    assert GAME.public_view(plain.now) == GAME.public_view(haunted.now)


def test_a_chase_by_the_hidden_alone_leaves_the_display_as_it_was():
    fight = OgreFight("add ogre hidden")
    before = GAME.public_view(fight.now)
    assert fight.do("meet flee pursue 10 20").title == "Caught: combat"
    assert GAME.public_view(fight.now) == before
