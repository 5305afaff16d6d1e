"""`dreadsheet export`, on the adventure folder that a campaign came from and on others."""

import codecs
import json
import re
import shutil

import pytest

from tests.support.adventure import ORCHARD, changes, contents, copied, retype
from tests.support.evening import HOUND, RAT, TAMSIN, adversary, character
from tests.support.random_play import AWKWARD_NAMES
from tracker.adventure.write_back import WriteBack
from tracker.api.reading import read_paths
from tracker.commands.encounters import PutAside
from tracker.commands.library import SaveStatBlock
from tracker.commands.party import Bench, LayToRest, SaveCharacter
from tracker.games.apocrypha.commands.progression import Advance, Split
from tracker.games.apocrypha.game import Apocrypha
from tracker.games.apocrypha.model.ability import Ability
from tracker.games.apocrypha.model.character import Keyword, Milestone
from tracker.storage.campaign_file import CampaignFile
from tracker.storage.errors import StorageError
from tracker.storage.loading import load

SHEET, BESTIARY, FRONT = "party/zoe.md", "bestiary/orchard.md", "adventure.md"


class Group:
    """A campaign and a copy of the orchard, which it has not imported yet."""

    def __init__(self, run, path, folder):
        self._run, self.path, self.folder = run, path, folder

    @property
    def now(self):
        return load(self.path).timeline.now

    def run(self, subcommand, *words):
        result = self._run(subcommand, self.path, *words)
        assert result.status == 0, result.err
        return result

    def bring_in(self, *options):
        self.run("import", self.folder, *options)

    def do(self, *lines):
        self.run("do", *lines)

    def command(self, *commands):
        with CampaignFile.open(self.path) as file:
            for each in commands:
                file.timeline.run(each)
            file.save()

    def pull_all(self):
        with CampaignFile.open(self.path) as file:
            write_back = WriteBack(file, self.folder)
            write_back.pull([e for e in write_back.proposals if e.can_pull], file.timeline.run)
            file.save()

    def export(self):
        """Gives what changed in the folder, and keeps the warnings."""
        before = contents(self.folder)
        self.warnings = self.run("export", self.folder).err
        return changes(before, self.folder)


@pytest.fixture
def strangers(run, path, tmp_path):
    return Group(run, path, copied(ORCHARD, tmp_path / "orchard"))


@pytest.fixture
def group(strangers):
    strangers.bring_in()
    return strangers


def test_with_no_changes_no_file_is_touched(group):
    def identities():
        return [(f.stat().st_ino, f.stat().st_mtime_ns) for f in sorted(group.folder.rglob("*"))]

    before = identities()
    assert (group.export(), group.warnings, identities()) == ({}, "", before)


def test_only_the_changed_values_change_and_the_earlier_text_is_kept(group):
    group.do("fear 11", "hope zoe 0", "rest", "deep zoe liked free")
    assert group.export() == {
        FRONT: ["- fear: 5 # left from the mill", "+ fear: 11 # left from the mill"],
        SHEET: [
            "- ### Cellarer's Nose (+3) [Stress: light]",
            "+ ### Cellarer's Nose (+3)",
            "- ### Carries Two Barrels (+1) [Stress: light, deep]",
            "+ ### Carries Two Barrels (+1) [Stress: deep]",
            "- ### Well-Liked at Fairs (+1)",
            "+ ### Well-Liked at Fairs (+1) [Stress: deep]",
            "- Hope: 4/6",
            "+ Hope: 0/6",
        ],
    }
    kept = contents(group.path.with_suffix(".files") / "written-over").values()
    assert list(kept) == [(ORCHARD / name).read_bytes() for name in (FRONT, SHEET)]
    assert (group.export(), group.warnings) == ({}, "")


