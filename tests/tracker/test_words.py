import pytest

from tracker.words import listed, name_key, natural_key, shortened, words_of


def test_words_lose_case_accents_and_punctuation():
    assert words_of("Søren’s ÉLAN-vital_2") == ("soren", "s", "elan", "vital", "2")


def test_a_name_key_ignores_case_and_the_shape_of_quotes_but_not_accents():
    assert name_key("Widow’s Walk") == name_key("WIDOW'S walk")
    assert name_key("Rene\u0301") == name_key("René") != name_key("Rene")


@pytest.mark.parametrize(
    ("items", "text"),
    [("", ""), ("a", "a"), ("ab", "a or b"), ("abc", "a, b or c"), ("abcd", "a, b or 2 more")],
)
def test_listing(items, text):
    assert listed(items, "or", most=3) == text


def test_shortening():
    assert shortened("one\ntwo", 7) == "one two"
    assert shortened("one two three", 9) == "one two…"


def test_numbers_sort_as_numbers():
    names = ["2 Bats", "Élan", "guard", "Guard 1", "guard 02", "Guard 10", "Guard " + "9" * 5000]
    assert sorted(set(names), key=natural_key) == names
