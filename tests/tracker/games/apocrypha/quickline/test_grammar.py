"""What the forms of line mean. What their commands do is tested beside those."""

import re

import pytest

from tests.support.evening import Evening, character, fight
from tests.support.maps import crypt, crypt_picture
from tests.support.paths import manual_page
from tracker.commands.kept_maps import AddMap
from tracker.commands.pictures import AddPictures
from tracker.games.apocrypha.quickline.grammar import GRAMMAR
from tracker.games.apocrypha.sample import sample_campaign

ROLLS = {
    "tamsin spear vs rust knight vow 11 6": ("Boar Spear", "The Rust Knight", "Old Vow", (11, 6)),
    "tamsin spear vs knight 11 6": ("Boar Spear", "The Rust Knight", "Flaking Plate", (11, 6)),
    "tamsin reed reads against hound": ("Reads the River", "Mire Hound", "Wet Fangs", ()),
    "tamsin vs rat 2 11 6": (None, "Barge Rat 2", None, (11, 6)),
    "tamsin vs rat 1 2 1": (None, "Barge Rat 1", None, (2, 1)),
    "tamsin vs rat 2": (None, "Barge Rat 2", None, ()),
    "tamsin vs rat 2 gnaws: 11, 6": (None, "Barge Rat 2", None, (11, 6)),
    "tamsin vs rat 2 dc 9": (None, "Barge Rat 2", None, ()),
}


@pytest.mark.parametrize("line", ROLLS)
def test_a_roll_against_an_adversary(line):
    evening = fight()
    roll = evening.parse(line)
    attempt, (keyword, label, target_keyword, faces) = roll.attempt, ROLLS[line]
    assert (attempt.keyword, attempt.target_id) == (keyword, evening.foe(label).id)
    assert (attempt.target_keyword, roll.faces) == (target_keyword, faces)


@pytest.mark.parametrize(
    ("line", "arithmetic"),
    [
        ("tamsin spear vs knight dc 14 11 6", "11 + 6 + 2 = 19 against 14"),
        ("tamsin river reacts knight 3 9", "3 + 9 + 1 = 13 against 18"),
        ("tamsin river reacts dc 10 3 9", "3 + 9 + 1 = 13 against 10"),
        ("tamsin river dc 17 3 9", "3 + 9 + 1 = 13 against 17"),
        ("tamsin dc 12", "5 + 7 + 0 = 12 against 12"),
        ("tamsin dc routine", "5 + 7 + 0 = 12 against 10"),
        ("tamsin dc mod", "5 + 7 + 0 = 12 against 14"),
        ("tamsin dc hard", "5 + 7 + 0 = 12 against 17"),
        ("tamsin dc desperate 1 2", "1 + 2 + 0 = 3 against 20"),
    ],
)
def test_the_dice_the_modifier_and_the_difficulty(line, arithmetic):
    assert fight().say(line, rolling=[5, 7]).detail == arithmetic


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("tamsin spear 9 4", '"dc" and a difficulty'),
        ("tamsin vs knight 9", "Expected the fear die next"),
        ("tamsin vs knight 9 4 2", "Expected the end of the line"),
        ("tamsin vs knight 13 4", "The hope die shows 1 to 12, not 13"),
        ("tamsin vs knight 4 0", "The fear die shows 1 to 12, not 0"),
        ("tamsin dc 0 9 4", "from 1 to 999"),
        ("use hound bite", "which Mire Hound lacks"),
        ("fear", "a number such as"),
    ],
)
def test_a_refusal_says_what_would_work(line, reason):
    assert reason in fight().refusal(line)


@pytest.mark.parametrize(
    ("line", "fear"),
    [("fear 2", 2), ("fear +2", 7), ("fear+2", 7), ("fear - 2", 3), ("fear −2", 3), ("fear: 2", 2)],
)
def test_a_sign_moves_a_counter_however_it_is_spaced(line, fear):
    assert fight(line, fear=5).now.fear == fear


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("light tamsin owed", "free at last, she thinks"),
        ("light tamsin owed free ", "he won't pay"),
        ('deep tamsin "owed"', "note: never"),
        ("use knight gate", "on the hound's tail"),
        ("use knight shove on tamsin spear", "and it snaps"),
        ("tamsin dc 10", "2 guards are watching"),
        ("end retreat", "the mill burns"),
    ],
)
def test_narration_follows_a_colon_whatever_its_first_word(line, text):
    plain, narrated = (
        fight(fear=5).say(each, rolling=[5, 7]) for each in (line, f"{line}: {text}")
    )
    assert narrated == plain.but(narration=text)


@pytest.mark.parametrize(
    ("line", "who", "text"),
    [
        ("declare ada a rope hangs there", "Ada Ashby", "a rope hangs there"),
        ("declare ada ashby has a rope", "Ada Ashby", "has a rope"),
        ("declare bo lee it is raining", "Bo Lee", "it is raining"),
        ('declare "ada" Ashby is a false name', "Ada Ashby", "Ashby is a false name"),
    ],
)
def test_a_name_takes_no_more_of_a_declaration_than_it_needs(line, who, text):
    receipt = Evening(*map(character, ["Ada Ashby", "Bo Lee", "Bo Marsh"])).say(line)
    assert (receipt.subject, receipt.narration) == (who, text)


MANUAL = manual_page("quick-line.md")
EXAMPLES = re.findall(r"`(.+?)`", "".join(re.findall(r"^\| (`.+?) \|", MANUAL, flags=re.M)))
LEADING_UP_TO = {
    "start": ["end"],
    "onward": ["end"],
    "resume": ["aside"],
    "break off": ["break 5"],
    ("map", "uncover", "cover", "room", "place", "size", "point", "view"): [
        "map 20 14",
        "place queen on b2",
    ],
    "unbench": ["bench bram"],
    "condition odile off": ["condition odile: on fire"],
    ("strike", "correct"): ["note one", "note two"],
}


def test_the_manual_shows_every_verb():
    assert {form.verb for form in GRAMMAR.verbs} <= {line.split()[0] for line in EXAMPLES}


@pytest.mark.parametrize("line", EXAMPLES)
def test_the_manuals_examples_work_in_the_sample_campaign(line):
    evening = Evening()
    evening.now = sample_campaign()
    evening.say("odile dc 10 5 5", "end", "undo")
    for start, lines in LEADING_UP_TO.items():
        if line.startswith(start):
            evening.say(*lines)
    if line.startswith(("map crypt", "portrait", "backdrop")):
        evening.run(AddPictures((crypt_picture().picture,)))
        evening.run(AddMap(crypt()))
    if line == "wave":
        waiting = {"block": evening.now.library[0], "count": 1, "hidden": False, "wave": 2}
        evening.now = evening.now.but(encounter=evening.now.running.but(reserves=[waiting]))
    assert evening.say(line, rolling=[3, 4] * 3).title