@pytest.mark.parametrize(
    ("mark", "encoding", "line_end"),
    [
        (b"", "utf-8", "\r\n"),
        (b"", "cp1252", "\r"),
        (b"", "utf-16-le", "\n"),
        (codecs.BOM_UTF8, "utf-8", "\n"),
        (codecs.BOM_UTF16_BE, "utf-16-be", "\r\n"),
        (codecs.BOM_UTF32_LE, "utf-32-le", "\n"),
    ],
)
def test_encoding_line_ends_and_a_missing_final_newline_stay(strangers, mark, encoding, line_end):
    def encoded(text):
        return mark + text.replace("\n", line_end).encode(encoding)

    text = "# Zoë\n\n### Miller’s Thumb (+2)\n\nHope: 4/6  <!-- é -->\n**Current Level**: 1"
    (strangers.folder / SHEET).write_bytes(encoded(text))
    (strangers.folder / "character.md").unlink()
    strangers.bring_in()
    strangers.do("light zoe thumb free")
    strangers.command(Advance(strangers.now.party[0].id, milestone="Thaw"))
    strangers.run("export", strangers.folder)
    assert (strangers.folder / SHEET).read_bytes() == encoded(
        text.replace("(+2)", "(+2) [Stress: light]").replace("**: 1", "**: 2")
        + "\n\n## Progression Log\n\n| Level | Milestone | Keywords Gained | Keywords Deepened |"
        + "\n|-------|-----------|-----------------|-------------------|\n| 2 | Thaw | - | - |"
    )


def test_a_stray_byte_stays(strangers):
    sheet = strangers.folder / SHEET
    sheet.write_bytes(damaged := sheet.read_bytes() + "Café éé ".encode() + b"\xff\n")
    strangers.bring_in()
    strangers.do("hope zoe 1")
    strangers.run("export", strangers.folder)
    assert sheet.read_bytes() == damaged.replace(b"Hope: 4/6", b"Hope: 1/6")


def test_splitting_and_retiring_are_written_and_undoing_them_restores_every_byte(group):
    split = Split("Cellarer's Nose", (("Smells Rot", 2), ("Smells a Lie", 2)))
    group.command(Advance(group.now.party[0].id, splits=(split,), retired=("Well-Liked at Fairs",)))
    group.export()
    text = (group.folder / SHEET).read_text(encoding="utf-8")
    assert [line for line in text.splitlines() if "(+" in line] == [
        "### Smells Rot (+2) [Stress: light]",
        "### Smells a Lie (+2)",
        "### Carries Two Barrels (+1) [Stress: light, deep]",
    ]
    assert "long measure" not in text
    assert "\n\n\n" not in text
    group.do("undo")
    group.export()
    assert contents(group.folder) == contents(ORCHARD)


@pytest.mark.parametrize("leave", [Bench, LayToRest])
def test_the_absent_are_written_too(group, leave):
    group.do("hope zoe 2")
    group.command(leave(group.now.party[0].id))
    assert group.export() == {SHEET: ["- Hope: 4/6", "+ Hope: 2/6"]}


def test_wounds_count_on_the_table_put_aside_and_afterwards(group):
    group.do("add reeve", "add wasps")
    assert group.export() == {}
    group.do("add 2 heron", "stress heron 2 wings +2")
    group.command(PutAside())
    assert group.export() == {
        BESTIARY: ["- - Sodden Wings (-1) [Stress: 0]", "+ - Sodden Wings (-1) [Stress: 2]"]
    }


def test_the_dead_stay_at_their_threshold_beyond_the_next_fight_until_they_return(group):
    group.do("add reeve", "fate reeve dead", "end", "add heron", "end")
    assert [line for line in group.export()[BESTIARY] if line[0] == "+"] == [
        "+ **Stress Threshold**: 9 (Current: 9)",
        "+ - Roots in Every Cellar (+3) [Stress: 3]",
        "+ - Reeve's Pruning Hook (+2) [Stress: 3]",
        "+ - Bark Over the Heart (+2) [Stress: 3]",
    ]
    group.do("add reeve", "end")
    assert "+ **Stress Threshold**: 9 (Current: 0)" in group.export()[BESTIARY]


def test_one_cleared_away_as_defeated_is_written_at_its_threshold(group):
    group.do("add reeve", "stress reeve 9", "remove reeve")
    assert "+ **Stress Threshold**: 9 (Current: 9)" in group.export()[BESTIARY]


def test_importing_again_keeps_the_fear_that_play_has_moved(group):
    group.do("fear 9")
    assert "Fear (9 here, 5 there) differs" in group.run("import", group.folder).err
    assert group.now.fear == 9
    group.bring_in("--replace")
    assert group.now.fear == 5


