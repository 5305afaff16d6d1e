from random import Random

import pytest

from tests.support.random_play import AWKWARD_NAMES
from tracker.games.sentius.model.being import Figures
from tracker.games.sentius.model.creature import UsageDie
from tracker.games.sentius.model.die_sizes import Size
from tracker.games.sentius.model.stat_block import Npc, Vehicle
from tracker.games.sentius.model.training import Rank, Skill
from tracker.games.sentius.model.weapons import Weapon
from tracker.games.sentius.rules.armory import ARMORY

RAIDER = "## Raider\n- Kind: enemy\n- Abilities: Agility 4\n- Armor: 2/d6\n- Weapon: Slug pistol\n"


def reads_back(game, creature):
    found = game.read(game.text_of(creature), "text")
    return (found.creatures, found.problems) == ((creature.but(id=0),), ())


def test_the_starter_library_is_clean_and_reads_back(game, sample):
    library = game.starter_library()
    assert not library.problems
    assert sum(isinstance(each, Npc) for each in library.creatures) >= 10
    assert sum(isinstance(each, Vehicle) for each in library.creatures) >= 2
    assert all(reads_back(game, each) for each in (*library.creatures, *sample.party))


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("Mara", "10/11 d8+4 7 d8 d6/0 d6"),
        ("Tobb", "8/8 d12+0 4 d4 d8/d4 d6"),
        ("Raider", "8/9 d10+2 5 d6 d6/0 d6"),
        ("Hound", "10/11 d8+4 7 d8 d4/0 d4"),
    ],
)
def test_figures_follow_from_abilities(table, name, figures):
    who = table.who(name).creature
    assert figures == (
        f"{who.defense_against(False)}/{who.defense_against(True)} {who.initiative.notation} "
        f"{who.pace} {who.pace_die} {who.most(UsageDie.HEALTH)}/{who.most(UsageDie.CYBERNETIC)} "
        f"{table.now.house_rules.grit(who)}"
    )


def test_wear_conditions_and_set_figures_read_back(game, table):
    table.do("tobb plasma vs raider 4 3 1 6 1", "harm tobb 1 1", "fear tobb sheer folly 1 1")
    figures = Figures(melee=0, initiative=Rank.MASTER, grit=Size.D10, cybernetic=Size.ZERO)
    assert reads_back(game, table.who("Tobb").creature)
    assert reads_back(game, table.who("Raider").creature.but(figures=figures))
    assert reads_back(
        game, table.who("Mara").creature.but(weapons=[w.but(wounds=7, effects=()) for w in ARMORY])
    )


@pytest.mark.parametrize("name", [*AWKWARD_NAMES, "Gun (old)", "a, b; c", "Kind: ally", "*x* 2"])
def test_any_name_reads_back(game, name):
    gear = {"weapons": [Weapon(name=name)], "skills": [Skill(name=name, modifier=-1)]}
    prose = {"notes": f"{name}\n\n{name}", "description": name, "tags": [name]}
    assert reads_back(game, Npc(name=name, public_name=name, **gear, **prose))


@pytest.mark.parametrize(
    "loose",
    [
        "Raider\nKind: Enemy\nAbilities: agi +4\nArmour: 2 / D6\nWeapons: slug pistol",
        "Name: Raider\n**Side:** enemy\n**Abilities**: Agility 4\nARMOR: 2/d6\nWeapon: Slug pistol",
        "# My foes\nSome prose.\n\n" + RAIDER + "\n## Afterword\nMore prose.",
    ],
)
def test_looser_forms_mean_the_same(game, loose):
    assert game.read(loose, "text") == game.read(RAIDER, "text")


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("2/d6", "2/d7", 4, '"d7" is not'),
        ("Slug pistol", "Zapper", 5, "no standard weapon"),
        ("Agility 4", "Agility 400", 3, "above the most allowed"),
        ("- Kind: enemy\n", "", 1, "taken for an enemy"),
        ("enemy", "dragon", 2, '"dragon" is not player'),
        ("Weapon", "Wepon", 5, "no label"),
        ("Weapon: Slug pistol", "Seats: 3", 5, "no such thing"),
        ("Weapon: Slug pistol", "Armor: 3/d8", 5, "already has"),
    ],
)
def test_a_fault_is_reported_with_its_line(game, old, new, line, cause):
    problem = game.read(RAIDER.replace(old, new), "text").problems[0]
    assert problem.line == line
    assert cause in problem.cause


@pytest.mark.parametrize("seed", range(5))
def test_mangled_text_gives_creatures_or_problems_and_never_a_crash(game, sample, seed):
    chance = Random(seed)
    for _ in range(60):
        text = game.text_of(chance.choice([*sample.library, *sample.party]))
        for _ in range(4):
            at = chance.randrange(text.index("Kind: ") + 11, len(text))
            junk = chance.choice(["", "(", ")", ",", ":", "\n", "-9", "9" * 30, "²", "/", " "])
            text = text[:at] + junk + text[at + chance.randrange(4) :]
        found = game.read(text, "text")
        assert found.creatures or found.problems


def read_one(game, *lines):
    found = game.read("\n".join(["# Guard", "Kind: enemy", *lines]), "guard.md")
    assert not found.problems
    return found.creatures[0]


def test_a_list_of_weapons_may_give_the_figures_of_some(game):
    guard = read_one(game, "Abilities: Agi 4", "Weapons: Bow, Knife, Claw (Melee, 2 wounds)")
    assert [(w.name, w.wounds) for w in guard.weapons] == [("Bow", 2), ("Knife", 1), ("Claw", 2)]


@pytest.mark.parametrize("armor", ["medium", "3/d8 (medium)", "AR 3, d8", "3 / D8"])
def test_a_block_is_read_as_people_write_it(game, armor):
    guard = read_one(
        game,
        "Abilities: Agility: 4, Endurance: +6",
        f"Armor: {armor}",
        "Melee defense: 12",
        "Health die: d10",
        "Skills: Melee: Expert, Resistance: Physical d8+4",
    )
    assert (guard.armor, guard.abilities.endurance) == ("3/d8", 6)
    assert (guard.defense_against(ranged=False), guard.readings()["Health"]) == (12, "d10")
    assert [guard.skill(s).rank.bonus for s in ("Melee", "Resistance: Physical")] == [6, 4]


def test_a_weapon_on_a_vehicle_is_sent_to_its_gunner(game):
    found = game.read("Buggy\nKind: vehicle\nDefense: 8\nWeapon: Missile launcher", "paste")
    assert [each.name for each in found.creatures] == ["Buggy"]
    assert "give it to the one who fires it" in str(found.problems[0])
