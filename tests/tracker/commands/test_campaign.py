from tests.support.evening import Evening, character, fight
from tracker.commands.campaign import RenameCampaign
from tracker.commands.party import RemoveCharacter, SaveCharacter


def test_renaming():
    evening = Evening()
    assert evening.run(RenameCampaign("Low Water")).change_lines == ["Test → Low Water"]
    assert evening.now.name == "Low Water"
    assert "cannot be empty" in evening.refusal(RenameCampaign(" "))


def test_an_edited_character_keeps_their_place():
    evening = Evening()
    evening.run(SaveCharacter(evening.tamsin.but(name="Tam")))
    assert [each.name for each in evening.now.party] == ["Tam", "Émile Dray"]


def test_a_newcomer_never_takes_the_id_of_one_who_left():
    evening = Evening()
    gone = evening.emile.id
    evening.run(RemoveCharacter(gone))
    evening.run(SaveCharacter(character("Nell")))
    assert [each.name for each in evening.now.party] == ["Tamsin Reed", "Nell"]
    assert "no longer in the party" in evening.refusal(RemoveCharacter(gone))


def test_a_name_stands_once_in_the_party():
    refusal = Evening().refusal(SaveCharacter(character("TAMSIN REED")))
    assert "already has Tamsin Reed" in refusal


def test_a_note_is_logged_as_it_was_typed():
    evening = Evening()
    evening.say('note "Don\'t" go: 2 guards, +1 dog')
    assert str(evening.log[0].receipt) == 'Note\n  "Don\'t" go: 2 guards, +1 dog'


def test_a_note_must_have_text_that_can_be_saved():
    evening = Evening()
    assert "Write the note" in evening.refusal("note")
    assert "at most 100,000" in evening.refusal("note " + "ab " * 40_000)
    assert "not UTF-8" in evening.refusal("note caf\udce9")


def test_a_free_roll_is_logged_and_changes_nothing():
    evening = fight()
    before = evening.now
    evening.say("roll 2d6+3", rolling=[4, 5])
    assert str(evening.log[-1].receipt) == "Roll 2d6+3\n  [4, 5] + 3 = 12"
    assert evening.now == before
    assert "cannot be read as dice" in evening.refusal("roll lots")