def test_new_characters_and_all_but_minor_adversaries_are_added_once(group):
    group.command(SaveStatBlock(HOUND), SaveStatBlock(RAT), SaveCharacter(TAMSIN))
    added = group.export()
    assert list(added) == ["characters/007-tamsin-reed.md", "world.md"]
    assert [line for line in added["world.md"] if line.startswith("+ ## ")] == [
        "+ ## Mire Hound (Standard)"
    ]
    assert (group.export(), group.warnings) == ({}, "")


def test_a_block_that_the_world_cannot_hold_gets_a_file_of_its_own(group):
    (group.folder / "world.md").write_bytes(world := "# Café\n".encode("cp1252"))
    group.command(SaveStatBlock(HOUND), SaveStatBlock(HOUND.but(name="龍")))
    group.run("export", group.folder)
    after = contents(group.folder)
    assert after["world.md"].startswith(world + b"\n## Mire Hound (Standard)\n")
    assert after["adversaries/006.md"].decode().startswith("## 龍 (Standard)\n")


def test_a_conflict_and_a_change_in_the_files_stay_until_they_are_settled(group):
    group.do("fear 7", "light zoe liked free")
    retype(group.folder / FRONT, "fear: 5", "fear: 2")
    retype(group.folder / SHEET, "Hope: 4", "Hope: 6")
    retype(group.folder / SHEET, "Fairs (+1)", "Fairs (+2)")
    assert group.export() == {
        SHEET: ["- ### Well-Liked at Fairs (+2)", "+ ### Well-Liked at Fairs (+2) [Stress: light]"]
    }
    assert group.export() == {}
    assert "Conflict: The adventure: Fear. Here 7, but 2 in adventure.md." in group.warnings
    assert "Warning: Zoë Fairweather: Hope. Here 4, but 6" in group.warnings
    assert (group.now.fear, group.now.party[0].hope) == (7, 4)


def test_a_pull_takes_every_kind_of_change_and_undoing_it_writes_nothing(group):
    group.do("add reeve")
    for name, old, new in [
        (SHEET, "Well-Liked at Fairs (+1)", "Known at Fairs (+2) [Stress: deep]"),
        (SHEET, "The horse died", "The mule died"),
        (SHEET, "Saved the mill", "Lost the mill"),
        (SHEET, "Level**: 2", "Level**: 3"),
        (BESTIARY, "**Difficulty**: 19", "**Difficulty**: 20"),
        (BESTIARY, "Heart (+2) [Stress: 0]", "Heart (+2) [Stress: 2]"),
        (BESTIARY, "3 (Current: 1)", "3 (Current: 2)"),
        (BESTIARY, "## Gossip", "## Eel (Minor)\n**Difficulty**: 9\n**Threshold**: 2\n## Gossip"),
    ]:
        retype(group.folder / name, old, new)
    before = group.now
    group.pull_all()
    assert (group.export(), group.warnings) == ({}, "")
    assert group.now.combatants[0].block.stress == 5
    assert [each.difficulty for each in group.now.library] == [11, 15, 20, 9]
    assert group.now.party[0].keyword("Known at Fairs").deep
    group.do("undo")
    assert (group.now, group.export()) == (before, {})
    assert "Conflict" not in group.warnings


def test_an_undone_import_writes_nothing_and_a_redone_one_is_remembered(strangers):
    strangers.do("fear 2")
    strangers.bring_in()
    strangers.do("undo")
    assert strangers.export() == {}
    strangers.do("redo", "fear 3")
    assert list(strangers.export()) == [FRONT]


def test_undoing_a_second_import_does_not_write_the_old_values(group):
    retype(group.folder / SHEET, "Hope: 4", "Hope: 6")
    group.bring_in("--replace")
    group.do("undo")
    assert group.export() == {}


def test_a_clash_where_ours_was_kept_is_a_conflict(strangers):
    strangers.command(SaveCharacter(character("Zoë Fairweather", {"Hums": 1}, hope=1)))
    strangers.bring_in()
    assert strangers.export() == {}
    assert "Conflict: Zoë Fairweather: Hope." in strangers.warnings


def test_importing_again_does_not_forget_what_is_still_to_write(group):
    group.do("hope zoe 1")
    group.bring_in()
    assert group.export() == {SHEET: ["- Hope: 4/6", "+ Hope: 1/6"]}


