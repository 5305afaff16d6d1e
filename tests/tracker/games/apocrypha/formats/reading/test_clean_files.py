from tracker.api.reading import read_paths
from tracker.games.apocrypha.formats.describe import describe
from tracker.games.apocrypha.game import Apocrypha
from tracker.games.apocrypha.model.ability import Inflict, Recover, Summon
from tracker.games.apocrypha.model.character import Keyword, Milestone


def test_adversaries_are_picked_from_among_prose(paste, bestiary):
    found = paste(bestiary)
    assert [(c.name, c.tier, c.difficulty, c.threshold, c.stress) for c in found.creatures] == [
        ("Windfall Wasps", "minor", 11, 3, 1),
        ("Ditch Heron", "standard", 15, 5, 0),
        ("The Grafted Reeve, Née Pippin", "major", 19, 9, 3),
    ]
    assert not found.problems


def test_prose_after_a_block_and_the_word_none_are_not_kept(paste, bestiary):
    wasps, heron, _ = paste(bestiary).creatures
    assert (wasps.notes, heron.notes, heron.abilities) == ("", "", ())


def test_lists_and_tables_in_the_notes_are_examples(paste, bestiary):
    reeve = paste(bestiary).creatures[2]
    assert [(k.modifier, k.stress) for k in reeve.keywords] == [(3, 2), (2, 1), (2, 0)]
    assert reeve.notes.startswith('He says "mind the buds" to everyone.\n- Bark Over')
    assert reeve.notes.endswith("| +2 | 3 | -1 |\n\nTotal stress: 6/9. He sits down.")


def test_a_block_keeps_its_words(paste, bestiary):
    reeve = paste(bestiary).creatures[2]
    assert (reeve.public_name, reeve.description) == ("A Stooped Gardener", "Half of him is pear.")
    assert [(a.name, a.cost) for a in reeve.abilities] == [
        ("Lop", 3),
        ("Come, Scions", 2),
        ("Sap Rises", 1),
    ]
    assert reeve.abilities[2].text == "He straightens, healing 2 stress from himself."
    assert reeve.abilities[2].effects == (Recover(amount=2),)


def test_a_sheet_is_read_whole(paste, sheet):
    found = paste(sheet)
    (zoe,) = found.creatures
    assert (zoe.name, zoe.level, zoe.hope, found.problems) == ("Zoë Fairweather", 2, 4, ())
    assert [k.marks for k in zoe.keywords] == [("light",), ("light", "deep"), ()]
    assert zoe.keywords[2] == Keyword(
        name="Well-Liked at Fairs",
        modifier=1,
        origin="She pours a long measure.",
        applies="Asking around",
        excludes="In church",
    )
    assert zoe.progression == (
        Milestone(level="2", milestone="Saved the mill", gained="", deepened="Cellarer's Nose"),
    )
    assert zoe.notes == "Looks\nBrown to the elbows.\n\nWants\nThe orchard back, dry."


def test_a_description_gives_the_total_and_calls_an_unnamed_ability_by_its_text(
    paste, bestiary, sheet
):
    wasps, _, reeve, zoe = map(describe, paste(bestiary + sheet).creatures)
    assert (wasps["kind"], wasps["tier"], wasps["stress"]) == ("adversary", "minor", 1)
    assert wasps["abilities"][0]["name"] == "The ladder's foot slides in the pulp"
    assert reeve["abilities"][2]["effects"] == [{"kind": "recover", "amount": 2}]
    assert (zoe["kind"], zoe["hope"], zoe["keywords"][1]["deep"]) == ("character", 4, True)


def test_the_published_examples_import_unedited(shared):
    found = read_paths(Apocrypha(), [shared / "samples/apocrypha/published"])
    *adversaries, character = found.creatures
    assert [(len(a.keywords), a.stress) for a in adversaries] == [(2, 0), (3, 0), (5, 0)]
    assert (character.hope, len(character.keywords), found.problems) == (2, 3, ())
    assert adversaries[1].abilities[1].effects == (Recover(amount=1),)
    (light,), (deep,), (summon,), (recover,) = (a.effects for a in adversaries[2].abilities)
    assert (light, deep, recover) == (
        Inflict(mark="light"),
        Inflict(mark="deep"),
        Recover(amount=3),
    )
    assert summon.but(keywords=()) == Summon(name="Undead Servant", count=2, threshold=2)
    assert [each.modifier for each in summon.keywords] == [1, 1]
