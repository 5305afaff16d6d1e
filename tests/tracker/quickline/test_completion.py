from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.evening import Evening, character, fight
from tracker.errors import RuleError
from tracker.games.apocrypha.quickline.grammar import GRAMMAR


def offered(evening, line):
    return [each.line for each in GRAMMAR.complete(evening.now, line)]


@pytest.mark.parametrize(
    ("line", "lines"),
    [
        ("mon", ["montage "]),
        ("tam", ["Tamsin Reed "]),
        ("add 4 ra", ["add 4 Barge Rat "]),
        ("tamsin vs mire h", ["tamsin vs Mire Hound "]),
        ('add "mi', ['add "Mire Hound" ']),
        ("light emile ", ["light emile Silver Tongue ", "light emile Keeps the Lamp "]),
        ("remove rat", ["remove Barge Rat 1 ", "remove Barge Rat 2 "]),
        ("add zebra", []),
        ("note ta", []),
    ],
)
def test_what_the_end_of_a_line_could_become(line, lines):
    assert offered(fight(), line) == lines


def test_an_empty_line_offers_every_verb_and_character():
    assert offered(fight(), "") == [
        *(f"{form.verb} " for form in GRAMMAR.verbs),
        "Tamsin Reed ",
        "Émile Dray ",
    ]


def test_a_name_that_would_be_misread_is_completed_in_quotes():
    evening = Evening(character("Hope Vance", {"Sword +1": 2}))
    (line,) = offered(evening, "van")
    (line,) = offered(evening, f"{line}sw")
    assert evening.say(f"{line}dc 10 9 4").subject == "Hope Vance (Sword +1)"


WORDS = 'tamsin e spear knight rat hound red vs reacts dc on and free all 1 2 13 -1 +2 " : é 🐉 d6'


@settings(max_examples=300)
@given(
    st.sampled_from([*(form.verb for form in GRAMMAR.verbs), "tamsin", "emile"]),
    st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=3), max_size=7),
)
def test_any_line_is_completed_and_then_done_or_refused_cleanly(first, rest):
    evening, line = fight("tamsin dc 10 4 5", fear=6), " ".join([first, *rest])
    before = evening.now
    GRAMMAR.complete(before, line)
    with suppress(RuleError):
        evening.say(line, rolling=[1] * 2000)
        return
    assert evening.now is before
