"""How typed words find a name."""

import pytest

from tests.support.evening import TAMSIN, Evening, adversary, character, fight
from tracker.quickline.grammar import NotACommand
from tracker.quickline.reader import Named


def added(typed, *names):
    evening = Evening(*map(adversary, names))
    evening.say(f"add {typed}")
    return evening.labels


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("w", "Fen Witch"),
        ("fe wi", "Fen Witch"),
        ("witch fen", "Fen Witch"),
        ("FEN", "Fen Witch"),
        ("elan", "Élan"),
        ("ÉLAN", "Elan"),
        ("e\u0301lan", "Élan"),
        ("soren", "Søren"),
        ("drowned", "Half-Drowned"),
        ("half_drowned", "Half-Drowned"),
        ("o'mal", "O’Malley"),
        ("mal", "O'Malley"),
        ("вол", "Серый Волк"),
        ("狼", "狼王"),
        ("🐉", "🐉"),
        ("“fen witch”", "Fen Witch"),
        ('"unit -7"', "Unit -7"),
    ],
)
def test_each_word_starts_a_word_of_the_name(typed, name):
    assert added(typed, name, "Zealot") == [name]


@pytest.mark.parametrize("typed", ["itch", "fen fen", "fenwitch", "fen witchery"])
def test_other_words_find_nothing(typed):
    assert Evening(adversary("Fen Witch")).refusal(f"add {typed}").startswith("Expected")


def test_numbers_match_exactly():
    evening = Evening()
    evening.say("add 12 rat", "remove rat 1")
    assert "Barge Rat 1" not in evening.labels
    assert evening.refusal("remove rat 1").startswith("Expected")


def test_a_whole_name_beats_a_partial_one():
    assert added("wolf", "Wolf Rider", "Wolf", "Dire Wolf") == ["Wolf"]
    assert added("wolf r", "Wolf Rider", "Wolf") == ["Wolf Rider"]


def test_a_name_may_begin_with_a_number_or_hold_a_word_of_the_grammar():
    assert added("40 thieves", "40 Thieves") == ["40 Thieves"]
    assert added('2 "40 thieves"', "40 Thieves") == ["40 Thieves 1", "40 Thieves 2"]
    evening = Evening(adversary("The Hidden"))
    evening.say("add the hidden", "add the hidden hidden")
    assert [each.hidden for each in evening.now.combatants] == [False, True]


def test_readings_that_differ_are_listed_in_order_and_nothing_is_done():
    assert fight().refusal("remove rat") == (
        'That could be "remove Barge Rat 1" or "remove Barge Rat 2". Type a little more.'
    )
    assert (
        fight()
        .refusal("tamsin vs rat 9 4")
        .startswith('That could be "Tamsin Reed vs Barge Rat 1 9 4" or')
    )


def test_readings_that_agree_are_accepted():
    evening = Evening(character("Ada Ward", {"Ward Off": 1}))
    # The first "ward" could be her surname or her keyword, and either way the mark is the same.
    evening.say("light ada ward off free")
    assert evening.now.party[0].keywords[0].light


def test_keywords_are_looked_for_within_their_owner():
    assert fight().refusal("light emile spear free") == (
        'Expected a keyword of Émile Dray (Silver Tongue or Keeps the Lamp), not "spear".'
    )


def test_targets_are_looked_for_on_the_table():
    evening = Evening()
    evening.say("add hound")
    assert "an adversary on the table (Mire Hound)" in evening.refusal("tamsin vs knight 9 4")


def test_a_copy_answers_to_its_public_name():
    evening = Evening(adversary("Assassin", public_name="Monk"))
    evening.say("add assassin", "remove monk")
    assert evening.labels == []


def test_a_copy_answers_to_a_letter_that_also_starts_its_name():
    evening = Evening()
    evening.say("add 3 rat hidden", "remove rat b")
    assert evening.labels == ["Barge Rat A", "Barge Rat C"]


def test_the_first_word_is_a_verb_only_if_it_is_exactly_one():
    evening = Evening(character("Hope Restwell"))
    assert evening.say("REST").title == "Rest"
    assert evening.say("hope hope 4").title == "Set Hope"
    for name in "res", "hop", '"hope"':
        assert evening.say(f"{name} dc 10 9 4").subject == "Hope Restwell"


@pytest.mark.parametrize("line", ["", "open campaign", "und"])
def test_any_other_line_is_left_to_the_menus(line):
    with pytest.raises(NotACommand):
        fight().parse(line)


def test_a_short_name_searches_a_large_library_once(monkeypatch):
    evening = Evening(TAMSIN, *(adversary(f"Guard {number}") for number in range(300)))
    tried, fit = [], Named.fit
    monkeypatch.setattr(Named, "fit", lambda self, typed: tried.append(self) or fit(self, typed))
    assert "or 293 more" in evening.refusal("add gu")
    assert len(tried) == 300
