import pytest

from tests.support.evening import fight
from tests.support.pictures import BLUE, GREEN, RED, picture
from tracker.commands.people import FightPerson, SavePerson
from tracker.commands.pictures import AddPictures, DeletePicture, RenamePicture
from tracker.commands.portraits import SetPortrait
from tracker.model.person import Person
from tracker.model.picture import Portrait
from tracker.model.portrait_owner import owner_of

LETTER, KNIGHT = picture("The letter", RED), picture("knight", GREEN)


@pytest.fixture
def evening():
    evening = fight()
    evening.run(AddPictures((LETTER, KNIGHT)))
    return evening


def names(evening):
    return [each.name for each in evening.now.gallery.pictures]


def test_the_same_picture_comes_in_once_and_another_of_its_name_is_numbered(evening):
    other = picture("the Letter", BLUE)
    receipt = evening.run(AddPictures((LETTER, other, other)))
    assert names(evening) == ["The letter", "knight", "the Letter 2"]
    assert receipt.remarks == (
        "Already in the gallery: The letter.",
        "Numbered, since the name was taken: the Letter 2.",
    )


def test_replacing_a_picture_replaces_it_wherever_it_is_used(evening):
    evening.say("portrait tamsin: letter", "backdrop letter")
    new = picture("The letter", BLUE)
    assert evening.run(AddPictures((new,), replace=True)).remarks == ("Replaced: The letter.",)
    assert names(evening) == ["The letter", "knight"]
    assert evening.tamsin.portrait.file == evening.now.running.setting.backdrop == new.file


def test_a_use_stays_while_the_gallery_has_the_picture_under_another_name(evening):
    evening.run(AddPictures((LETTER.but(name="Copy"),)))
    evening.say("portrait tamsin: letter")
    assert evening.run(DeletePicture(3)).remarks == ()
    assert evening.tamsin.portrait.file == LETTER.file


def test_a_name_is_neither_empty_nor_anothers(evening):
    assert "already has knight" in evening.refusal(RenamePicture(1, "KNIGHT"))
    assert "cannot be empty" in evening.refusal(RenamePicture(1, " "))
    evening.run(RenamePicture(1, "the LETTER"))
    assert names(evening)[0] == "the LETTER"


@pytest.mark.parametrize(
    "name", ["IMG_2041", "map -2", "v1.2 (final)", "Пещера", "off the coast", "campaign map", "7"]
)
def test_quick_lines_take_a_name_as_a_file_has_it(evening, name):
    evening.run(AddPictures((new := picture(name, BLUE),)))
    for typed in name, f"{name}.png":
        evening.say("show off", "portrait tamsin: off", "backdrop letter")
        evening.say(f"show {typed}", f"portrait tamsin: {typed}", f"backdrop {typed}")
        now = evening.now
        used = now.story.picture, evening.tamsin.portrait.file, now.running.setting.backdrop
        assert used == (new.file,) * 3


def test_show_means_the_adversary_and_never_the_secret_picture_named_after_it(evening):
    evening.say("portrait knight: knight", "show knight")
    assert (evening.now.story.said, evening.now.story.picture) == ("The Rust Knight", KNIGHT.file)
    evening.say("mask knight as Pilgrim", "show knight")
    assert (evening.now.story.said, evening.now.story.picture) == ("Pilgrim", "")
    evening.say("hide knight")
    for line in "show knight", "show knight.png":
        assert "a picture, a person or an adversary in sight" in evening.refusal(line)


def test_an_entry_of_the_library_is_shown_between_fights(evening):
    evening.say("end", "portrait knight: knight", "show knight")
    assert (evening.now.story.said, evening.now.story.picture) == ("The Rust Knight", KNIGHT.file)


def test_a_person_is_shown_with_only_the_chosen_part_and_fights_with_it(evening):
    ede, part = (
        Person(name="Ede", block_id=evening.now.library[1].id),
        Portrait(file=LETTER.file, zoom=3),
    )
    evening.run(SavePerson(ede))
    evening.run(SetPortrait(owner_of(ede), part))
    evening.say("show ede")
    assert (evening.now.story.said, evening.now.story.part) == ("Ede", part)
    evening.run(FightPerson(1))
    assert evening.foe("Ede").block.portrait == part


def test_a_refusal_says_what_would_work(evening):
    assert "(The letter or knight)" in evening.refusal("portrait tamsin: lettuce")
    assert "a colon and a picture" in evening.refusal("portrait tamsin letter")
    assert evening.refusal("backdrop off") == "The display has no backdrop."
    assert "Drop a picture on the window" in fight().refusal("backdrop cave")
