from random import Random

import pytest

from tests.support.crossfire import ADA, Table
from tests.support.crossfire_tree import FILES, arc, lines, spell, write_tree
from tracker.api.reading import read_pasted, read_paths
from tracker.commands.importing import Import, ImportStatus, import_statuses
from tracker.errors import InputError
from tracker.games.crossfire.formats.reading import linking
from tracker.games.crossfire.game import Crossfire

GAME = Crossfire()
ZAP = "subtype 4; dam 2; attacktype 8"
THINGS = arc("gem") + arc("bone") + spell("zap", "zap", ZAP) + spell("zip", "zip", ZAP)


@pytest.fixture
def tree(tmp_path):
    return write_tree(tmp_path / "arch")


def imp(lists, more="", own="can_cast_spell 1"):
    """A monster whose list is `a`, and the causes of the warnings."""
    text = arc("imp", f"monster 1; hp 1; randomitems a; {own}") + THINGS + more + lines(lists)
    found = GAME.read(text, "x.arc")
    return found.creatures[0], [each.cause for each in found.problems]


def spells_of(monster):
    return [(each.name, each.chance) for each in monster.attacks[1:]]


def loot_of(monster, dice=""):
    table = Table(monster)
    table.say(f"hp imp -9 {dice}")
    return list(map(str, table.now.floor))


@pytest.mark.parametrize(
    ("lists", "spells"),
    [
        ("treasure a; list b; chance 50; end; treasure b; arch zap; chance 25; end", [("zap", 13)]),
        ("treasure a; arch zap; chance 250; no; arch zip; end; end", [("zap", 100)]),
        (
            "treasure a; arch NONE; chance 30; yes; arch zap; end; no; arch zip; end; end",
            [("zap", 30), ("zip", 70)],
        ),
        (
            "treasure a; arch zap; chance 5; more; arch zip; more; arch zap; chance 9; end",
            [("zap", 9), ("zip", 100)],
        ),
        (
            "treasure a; arch zap; chance 0; more; arch zip; more; arch zap; end",
            [("zip", 100), ("zap", 100)],
        ),
        (
            "treasureone a; arch zap; chance 1; yes; arch zip; end; more; arch gem; chance 2; end",
            [("zap", 34)],
        ),
        (
            "treasure a; list b; chance 5; more; list b; end;"
            "treasure b; list a; more; arch zap; end",
            [("zap", 100)],
        ),
    ],
)
def test_a_spell_has_the_chance_of_its_likeliest_path(lists, spells):
    monster, problems = imp(lists)
    assert (spells_of(monster), problems) == (spells, [])


def test_the_spells_of_one_that_cannot_cast_are_reminders():
    monster, _ = imp("treasure a; arch zap; chance 20; end", own="")
    assert (spells_of(monster), GAME.describe(monster)["reminders"]) == (
        [],
        [{"name": "zap", "chance": 20}],
    )


def test_what_it_carries_is_read_over_its_archetype():
    carried = "can_cast_spell 1; arch zap; end; arch axe; magic 2; nrof 3; end"
    monster, _ = imp("treasure a; arch zap; chance 5; end", arc("axe", "name war axe"), carried)
    assert (spells_of(monster), loot_of(monster)) == ([("zap", 100)], ["war axe +2 ×3"])


@pytest.mark.parametrize(
    ("lists", "dice", "loot"),
    [
        ("treasure a; arch gem; chance 9; yes; arch bone; end; end", "9", ["gem", "bone"]),
        ("treasure a; arch zap; chance 9; nrof 4; no; arch bone; end; end", "10", ["bone"]),
        ("treasure a; arch darts; nrof 6; magic 3; change_name x; end", "", ["darts ×20"]),
        ("treasure a; arch gem; more; list a; end", "", ["gem"]),
        (
            "treasure a; list b; nrof 5; more; list b; end; treasure b; arch gem; end",
            "",
            ["gem ×2"],
        ),
        ("treasureone a; arch zap; chance 3; more; arch gem; chance 1; end", "3", []),
        ("treasureone a; arch gem; chance 0; end", "", []),
        ("treasure a; list none; chance 5; more; arch gem; more; end", "", ["gem"]),
    ],
)
def test_rolling_draws_only_the_dice_that_matter(lists, dice, loot):
    monster, problems = imp(lists, arc("darts", "nrof 20; randomitems a"))
    assert (loot_of(monster, dice), problems) == (loot, [])


