import pytest

from tests.support.evening import Evening, adversary, fight
from tracker.commands.campaign import Configure
from tracker.commands.combatants import EditCombatants
from tracker.formats.public_markdown import public_markdown
from tracker.games.apocrypha.model.ability import Ability, Summon
from tracker.games.apocrypha.public_view import public_view


def sharing(evening, **choices):
    evening.run(Configure("sharing", evening.now.sharing.but(**choices)))
    return evening


def knight(evening):
    return public_view(evening.now).combatants[0]


@pytest.mark.parametrize(
    ("stress", "word"),
    [(0, "Unharmed"), (1, "Strained"), (4, "Strained"), (5, "Faltering"), (10, "Defeated")],
)
def test_stress_in_words(stress, word):
    assert knight(fight(f"stress knight {stress}")).state == word


def test_stress_as_a_bar_or_not_at_all():
    evening = fight("stress knight 3")
    assert (knight(sharing(evening, harm="as a bar")).harm, knight(evening).state) == (0.3, "")
    sharing(evening, harm="not at all").say("stress knight 10")
    assert (knight(evening).harm, knight(evening).state, knight(evening).out) == (None, "", False)
    evening.say("fate knight retreated")
    assert knight(evening).state == "Retreated"


def test_a_keyword_is_revealed_by_stress_or_by_the_gm_and_stays_so():
    evening = fight("tamsin vs knight sword 12 9", "expose knight vow", "stress knight 0")
    assert knight(evening).details == ("Notched Sword", "Old Vow")


def test_stress_reveals_no_keyword_while_hidden_or_when_told_not_to():
    evening = fight("hide knight", "stress knight 2", "reveal knight")
    sharing(evening, stressed_keywords=False).say("tamsin vs knight sword 12 9")
    assert knight(evening).details == ()


def test_fear_and_difficulties_can_be_kept_back():
    view = public_view(sharing(fight("tamsin vs knight 12 9"), fear=False, difficulties=False).now)
    assert view.pools == ()
    assert (view.announcement.headline, view.announcement.footnote) == (
        "Success with Hope",
        "21 in all",
    )


@pytest.mark.parametrize(
    ("dice", "headline"), [("12 9", "With Hope"), ("2 3", "With Fear"), ("6 6", "Doubles")]
)
def test_a_roll_against_the_hidden_shows_dice_and_token_alone(dice, headline):
    views = [
        public_view(fight("hide all", f"tamsin vs {foe} {dice}").now) for foe in ("knight", "rat a")
    ]
    assert views[0] == views[1]
    assert views[0].announcement.headline == headline
    assert [face.value for face in views[0].announcement.dice] == [int(n) for n in dice.split()]


def test_an_ability_is_announced_unless_its_user_is_hidden():
    evening = fight("use knight mend", fear=6)
    assert public_view(evening.now).announcement.headline == "Mend"
    evening.say("tamsin dc 10 6 6", "hide knight", "use knight mend")
    assert public_view(evening.now).announcement.headline == "Critical success"


def test_a_mask_holds_in_captions_keywords_and_announcements_until_it_is_lifted():
    evening = fight("mask knight as A Tall Shape", fear=6)
    foe = evening.now.combatants[0]
    keywords = [foe.block.keywords[0].but(name="A Knight's Oath")]
    abilities = [Ability(name="Rust Spreads", cost=1), Ability(text="The Knight kneels", cost=1)]
    evening.run(EditCombatants((foe.id,), foe.block.but(keywords=keywords, abilities=abilities)))
    for line in "tamsin vs knight 12 9", "use shape spreads", "use shape kneels", "undo":
        evening.say(line)
        text = public_markdown(public_view(evening.now))
        assert ("A Tall Shape" in text, "Knight" in text, "Rust" in text) == (True, False, False)
    evening.say("unmask shape")
    assert (knight(evening).label, knight(evening).details) == (
        "The Rust Knight",
        ("A Knight's Oath",),
    )


def test_the_end_of_a_fight_clears_its_last_roll():
    assert public_view(fight("tamsin vs knight 12 9", "end").now).announcement is None


@pytest.mark.parametrize(("foe", "harm"), [("knight", 0), ("knight", 2), ("rat 1", 1)])
def test_a_survivor_comes_back_in_its_mask(foe, harm):
    evening = fight(f"stress {foe} {harm}", f"mask {foe} as A Shape", "end")
    evening.say(f"add 2 {foe.split()[0]}")
    assert [each.label for each in public_view(evening.now).combatants] == [
        "A Shape 1",
        "A Shape 2",
    ]


def test_what_a_masked_adversary_summons_does_not_name_it():
    evening = fight("mask knight as A Shape", fear=1)
    foe = evening.now.combatants[0]
    call = Ability(name="Call", cost=1, effects=[Summon(name="Knight's Page")])
    evening.run(EditCombatants((foe.id,), foe.block.but(abilities=[call])))
    evening.say("use shape call")
    assert public_view(evening.now).combatants[-1].label == "Servant of A Shape"


@pytest.mark.parametrize("lines", [("add 2 guard", "add guard 2"), ("add guard 2", "add 2 guard")])
def test_a_number_never_repeats_another_blocks_name(lines):
    evening = Evening(adversary("Guard"), adversary("Guard 2"))
    evening.say(*lines)
    assert len(set(evening.labels)) == 3


def test_an_edit_says_which_copy_and_what_changed():
    evening = fight()
    rat = evening.foe("Barge Rat 2")
    receipt = evening.run(
        EditCombatants((rat.id,), rat.block.but(difficulty=9, keywords=rat.block.keywords[:1]))
    )
    assert str(receipt) == "Edit Barge Rat 2\n  difficulty 12 → 9, keywords Swarms → none"
