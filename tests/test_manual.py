"""The manual's commands run, its examples read, and its links lead somewhere.

The quick lines in its tables are played beside each game's own tests.
"""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

from tests.ui.conftest import launch, never_really_kept_awake, themed
from tracker.cli.main import main
from tracker.games import load_game
from ui.widgets.actions import flattened

__all__ = ["launch", "never_really_kept_awake", "themed"]  # the fixtures of the window's tests

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
README = ROOT / "README.md"
PAGES = [README, *sorted(DOCS.glob("*.md"))]


def blocks_in(page, kinds):
    return re.findall(rf"^```(?:{kinds})\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


def commands_in(page):
    """Each with what a transcript says that it prints, if it is in one."""
    pattern = re.compile(r"^\$ dreadsheet (.*)\n((?:[^$].*\n)*)|^dreadsheet (.*)", re.M)
    return [
        (shlex.split(typed or bare, comments=True), printed)
        for block in blocks_in(page, "sh|console")
        for typed, printed, bare in pattern.findall(block)
    ]


def links_in(page):
    prose = re.sub(r"`[^`\n]*`", "", page.read_text("utf-8"))
    targets = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose)
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in targets]


def anchors_in(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", list(filter(commands_in, PAGES)), ids=lambda page: page.name)
def test_every_command_succeeds_and_prints_what_is_shown(page, tmp_path, monkeypatch, capsys):
    """The examples may use the sample campaign, and our own Markdown as the reader's files."""
    monkeypatch.chdir(tmp_path)
    Path("party").mkdir()
    shutil.copy(ROOT / "resources/apocrypha/party.md", "party")
    shutil.copy(ROOT / "resources/apocrypha/library.md", "adversaries.md")
    sample = ["new", "Wickmarsh", "--game", "apocrypha", "--sample"]
    for command, shown in [(sample, ""), *commands_in(page)]:
        status, printed = main(command, lambda request: 0), capsys.readouterr()
        assert status == 0, (command, printed.err)
        if shown.startswith("{"):  # the manual folds JSON into one line
            assert json.loads(printed.out) == json.loads(shown)
        elif shown:
            assert printed.out == shown


@pytest.mark.parametrize(
    ("page", "game", "count"),
    [("importing", "apocrypha", 2), ("sentius", "sentius", 1), ("crossfire", "crossfire", 1)],
)
def test_its_stat_blocks_are_read_without_a_warning(page, game, count, tmp_path, capsys):
    for place, block in enumerate(blocks_in(DOCS / f"{page}.md", "markdown|text")):
        (tmp_path / f"{place}.txt").write_text(block, "utf-8")
    assert main(["read", *map(str, tmp_path.iterdir()), "--game", game], lambda request: 0) == 0
    printed = capsys.readouterr()
    assert (len(json.loads(printed.out)), printed.err) == (count, "")


def test_the_first_fight_goes_as_told(launch):
    gm = launch(load_game("apocrypha").sample())
    gm.click("Odile Thorne: Last of the Night Watch")
    gm.click("The Tallow Queen: Ladle of Boiling Wax")
    gm.throw(11, 6)
    assert gm.log == []
    gm.press("Return")
    gm.click("Hot Wax")
    gm.click("Bram Tackett: Born in the Fen")
    gm.line("add 2 thrall")
    assert [each.title for each in gm.log[:2]] == ["Success with Hope", "Hot Wax"]
    gm.click("End encounter")
    gm.press("Return")
    assert gm.now.encounter is None


def test_every_shared_key_is_on_the_page_of_keys(launch):
    tables = (DOCS / "quick-line.md").read_text("utf-8").partition("\n## Keys\n")[2]
    listed = {key for cell in re.findall(r"^\| (.+?) \|", tables, re.M) for key in cell.split(", ")}
    menu = launch(load_game("apocrypha").sample()).workspace.menu()
    assert {each.keys[0] for each in flattened(menu) if each.keys} <= listed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_its_file_and_heading(page):
    for path, anchor in links_in(page):
        assert path.exists()
        assert not anchor or anchor in anchors_in(path)


def test_every_page_is_in_the_readme_and_every_picture_on_a_page():
    assert set(PAGES) - {path for path, _ in links_in(README)} == {README}
    linked = {path for page in PAGES for path, _ in links_in(page)}
    assert set((DOCS / "pictures").iterdir()) <= linked
