import pytest

from ui.display.names import run_together, short_name
from ui.theme import Type

STYLE = Type(20)


@pytest.mark.parametrize(
    ("name", "others", "short"),
    [
        ("Odile Thorne", [], "Odile"),
        ("Odile Thorne", ["Odile Marsh"], "Odile T."),
        ("The Brine Warden of the Deep", [], "The Brine Warden"),
        ("Okoro Adeyemi, Third of Her Name", [], "Okoro Adeyemi"),
        ("Mudlark Cutter 12", [], "Mudlark 12"),
    ],
)
def test_a_name_is_shortened_at_a_word(qapp, name, others, short):
    assert short_name(name, STYLE, STYLE.width(short) + 1, others) == short
    assert short_name(name, STYLE, 999, others) == name


@pytest.mark.parametrize(
    ("name", "others", "short"),
    [
        ("Glass Hound", [], "Hound"),
        ("Glass Hound", ["Brine Hound"], "Glass"),
        ("Cellar Gnawer 12", [], "Gnawer 12"),
        ("The Brine Warden of the Deep", [], "Brine Warden"),
        ("The Grafted Reeve, Née Pippin", [], "Reeve"),
    ],
)
def test_an_adversary_keeps_the_word_for_what_it_is(qapp, name, others, short):
    assert short_name(name, STYLE, STYLE.width(short) + 1, others, adversary=True) == short


def test_one_long_word_is_cut(qapp):
    short = short_name("W" * 200, STYLE, 100)
    assert short.endswith("…")
    assert STYLE.width(short) <= 100


def test_only_neighbours_are_run_together():
    order = "Rat 1", "Rat 2", "Rat 3", "Ada", "Ada", "Rat 5"
    assert run_together(order) == [("Rat", "1–3"), ("Ada", ""), ("Ada", ""), ("Rat", "5")]
