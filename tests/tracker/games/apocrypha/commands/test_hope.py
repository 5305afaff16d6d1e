from tests.support.evening import Evening, fight


def test_one_hope_clears_a_light_mark_and_not_a_deep_one():
    evening = fight("light tamsin spear free", "deep tamsin spear free", "clear tamsin spear")
    assert (evening.tamsin.keyword("Boar Spear").marks, evening.tamsin.hope) == (("deep",), 1)
    assert "has no light stress" in evening.refusal("clear tamsin spear")


def test_clearing_takes_hope_in_hand():
    evening = fight("light tamsin spear free", "hope tamsin 0")
    assert "1 Hope needed, 0 held" in evening.refusal("clear tamsin spear")


def test_a_declaration_costs_two_of_the_characters_own_hope():
    evening = Evening()
    assert evening.say("declare emile There is a rope.").narration == "There is a rope."
    assert (evening.tamsin.hope, evening.emile.hope) == (2, 0)
    assert "2 Hope needed, 0 held" in evening.refusal("declare emile and a ladder")
