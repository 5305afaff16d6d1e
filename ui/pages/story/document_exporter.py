"""Sheets and recaps, copied or saved as Markdown, or saved as a PDF to print."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct
from PySide6.QtWidgets import QApplication, QWidget

from tracker.errors import UserError
from tracker.model.creature import Creature
from tracker.model.story import Audience
from tracker.recap.documents import character_sheets, for_its_player, recap_sheet
from tracker.storage.atomic_writing import attempting, write_atomically
from ui.context.file_dialogs import file_to_write
from ui.context.game_context import AnyContext
from ui.context.game_editors import GameEditors
from ui.pages.story import printed_sheets
from ui.pages.story.log_loader import LogLoader
from ui.paint.paper import Document, printed
from ui.widgets.actions import Action, Items, Submenu


class _Paper(Struct, frozen=True):
    name: str
    sheets: Callable[[], Sequence[str]]
    drawn: Callable[[], Sequence[Document]] | None = None
    """Its form for playing from, which takes the place of the Markdown in a PDF."""

    def markdown(self) -> str:
        return "\n".join(self.sheets())


class DocumentExporter:
    def __init__(
        self, context: AnyContext, editors: GameEditors, log_loader: LogLoader, parent: QWidget
    ) -> None:
        self._store, self._footer = context.store, context.footer
        self._context, self._editors, self._log_loader = context, editors, log_loader
        self._save = partial(_save, context, parent)

    def menu(self) -> Items:
        store, evening = self._store, self._log_loader.chosen.number
        recaps = {
            f"Recap for the {each}": _Paper(
                f"{each} recap of evening {evening}", partial(self._recap, each)
            )
            for each in (Audience.PLAYERS, Audience.GM)
        }
        return [
            *(Submenu(title, self._ways(paper)) for title, paper in recaps.items()),
            Submenu("Encounter sheet", self._ways_for_encounter()),
            None,
            Submenu("The whole party", self._ways_for("character sheets", store.now.party)),
            *(Submenu(c.name, self._ways_for(c.name, [c])) for c in store.now.characters),
        ]

    def _ways_for_encounter(self) -> Items:
        store = self._store
        record = _Paper(
            "encounter sheet", lambda: [store.game.sheet(store.now, store.timeline.log)]
        )
        if not store.now.encounter:
            return self._ways(record)
        draw = partial(printed_sheets.encounter_sheet, store.now, self._editors)
        return [
            *self._ways(_Paper(record.name, record.sheets, lambda: [draw()])),
            Action("Save with its log as PDF…", partial(self._save, record, "pdf", _pdf)),
        ]

    def _ways_for(self, name: str, characters: Sequence[Creature]) -> Items:
        paper = _characters(self._context, self._editors, name, characters)
        return self._ways(paper) if characters else []

    def _recap(self, audience: Audience) -> list[str]:
        return [recap_sheet(self._store.now.name, self._log_loader.recap(audience))]

    def _ways(self, paper: _Paper) -> Items:
        return [
            Action("Copy as Markdown", partial(self._copy, paper)),
            Action("Save as Markdown…", partial(self._save, paper, "md", _markdown)),
            Action("Save as PDF…", partial(self._save, paper, "pdf", _pdf)),
        ]

    def _copy(self, paper: _Paper) -> None:
        QApplication.clipboard().setText(paper.markdown())
        self._footer.say(f"Copied as Markdown: {paper.name}.")


def print_character(
    context: AnyContext, editors: GameEditors, parent: QWidget, character: Creature
) -> None:
    _save(context, parent, _characters(context, editors, character.name, [character]), "pdf", _pdf)


def _characters(
    context: AnyContext, editors: GameEditors, name: str, characters: Sequence[Creature]
) -> _Paper:
    draw = partial(printed_sheets.character_sheet, context.store.now, editors)
    known = [for_its_player(context.store.now, each) for each in characters]
    markdown = partial(character_sheets, context.store.game, known)
    return _Paper(name, markdown, lambda: [*map(draw, characters)])


def _save(
    context: AnyContext,
    parent: QWidget,
    paper: _Paper,
    suffix: str,
    encode: Callable[[_Paper], bytes],
) -> None:
    try:
        if path := file_to_write(parent, "Save", paper.name, suffix):
            with attempting(f"write {path}"):
                write_atomically(path, encode(paper))
            context.footer.say(f"Written to {path}")
    except UserError as error:
        context.footer.refuse(str(error))


def _markdown(paper: _Paper) -> bytes:
    return paper.markdown().encode(errors="replace")


def _pdf(paper: _Paper) -> bytes:
    from ui.widgets.rich_text import pdf_of

    return printed(paper.name, paper.drawn()) if paper.drawn else pdf_of(paper.name, paper.sheets())