def test_without_its_record_every_difference_is_a_conflict(group):
    group.do("fear 9")
    (group.path.with_suffix(".files") / "folders.json").write_text("{")
    assert group.export() == {}
    assert "Conflict" in group.warnings


def test_one_renamed_here_is_not_doubled(group):
    group.command(SaveCharacter(group.now.party[0].but(name="Zoë Foul")))
    assert group.export() == {}
    assert "Zoë Foul" in group.warnings


@pytest.mark.parametrize(
    ("name", "usual", "loose", "lines"),
    [
        (SHEET, "Hope: 4/6", "Hope: ●●●●○○", ["hope zoe 1"]),
        (SHEET, "Fairs (+1)", "Fairs +1", ["light zoe liked free"]),
        (BESTIARY, "3 (Current: 1)", "1/3", ["add wasps", "stress wasps +1"]),
        (FRONT, "fear: 5", 'fear: "5"', ["fear 1"]),
    ],
)
def test_a_looser_shape_is_left_to_the_gm(strangers, name, usual, loose, lines):
    retype(strangers.folder / name, usual, loose)
    strangers.bring_in()
    strangers.do(*lines)
    assert strangers.export() == {}
    assert "usual shape. Change it by hand." in strangers.warnings


STATE = r"(?m)^(?:Hope: |\*\*Stress Th|\*\*Current L|[-#]+ .*\([-+]\d\)).*"
IN_A_VAULT = {
    "a callout": lambda text: (
        "> [!note]\n" + re.sub(r"(?m)^(?!\Z)", "> ", text).replace("> \n", ">\n")
    ),
    "block ids": lambda text: re.sub(STATE, r"\g<0> ^a1", text),
    "comments": lambda text: re.sub(STATE, r"\g<0> %%was (+9) [Stress: 9]%%", text),
    "line breaks": lambda text: re.sub(STATE, r"\g<0><br>", text),
    "tags, in a callout, from Windows": lambda text: IN_A_VAULT["a callout"](
        re.sub(STATE, r"\g<0> #state  ", text)
    ).replace("\n", "\r\n"),
    "links": lambda text: text.replace("Cellar", "[[Places/Vault|Cellar]]"),
    "inline fields": lambda text: text.replace("**: ", "**:: ").replace("Hope: ", "Hope:: "),
}


@pytest.mark.parametrize("form", IN_A_VAULT)
def test_a_vaults_files_get_the_same_edits_as_plain_ones(strangers, tmp_path, form):
    def retyped(folder):
        for name in SHEET, BESTIARY:
            text = IN_A_VAULT[form]((folder / name).read_text(encoding="utf-8"))
            (folder / name).write_bytes(text.encode())
        return contents(folder)

    plain = copied(ORCHARD, tmp_path / "plain")
    retyped(strangers.folder)
    strangers.bring_in()
    strangers.run("import", plain)
    strangers.do("hope zoe 1", "light zoe liked free", "add reeve", "stress reeve +2")
    strangers.run("export", plain)
    assert strangers.export().keys() >= {SHEET, BESTIARY}
    assert (contents(strangers.folder), strangers.warnings) == (retyped(plain), "")


def test_a_new_keyword_stays_inside_the_sheets_callout(strangers):
    sheet = strangers.folder / SHEET
    sheet.write_bytes(IN_A_VAULT["a callout"](sheet.read_text(encoding="utf-8")).encode())
    strangers.bring_in()
    zoe = strangers.now.party[0]
    keywords = [*zoe.keywords[1:], Keyword(name="Sly", modifier=1)]
    strangers.command(SaveCharacter(zoe.but(keywords=keywords)))
    changed = strangers.export()[SHEET]
    assert ("+ > ### Sly (+1)" in changed, strangers.warnings) == (True, "")
    assert all(line[2] == ">" for line in changed)
    assert zoe.keywords[0].name not in sheet.read_text(encoding="utf-8").partition("Tokens")[0]


