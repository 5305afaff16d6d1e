from tests.support.evening import fight

MARKS = "light tamsin spear free", "deep tamsin spear free", "light emile lamp free"


def marks(evening):
    return [mark for who in evening.now.party for each in who.keywords for mark in each.marks]


def tokens(evening):
    return evening.tamsin.hope, evening.emile.hope, evening.now.fear


def test_a_rest_clears_every_light_mark_and_nothing_else():
    evening = fight(*MARKS, "rest", fear=7)
    assert (marks(evening), tokens(evening)) == (["deep"], (2, 2, 7))


def test_a_montage_also_sets_every_pool_to_exactly_one():
    evening = fight(*MARKS, "hope emile 0", "montage", fear=7)
    assert (marks(evening), tokens(evening)) == (["deep"], (1, 1, 1))


def test_a_resolution_scene_clears_one_deep_mark_for_nothing():
    evening = fight(*MARKS, "deep tamsin owed free", "resolve tamsin spear")
    assert (marks(evening), tokens(evening)) == (["light", "deep", "light"], (2, 2, 0))
    assert "Try Owed a Favour" in evening.refusal("resolve tamsin spear")
