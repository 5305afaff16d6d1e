import pytest
from msgspec.structs import replace

from tests.support.paths import manual_page
from tracker.errors import RuleError
from tracker.formats.public_markdown import public_markdown
from tracker.quickline.verbs import SHARED_VERBS


def test_a_die_is_never_taken_for_a_copys_number(table):
    table.do("add scrap", "add scrap hidden")
    labels = {"1": "Scrap Raider 1", "2": "Scrap Raider 2", "a": "Scrap Raider A"}
    for tag, label in labels.items():
        attack = table.read(f"mara vs raider {tag} 2 1")
        assert (table.now.who(attack.target).label, attack.faces) == (label, (2, 1))


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ("mara vs hound 1 1 4", "takes 2 dice, not 3"),
        ("mara vs hound 7 1", "1 to 6, not 7"),
        ("mara vs hound and raider", "has no area"),
        ("set mara health d12", "at most d6"),
        ("set mara penalty 4", "0 to 3"),
        ("set runner penalty 1", "has no penalty to set"),
        ("reload mara laser", "is full"),
        ("crash runner", "is stopped"),
        ("drive mara", "not driving"),
        ("mark mara fleeing", "by choice"),
    ],
)
def test_a_refusal_says_what_is_wrong(table, line, refusal):
    with pytest.raises(RuleError, match=refusal):
        table.do(line)


def test_the_manual_shows_every_verb(game):
    manual = manual_page("sentius.md")
    ours = (form.verb for form in game.grammar.verbs if form not in SHARED_VERBS)
    assert not [verb for verb in ours if f"`{verb}" not in manual]


def test_the_players_see_their_own_dice_and_only_the_outcome_of_an_enemys(game, table):
    table.do("check mara drive 8 4")
    assert [face.value for face in game.public_view(table.now).announcement.dice] == [8, 4]
    table.do("raider vs mara 1 1")
    announcement = game.public_view(table.now).announcement
    assert (announcement.headline, announcement.dice, announcement.footnote) == ("Miss", (), "")


def test_nothing_done_by_or_to_the_hidden_reaches_the_players(game, table):
    table.do("add marksman hidden", "next 1 1 1 1 8", "check mara drive 8 4")
    view = game.public_view(table.now)
    table.do("marksman vs mara 1 1", "hit marksman 4 1 1 1")
    assert game.public_view(table.now) == view
    table.do("mara vs marksman anyway 1 1")
    shown = game.public_view(table.now)
    mara, *others = shown.party  # she knows that she has spent an action and a shot
    assert replace(shown, party=(replace(mara, supplies=view.party[0].supplies), *others)) == view
    assert "Marksman" not in public_markdown(view)


def test_a_weapon_skill_can_be_checked_untrained(table):
    assert table.do("check mara melee vs tobb 12 6 1 1").title == "Contest won"


@pytest.mark.parametrize("title", ["The Ferry", "Storm over the pass"])
def test_a_scene_that_is_not_the_surroundings_is_one_of_the_story(table, title):
    table.do("scene storm", f"scene {title}")
    assert (table.now.story.scene.title, table.now.surroundings.unusual) == (title, ["storm"])
    table.do("end", f"scene {title} again")
    assert table.now.story.scene.title.endswith("again")
