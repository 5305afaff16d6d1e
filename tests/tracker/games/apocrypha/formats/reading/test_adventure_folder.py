import shutil

import pytest

from tracker.api.reading import read_paths
from tracker.commands.counters import SetCounter
from tracker.errors import InputError
from tracker.games.apocrypha.formats.reading.document import read
from tracker.games.apocrypha.game import Apocrypha

GAME = Apocrypha()


def test_each_creature_comes_once_and_fear_comes_along(adventure, paste, bestiary, sheet):
    found = read_paths(GAME, [adventure])
    assert found.creatures == paste(bestiary + sheet).creatures
    assert (found.commands, found.problems) == ((SetCounter(None, "fear", 5),), ())


def test_the_sample_adventure(shared):
    found = read_paths(GAME, [shared / "samples/apocrypha/adventure"])
    assert [len(each.keywords) for each in found.creatures] == [2, 4, 3, 4]
    assert (found.commands, found.problems) == ((SetCounter(None, "fear", 4),), ())


def test_character_md_counts_when_it_is_the_only_sheet(tmp_path, sheet, paste):
    (tmp_path / "character.md").write_text(sheet, encoding="utf-8")
    assert read_paths(GAME, [tmp_path]) == paste(sheet)


def test_an_encounter_sheet_gives_way_to_the_full_sheets(tmp_path, adventure):
    folder = shutil.copytree(adventure, tmp_path / "adventure")
    (folder / "at-the-mill.md").write_text(
        "## Player State\n### Zoë Fairweather\n| Keyword | Base |\n| Nose | +3 |\n\nHope: 1/6",
        encoding="utf-8",
    )
    assert read_paths(GAME, [folder]) == read_paths(GAME, [adventure])


def test_history_named_alone_says_why_it_gives_nothing(adventure):
    with pytest.raises(InputError, match="history is not read"):
        read_paths(GAME, [adventure / "history.md"])


@pytest.mark.parametrize(
    ("setting", "commands", "said"),
    [
        ("fear: 40", (SetCounter(None, "fear", 12),), "40 is taken as 12"),
        ("fear: plenty", (), "not a whole number"),
        ("fear: [1, 2]", (), "not a whole number"),
        ("fear: 3: 4", (), "not valid YAML"),
    ],
)
def test_doubtful_fear_is_announced_and_the_blocks_below_still_come_in(
    bestiary, setting, commands, said
):
    found = read(f"---\nname: Orchard\n{setting}\n---\n{bestiary}", "adventure.md")
    (problem,) = found.problems
    assert (len(found.creatures), found.commands, problem.line) == (3, commands, 3)
    assert said in problem.cause