def test_nothing_is_written_through_a_link_that_leads_out(group, tmp_path, links):
    outside = tmp_path / "outside"
    shutil.move(group.folder / "party", outside)
    for name in "party", "characters":
        (group.folder / name).symlink_to(outside)
    (group.folder / "world.md").symlink_to(group.folder / "history.md")
    before = contents(outside), (group.folder / "history.md").read_bytes()
    group.do("hope zoe 1")
    group.command(SaveCharacter(TAMSIN), SaveStatBlock(HOUND))
    assert list(group.export()) == ["adversaries/006-mire-hound.md"]
    assert (contents(outside), (group.folder / "history.md").read_bytes()) == before
    assert group.warnings.count("a link leads out") == 2


def test_a_file_that_changes_after_the_comparison_stops_the_whole_write(group):
    group.do("fear 1", "hope zoe 1")
    with CampaignFile.open(group.path) as file:
        write_back = WriteBack(file, group.folder)
        retype(group.folder / SHEET, "elbows", "shoulders")
        before = contents(group.folder)
        with pytest.raises(StorageError, match="has just been changed"):
            write_back.write(write_back.undisputed)
    assert contents(group.folder) == before


@pytest.mark.parametrize("name", ["Notes", "Level 3", "Bo (Minor)", "Bo (+2)", "[Redacted]"])
def test_a_name_that_looks_like_part_of_a_sheet_reads_back(strangers, name):
    strangers.command(SaveCharacter(TAMSIN.but(name=name)), SaveStatBlock(HOUND.but(name=name)))
    strangers.folder = strangers.folder.with_name("new")
    strangers.export()
    found = read_paths(Apocrypha(), [strangers.folder])
    assert found.creatures == (HOUND.but(name=name), TAMSIN.but(name=name))


def test_a_total_is_added_where_no_keyword_can_say_it(strangers):
    retype(strangers.folder / BESTIARY, "3 (Current: 1)", "3 (One pool)")
    strangers.bring_in()
    strangers.do("add wasps")
    for total in 1, 2:
        strangers.do("stress wasps +1")
        assert strangers.export()[BESTIARY][1].endswith(f"3 (One pool) (Current: {total})")


def test_a_file_is_no_folder(run, path):
    assert run("export", path, path) == (1, "", f"{path} is not a folder.\n")


def test_a_new_folder_reads_back_the_same_whatever_the_names(run, group, tmp_path):
    for name in AWKWARD_NAMES:
        keyword = Keyword(name=name, modifier=2, light=True, origin=name)
        log = [Milestone(level="2", milestone=name)]
        who = character(name).but(keywords=[keyword], progression=log, notes=f"{name}\n\n{name}")
        foe = adversary(name, keywords={name: 2}, abilities=[Ability(name=name, text=name, cost=1)])
        group.command(SaveCharacter(who), SaveStatBlock(foe))
    group.command(SaveStatBlock(RAT))
    fresh = tmp_path / "new" / "folder"
    assert group.run("export", fresh).err == ""
    assert group.run("export", fresh) == (0, f"Nothing was written in {fresh}\n", "")
    assert run("new", "twin.json", "--game", "apocrypha").status == 0
    assert run("import", "twin.json", fresh).err == ""

    def described(campaign):
        creatures = *campaign.party, *map(campaign.as_last_seen, campaign.library)
        return campaign.fear, [json.dumps(Apocrypha().describe(each)) for each in creatures]

    assert described(load(tmp_path / "twin.json").timeline.now) == described(group.now)


def test_a_game_without_the_format_overwrites_only_what_it_wrote(group, tmp_path, monkeypatch):
    monkeypatch.setattr("tracker.storage.loading.load_game", lambda _: _WithoutFormat())
    group.folder = tmp_path / "plain"
    group.folder.mkdir()
    (group.folder / "encounter.md").write_text("Mine.")
    sheet = "characters/004-zoe-fairweather.md"
    assert [name.split("/")[0] for name in group.export()] == ["characters", *["library"] * 3]
    assert "encounter.md is left alone" in group.warnings
    group.do("hope zoe 1")
    assert group.export() == {sheet: ["- Hope: 4/6", "+ Hope: 1/6"]}
    retype(group.folder / sheet, "elbows", "shoulders")
    group.do("hope zoe 2")
    assert group.export() == {}
    assert f"{sheet} is left alone" in group.warnings


class _WithoutFormat(Apocrypha):
    topics_of = None