@pytest.mark.parametrize(
    "kept",
    ["type 43", "type 114", "type 116", "invisible 1", "no_drop 1", "startequip 1", "monster 1"],
)
def test_some_things_are_never_loot(kept):
    monster, _ = imp("treasure a; arch x; chance 5; nrof 9; more; arch gem; end", arc("x", kept))
    assert loot_of(monster) == ["gem"]


def test_loot_is_rolled_at_the_first_death_alone():
    table = Table(imp("treasure a; arch gem; nrof 6; end")[0])
    table.say("hp imp -9 4", "hp imp 1", "hp imp -9")
    assert list(map(str, table.now.floor)) == ["gem ×4"]


def test_a_list_over_fifty_deep_yields_nothing():
    chain = [f"treasure l{n}; list l{n + 1}; end" for n in range(1, 50)]
    last = "treasure l50; arch gem; more; arch zap; more; list l51; end"
    beyond = "treasure l51; arch bone; more; arch zip; end"
    monster, problems = imp(";".join(["treasure a; list l1; end", *chain, last, beyond]))
    assert (spells_of(monster), loot_of(monster), problems) == ([("zap", 100)], ["gem"], [])


def test_lists_that_double_at_every_step_are_cut_short():
    chain = [f"treasure l{n}; list l{n + 1}; more; list l{n + 1}; end" for n in range(45)]
    monster, _ = imp(";".join(["treasure a; list l0; end", *chain, "treasure l45; arch gem; end"]))
    assert "more treasure than the 2,000 entries" in str(Table(monster).say("hp imp -9"))


def test_an_import_takes_only_so_many_entries(monkeypatch):
    monkeypatch.setattr(linking, "MOST_ENTRIES", 1)
    monster, (problem,) = imp("treasure a; arch gem; more; arch bone; end")
    assert (monster.treasure, "takes 1 treasure entries" in problem) == ((), True)


@pytest.mark.parametrize(
    ("lists", "cause"),
    [
        ("treasure a; arch orb; more; arch orb; more; arch gem; end", '"arch orb" names no arch'),
        ("treasure a; list b; more; list b; more; arch gem; end", '"list b" names no treasure'),
        ("treasure b; arch bone; yes; end; treasure a; arch gem; end", '"b" has no "end" before'),
        ("treasure a; arch gem; end; treasure b; arch bone", "before the file ends"),
        ("treasure a; arch gem; nrof lots; end", "not a whole number"),
    ],
)
def test_a_bad_list_draws_one_warning_and_the_rest_is_kept(lists, cause):
    monster, (problem,) = imp(lists)
    assert cause in problem
    assert loot_of(monster) == ["gem"]


def test_a_reference_takes_the_first_by_path(tmp_path):
    files = {
        "imp.arc": arc("imp", "monster 1; randomitems a"),
        "z.trs": lines("treasure a; arch bone; end"),
        "b/a.trs": lines("treasure a; arch gem; end"),
        "c.arc": arc("gem", "name late"),
        "a/deep/c.arc": arc("gem", "name early"),
    }
    (monster,) = read_paths(GAME, [write_tree(tmp_path, files, {})]).creatures
    assert loot_of(monster) == ["early"]


@pytest.mark.parametrize("name", ["treasures", "treasures.bld"])
def test_the_collected_files_bring_the_same_spells_and_loot(tree, tmp_path, name):
    live = {
        k: text for k, text in FILES.items() if k.split("/")[0] in ("beasts", "magic", "things")
    }
    files = {
        collected: "".join(text for key, text in live.items() if key.endswith(suffix))
        for collected, suffix in (("archetypes", ".arc"), (name, ".trs"))
    }
    files[name] = files[name].replace("\narch", "\n\tarch")
    ours, theirs = (read_paths(GAME, [e]) for e in (write_tree(tmp_path / "lib", files, {}), tree))
    assert not ours.problems
    assert {e.but(source="") for e in ours.creatures} == {
        e.but(source="", portrait=None) for e in theirs.creatures
    }


def test_a_lone_file_says_what_it_could_not_bring(tree):
    found = read_paths(GAME, [tree / "beasts/fen/drake.arc"])
    (problem,) = found.problems
    assert '"fen drake" comes without its spells, loot and picture' in problem.cause
    assert problem.about == found.creatures[0]


def test_many_monsters_without_their_lists_share_a_warning():
    text = "".join(arc(f"imp{n}", "monster 1; randomitems a") for n in range(9))
    (problem,) = read_pasted(GAME, text).problems
    assert '"imp2" and 6 more come without their loot' in problem.cause


