from tests.support.evening import RAT, Evening, adversary
from tracker.commands.combatants import EditCombatants


def after(*lines):
    evening = Evening()
    evening.say(*lines)
    return evening


def tags(evening):
    return [evening.now.running.tag(each) for each in evening.now.combatants]


def test_copies_are_numbered_only_once_their_names_clash():
    evening = after("add rat", "add hound")
    assert evening.labels == ["Barge Rat", "Mire Hound"]
    evening.say("add rat")
    assert evening.labels == ["Barge Rat 1", "Mire Hound", "Barge Rat 2"]


def test_a_number_is_never_reused_in_an_encounter():
    assert tags(after("add 3 rat", "remove rat 3", "remove rat 1", "add rat")) == ["2", "4"]


def test_the_last_copy_keeps_its_number():
    assert tags(after("add 2 rat", "remove rat 1")) == ["2"]


def test_numbers_start_again_in_the_next_encounter():
    assert tags(after("add 3 rat", "end", "add 2 rat")) == ["1", "2"]


def test_hidden_copies_have_letters_and_leave_no_trace_in_the_numbers():
    assert tags(after("add rat", "add 2 rat hidden")) == ["", "A", "B"]
    assert tags(after("add rat", "add 2 rat hidden", "add rat")) == ["1", "A", "B", "2"]


def test_a_revealed_copy_takes_the_next_number():
    assert tags(after("add 2 rat hidden", "add 2 rat", "reveal rat b")) == ["A", "3", "1", "2"]


def test_a_copy_that_hides_again_comes_back_with_its_old_number():
    evening = after("add 2 rat", "hide rat 1", "add rat")
    assert tags(evening) == ["A", "2", "3"]
    evening.say("reveal rat a")
    assert tags(evening) == ["1", "2", "3"]


def test_letters_go_on_after_z():
    assert tags(after("add 28 rat hidden"))[-3:] == ["Z", "AA", "AB"]


def test_it_is_public_names_that_clash():
    evening = Evening(adversary("Assassin", public_name="Monk"), adversary("Monk"))
    evening.say("add monk", "add assassin")
    assert evening.labels == ["Monk 1", "Assassin 2"]


def test_a_lone_copy_that_is_renamed_frees_its_name():
    evening = after("add rat")
    evening.run(EditCombatants((evening.foe("Barge Rat").id,), RAT.but(name="Rat King")))
    evening.say("add barge")
    assert evening.labels == ["Rat King", "Barge Rat"]
