import pytest

from tests.support.ogre_dust import GAME, OgreFight
from tracker.commands.importing import Import
from tracker.engine.overriding import RuleViolation
from tracker.errors import RuleError
from tracker.games.ogre_dust.formats.reading.clauses import read_hook
from tracker.games.ogre_dust.model.encounter import Side
from tracker.games.ogre_dust.rules.suggestions import suggestions


def offered(fight):
    return [str(each) for each in suggestions(fight.now)]


def with_blocks(text, *lines):
    fight = OgreFight()
    fight.run(Import(GAME.read(text, "test")))
    fight.do(*lines)
    return fight


@pytest.fixture
def fight():
    return OgreFight(
        *("add cultist", "add brave", "place ada on a1", "place bram on a9"),
        *("place cultist on k1", "place brave on h1", "fight 6 1"),
    )


def test_the_shackle_is_offered_on_the_dying_in_sight(fight):
    fight.do("meat brave 0")
    assert offered(fight) == ["Orc Cultist: Spirit Shackle on Orc Brave"]
    fight.do("paint obscuring i1")
    assert offered(fight) == []


def test_a_cultist_has_one_zombie_at_a_time(fight):
    fight.do("meat brave 0", "accept", "meat ada 0")
    assert fight["Orc Brave"].creature.dead
    assert fight.now.square(fight["Zombie"]) == (7, 0)
    assert offered(fight) == []
    with pytest.raises(RuleViolation, match="only 1 Zombie"):
        fight.do("use cultist shackle on ada")
    fight.do("bone zombie 0")
    assert offered(fight) == ["Orc Cultist: Spirit Shackle on Ada"]


@pytest.mark.parametrize("acted", [False, True])
def test_a_zombie_inherits_the_turn_of_its_corpse(fight, acted):
    fight.do("pass ada", *["pass brave"] * acted, "meat brave 0", "accept")
    assert (fight["Zombie"] in fight.now.waiting()) is not acted


def test_a_zombie_nears_its_makers_enemy_or_strikes_whoever_is_adjacent(fight):
    fight.do("pass ada", "meat brave 0", "accept", "next zombie")
    assert offered(fight) == ["Zombie: move to D1"]
    fight.do("place cultist on i2")
    assert offered(fight) == ["Zombie: Slam on Orc Cultist"]
    fight.do("accept 12 3 10 1")
    assert fight.points("Orc Cultist")[0] == 24


def test_a_declined_shackle_comes_back_next_phase(fight):
    fight.do("meat brave 0", "decline", "pass ada")
    assert offered(fight) == []
    fight.do("phase anyway")
    assert len(offered(fight)) == 1


def test_an_ally_raises_allies(fight):
    fight.now = fight.now.with_fight(allies=[fight["Orc Cultist"].id])
    fight.do("meat brave 0", "accept")
    assert fight.now.side(fight["Zombie"]) is Side.PARTY
    assert fight.now.running.won


def test_a_zombie_is_never_shaken_and_needs_no_dice_for_it():
    fight = OgreFight("map off", "add zombie", "ada vs zombie 30 2", "hurt zombie 30S")
    assert fight.points("Zombie") == (0, 10, 10, 10)


def test_a_spirit_only_attack_rolls_spirit_and_causes_no_shock():
    fight = OgreFight("map off", "add keener", "meat keener 20")
    with pytest.raises(RuleError, match="defence of Ada shows 3 to 18"):
        fight.do("keener keening vs ada 42 19")
    fight.do("keener keening vs ada 42 18")
    assert fight.points("Ada") == (60, 30, 18, 40)
    assert fight.points("Barrow Keener")[0] == 24


def test_hooks_that_answer_each_other_fire_once_each():
    echo = "Echo\n30M, 30B, 30S, 30R\nTraits: never loses Spirit\nTap: melee, 1M\n"
    hook = "Back: when it takes damage; deal 5M to the other"
    fight = with_blocks(echo + hook, "map off", "add 2 echo", "echo 1 vs echo 2 anyway 18 3")
    assert (fight.points("Echo 1")[0], fight.points("Echo 2")[0]) == (25, 24)


def test_a_death_hook_hurts_the_adjacent_and_changes_the_ground():
    fight = OgreFight("add toad", "place toad on c3", "place ada on d4", "place bram on e4")
    fight.do("hurt toad 99M")
    assert (fight.points("Ada")[0], fight.points("Bram")[0]) == (50, 40)
    assert fight.now.map.ground[2, 2] == "impassable"


def test_uses_last_one_fight():
    fight = OgreFight("class ada warden", "meat ada 10", "add brave", "use ada second wind")
    with pytest.raises(RuleViolation, match="no use of Second Wind left"):
        fight.do("use ada second wind")
    fight.do("end", "add brave", "use ada second wind")
    assert fight.points("Ada")[0] == 30


def test_a_class_adds_points_and_a_power_a_level():
    fight = OgreFight("class ada warden")
    with pytest.raises(RuleError, match="Choose a power"):
        fight.do("level ada")
    fight.do("level ada rally")
    ada = fight["Ada"].creature
    assert (ada.level, ada.maxima, ada.protection) == (2, "80M, 40B, 30S, 50R", 3)
    assert [each.name for each in ada.hooks] == ["Second Wind", "Rally"]


def test_a_killing_blow_leaves_no_status_on_the_corpse():
    fight = OgreFight("add brave", "meat ada 0", "bone ada 5", "brave ragged vs ada 30 6")
    assert (fight["Ada"].creature.dead, fight["Ada"].creature.conditions) == (True, ())


def test_a_turn_comes_out_the_same_whether_or_not_its_actor_is_picked_first():
    def after(*lines):
        fight = OgreFight("add brave", "map off")
        grit = read_hook("Grit", "when it takes damage; give Mending 1 to the bearer")
        thorns = read_hook("Thorns", "when wounded by an enemy; deal 1M to the other")
        definitions = fight.now.definitions.but(common_hooks=(grit, thorns))
        fight.now = fight.now.but(definitions=definitions)
        fight.do("status ada bleed 2", "fight 6 1", *lines, "ada sword vs brave 30 6")
        return fight["Ada"].creature.grade("Mending")

    assert after() == after("next ada") == 2