def test_files_named_together_are_read_together(tree):
    names = "beasts/hag.arc", "beasts/hag.trs", "magic", "things/things.arc"
    found = read_paths(GAME, [tree / each for each in names])
    assert (spells_of(found.creatures[0]), found.problems) == ([("hiss", 100)], ())


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (FILES["beasts/hag.trs"], "treasure lists, but no monster"),
        (FILES["magic/spells.arc"], "spells, but no monster"),
        (arc("chest", "monster 0; hp 50"), '"chest" is skipped: it has "monster 0"'),
        (arc("Sorig", "monster 1; type 50"), '"Sorig" is skipped: it is a god'),
    ],
)
def test_a_file_with_no_monster_is_told_why_and_nothing_else(tmp_path, text, why):
    (path := tmp_path / "x.arc").write_text(text)
    with pytest.raises(InputError) as refusal:
        read_paths(GAME, [path])
    (line,) = str(refusal.value).splitlines()
    assert why in line


def test_a_folder_that_is_named_is_read_though_it_is_called_dev(tree):
    assert [each.level for each in read_paths(GAME, [tree / "dev"]).creatures] == [2]


def test_a_damaged_picture_is_named_and_the_monster_comes_in(tree):
    (tree / "art/drake.base.x11.png").write_bytes(b"\x89PNG broken")
    found = read_paths(GAME, [tree])
    (problem,) = found.problems
    assert "drake.base.x11.png is damaged" in problem.cause
    assert (problem.about.name, problem.about.portrait) == ("fen drake", None)


def test_a_namesake_shows_its_portrait_unless_it_is_disguised(tree):
    (tree / "beasts/fen/drake.arc").write_text(
        arc("imp", "monster 1") + arc("imp_old", "name imp; monster 1; face drake.x11")
    )
    table = Table(*(each for each in read_paths(GAME, [tree]).creatures if each.plain_name))
    assert GAME.public_view(table.now).combatants[0].portrait == table.now.library[0].portrait
    disguised = table.now.combatants[0].block.but(public_name="Stranger")
    campaign = table.now.with_creature(table.now.combatants[0].id, disguised)
    assert GAME.public_view(campaign).combatants[0].portrait is None


def test_importing_again_changes_nothing_and_text_reads_back_equal(tree):
    table, found = Table(), read_paths(GAME, [tree])
    table.run(Import(found))
    assert set(import_statuses(table.now, found.creatures)) == {ImportStatus.SAME}
    assert table.now.model_validate_json(table.now.model_dump_json()) == table.now
    for monster in found.creatures:
        again = GAME.read(GAME.text_of(monster), "x.arc")
        assert (again.creatures, again.problems) == ((monster.but(portrait=None),), ())


def test_an_invisible_monster_enters_every_encounter_invisible(tree):
    lamp = next(each for each in read_paths(GAME, [tree]).creatures if each.invisible)
    table = Table(ADA, lamp.but(recurring=True))
    assert table.conditions("corpse lamp") == ["Invisible"]
    table.say("cure lamp invisible", "hp lamp 5", "round")
    assert table.conditions("corpse lamp") == []
    table.say("end", "add lamp")
    assert (table["corpse lamp"].hp, table.conditions("corpse lamp")) == (5, ["Invisible"])


def test_mutated_lists_give_nothing_but_clear_warnings():
    chance, whole = Random(2), "".join(FILES.values()).splitlines()
    junk = ["", "-1", "9" * 30, "drake", "w" * 300, "NONE", "0"]
    for _ in range(60):
        mutated = list(whole)
        for place in chance.sample(range(len(whole)), 12):
            swapped = f"{whole[place].partition(' ')[0]} {chance.choice(junk)}"
            mutated[place] = chance.choice([swapped, swapped, "yes", chance.choice(whole)])
        found = read_pasted(GAME, "\n".join(mutated))
        assert all(len(each.cause) < 400 for each in found.problems)
        assert GAME.sheet(Table(*found.creatures).now, [])


def test_loot_dice_are_the_monsters_and_the_kill_shows_before_them():
    table = Table(ADA, imp("treasure a; arch gem; chance 9; end")[0])
    strike = GAME.grammar.parse(table.now, "ada vs imp 20 9")
    waiting = table.preview(strike)
    assert [(each.roller, each.for_player) for each in waiting.dice] == [("imp", False)]
    assert waiting.receipt.title == "Slain"
    assert "gem" not in repr(GAME.public_view(table.now, strike))
