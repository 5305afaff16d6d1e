import pytest

from tests.support.evening import Evening
from tracker.games.apocrypha.commands.progression import Advance, Split
from tracker.games.apocrypha.model.character import Keyword


def new(count, modifier=1):
    return tuple(Keyword(name=f"New {n}", modifier=modifier) for n in range(count))


def spear(first, second):
    return (Split("Boar Spear", (("Thrust", first), ("Throw", second))),)


@pytest.mark.parametrize(
    ("choices", "breach"),
    [
        ({"gained": new(4)}, "3 new slots"),
        ({"gained": new(3), "splits": spear(2, 1)}, "3 new slots"),
        ({"gained": new(1, modifier=2)}, "starts at +1"),
        ({"splits": spear(2, 2)}, "at most +3"),
        ({"splits": spear(3, 0)}, "+1 or more"),
        ({"level_up": False, "deepened": ("Boar Spear",)}, "only on levelling up"),
    ],
)
def test_each_breach_is_refused_unless_overruled(choices, breach):
    evening = Evening()
    assert breach in evening.refusal(Advance(evening.tamsin.id, **choices))
    receipt = evening.run(Advance(evening.tamsin.id, **choices, overrule=True))
    assert any(each.startswith("Overruled") for each in receipt.remarks)


def test_three_keywords_a_level_is_the_most_and_retiring_frees_a_slot():
    evening = Evening()
    tamsin = evening.tamsin.id
    evening.run(Advance(tamsin, level_up=False, gained=new(1), overrule=True))
    more = tuple(Keyword(name=name, modifier=1) for name in "ABC")
    assert "allows 6 keywords" in evening.refusal(Advance(tamsin, gained=more))
    evening.run(Advance(tamsin, gained=more, retired=("New 0",)))
    assert (evening.tamsin.level, len(evening.tamsin.keywords)) == (2, 6)
    assert evening.tamsin.progression[-1].gained == "A, B, C"
