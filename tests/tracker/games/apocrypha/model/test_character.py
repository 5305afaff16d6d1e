import pytest

from tests.support.evening import EMILE, TAMSIN, Evening
from tracker.errors import RuleError
from tracker.games.apocrypha.model.character import Mark


@pytest.mark.parametrize(
    ("marks", "effective"), [([], 1), ([Mark.LIGHT], 0), ([Mark.DEEP], -1), (list(Mark), -2)]
)
def test_marks_lower_a_keyword_even_below_zero(marks, effective):
    who = TAMSIN
    for mark in marks:
        who = who.marked("Owed a Favour", mark)
    assert who.keyword("Owed a Favour").effective == effective


def test_with_no_keyword_left_to_mark_the_refusal_says_so():
    who = EMILE.marked("Silver Tongue", Mark.DEEP).marked("Keeps the Lamp", Mark.DEEP)
    with pytest.raises(RuleError, match="So has every other keyword"):
        who.marked("Silver Tongue", Mark.DEEP)


def test_crisis_takes_more_than_half_of_the_keywords_below_zero():
    half = EMILE.marked("Keeps the Lamp", Mark.DEEP).marked("Silver Tongue", Mark.DEEP)
    assert not half.in_crisis
    assert half.marked("Silver Tongue", Mark.LIGHT).in_crisis


def test_the_receipt_signals_a_crisis():
    receipt = Evening().say("deep tamsin river free", "deep tamsin owed free")
    assert receipt.change_lines == ["Tamsin Reed: Owed a Favour +1 → -1, coping → in crisis"]
