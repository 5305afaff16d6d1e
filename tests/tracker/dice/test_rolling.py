import pytest

from tracker.dice.rolling import Dice, DiceError, Die, NeedsDice, random_source

D6, D8 = Die(6, "damage die"), Die(8, "luck die")


def test_known_faces_come_before_rolled_ones():
    dice = Dice([3], source=lambda die: die.sides)
    assert (dice.roll(D6, D8), dice.roll(D6)) == ((3, 8), (6,))
    assert dice.drawn == [3, 8, 6]


def test_without_a_source_it_asks_for_only_the_missing_dice():
    with pytest.raises(NeedsDice) as needed:
        Dice([3]).roll(D6, D8)
    assert needed.value.dice == (D8,)


@pytest.mark.parametrize("face", [0, 7])
def test_an_impossible_face_is_refused(face):
    with pytest.raises(DiceError, match=f"The damage die shows 1 to 6, not {face}"):
        Dice([face]).roll(D6)


def test_a_seed_repeats_its_faces_and_reaches_them_all():
    first, again, other = (Dice(source=random_source(seed)).roll(*[D6] * 99) for seed in (0, 0, 1))
    assert first == again != other
    assert set(first) == {1, 2, 3, 4, 5, 6}
