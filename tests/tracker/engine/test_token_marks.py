from tracker.engine.token_marks import marks


def test_a_character_goes_by_their_first_name_and_a_foe_by_its_kind():
    party, foes = ["Ada Quill", "The Stranger"], [("Orc Cultist", ""), ("Orc Brave", "2")]
    assert marks(party, foes) == ["Ad", "St", "Cu", "B2"]


def test_names_that_begin_alike_are_told_apart():
    assert marks(["Bram", "Brom"]) == ["Ba", "Bo"]
    assert marks([], [("Orc Brave", "1"), ("Bat", "1")]) == ["OB1", "Bt1"]


def test_a_foe_gives_way_to_a_character():
    assert marks(["Bram"], [("Orc Brave", "")]) == ["Br", "OB"]


def test_a_small_letter_does_not_count_as_telling_two_apart():
    assert marks(["Mara"], [("A hooded man", "")]) == ["Ma", "Ah"]
