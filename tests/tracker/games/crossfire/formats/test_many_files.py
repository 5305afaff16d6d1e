import pytest

from tests.support.crossfire import Table
from tracker.api.reading import read_paths
from tracker.commands.importing import Import
from tracker.formats.read_progress import Cancelled, Progress
from tracker.games.crossfire.game import Crossfire

GAME = Crossfire()
FILES = {
    "cave/ooze.arc": ("ooze", 1),
    "cave/red.arc": ("red_ooze", 2),
    "sea/deep.arc": ("ooze", 3),
    "sea/ooze.arc": ("ooze", 4),
}


def write(path, archetype, hp):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"Object {archetype}\nname ooze\nmonster 1\nhp {hp}\nend\n")


@pytest.fixture
def tree(tmp_path):
    for name, monster in FILES.items():
        write(tmp_path / name, *monster)
    return tmp_path


def imported(table, *paths, replace=False):
    for path in paths:
        table.run(Import(read_paths(GAME, [path]), replace))
    return {each.name: each.hp for each in table.now.library}


def test_namesakes_of_different_files_stay_distinct_and_come_in_once(tree):
    wanted = {"ooze": 1, "ooze (red)": 2, "ooze (deep.arc)": 3, "ooze (ooze.arc)": 4}
    one_by_one = [tree / each for each in FILES]
    assert imported(Table(), tree, *reversed(one_by_one), tree) == wanted
    assert imported(Table(), *one_by_one, tree) == wanted


def test_a_changed_file_clashes_with_its_own_monster(tree):
    table = Table()
    before = imported(table, tree)
    write(tree / "cave/red.arc", "red_ooze", 9)
    assert imported(table, tree / "cave/red.arc") == before
    assert imported(table, tree, replace=True) == before | {"ooze (red)": 9}


def test_the_same_monster_in_two_files_comes_in_once_until_they_differ(tmp_path):
    write(tmp_path / "cave/ooze.arc", "ooze", 1)
    write(tmp_path / "sea/deep.arc", "ooze", 1)
    table = Table()
    assert imported(table, tmp_path) == {"ooze": 1}
    write(tmp_path / "sea/deep.arc", "ooze", 3)
    assert imported(table, tmp_path) == {"ooze": 1, "ooze (deep.arc)": 3}


def test_reading_reports_its_progress_and_can_be_cancelled_within_a_file(tree):
    progress = Progress()
    progress.follow(lambda: read_paths(GAME, [tree]))
    assert str(progress) == "file 4 of 4, line 1 of 6"
    progress.cancel()
    with pytest.raises(Cancelled):
        progress.follow(lambda: read_paths(GAME, [tree / "sea/deep.arc"]))


def test_an_edit_to_the_first_of_two_like_files_is_not_replaced_by_the_second(tmp_path):
    write(tmp_path / "cave/ooze.arc", "ooze", 1)
    write(tmp_path / "sea/deep.arc", "ooze", 1)
    table = Table()
    imported(table, tmp_path)
    write(tmp_path / "cave/ooze.arc", "ooze", 3)
    assert imported(table, tmp_path, replace=True) == {"ooze": 3, "ooze (deep.arc)": 1}
