import re
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication, QFileDialog

from ui import theme
from ui.widgets.rich_text import html_of, pdf_of


@pytest.fixture
def export(gm, story, monkeypatch):
    """Gives the file name that the chooser was offered."""
    story()

    def choose(*titles, to=None):
        offered = []

        def chooser(parent, title, path, patterns):
            offered.append(Path(path))
            return str(to or ""), ""

        monkeypatch.setattr(QFileDialog, "getSaveFileName", chooser)
        gm.click("Export")
        gm.choose(*titles)
        return next(iter(offered), None)

    return choose


def test_the_recap_is_copied_as_it_has_just_been_typed(gm, export):
    gm.fill("Recap for the players", "*Wax*")
    export("Recap for the players", "Copy")
    assert QApplication.clipboard().text() == "# Wickmarsh: evening 1\n\n\\*Wax\\*\n"


def test_the_encounter_sheet_is_saved_as_markdown(gm, export, tmp_path):
    export("Encounter sheet", "Save as Markdown", to=tmp_path / "fight")
    assert (tmp_path / "fight.md").read_text("utf-8") == gm.workspace.store.game.sheet(gm.now, [])


def test_the_party_is_printed_a_page_each(export, tmp_path):
    export("The whole party", "Save as PDF", to=tmp_path / "party.pdf")
    assert len(re.findall(rb"/Type /Page\b", (tmp_path / "party.pdf").read_bytes())) == 3


def test_a_name_never_becomes_a_path(gm, export):
    store = gm.workspace.store
    store.timeline.now = store.now.with_character(store.now.party[0].but(name="../x/Odile"))
    assert export("../x/Odile", "Save as PDF") == Path.home() / "x-odile.pdf"


def test_a_file_that_the_chooser_did_not_ask_about_is_left_alone(gm, export, tmp_path):
    (tmp_path / "notes.md").write_text("mine")
    export("Encounter sheet", "Save as Markdown", to=tmp_path / "notes")
    assert (tmp_path / "notes.md").read_text() == "mine"
    assert "already exists" in gm.message


def test_a_failed_write_is_said(gm, export, tmp_path):
    export("Recap for the GM", "Save as PDF", to=tmp_path / "gone" / "recap.pdf")
    assert gm.message.startswith("Could not write")


def test_unescaped_markup_can_neither_load_nor_link():
    picture = theme.ICONS / "dreadsheet.svg"
    markdown = f'<img src="{picture}"> ![a]({picture}) [b](notes.md) <mailto:c>\n\n[d]: e\n\n[d]'
    assert set(re.findall(r"<(\w+)", html_of(markdown))) == {"p"}
    assert not re.search(rb"/Subtype /(Image|Link)", pdf_of("Title", [markdown]))
