"""The manual's commands run, and its links lead somewhere."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from tracker.cli.main import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def commands_in(page):
    blocks = re.findall(r"```(?:sh|console)\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    lines = (line.removeprefix("$ ") for block in blocks for line in block.splitlines())
    return [
        shlex.split(line, comments=True)[1:] for line in lines if line.startswith("dreadsheet ")
    ]


@pytest.mark.parametrize("page", list(filter(commands_in, PAGES)), ids=lambda page: page.name)
def test_every_command_shown_succeeds(page, tmp_path, monkeypatch, capsys):
    """The examples may use the sample campaign, and our own Markdown as the reader's files."""
    monkeypatch.chdir(tmp_path)
    Path("party").mkdir()
    shutil.copy(ROOT / "resources/apocrypha/party.md", "party")
    shutil.copy(ROOT / "resources/apocrypha/library.md", "adversaries.md")
    for command in [["new", "Wickmarsh", "--game", "apocrypha", "--sample"], *commands_in(page)]:
        assert main(command, lambda request: 0) == 0, (command, capsys.readouterr().err)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [each for each in targets if not (page.parent / each).exists()] == []
