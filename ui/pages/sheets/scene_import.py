"""Shows the scenes that a file of prep holds, before they are imported."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path, PurePath

from msgspec.structs import replace

from tracker.commands.scene_import import (
    ImportScenes,
    SceneStatus,
    as_imported,
    with_embeds_listed,
    with_question_private,
)
from tracker.errors import UserError
from tracker.formats.scene_notes import ScenesRead, read_scene_files
from tracker.model.story import Scene
from tracker.storage.pictures import keep_picture
from tracker.words import counted
from ui import theme
from ui.context.drawer import Sheet
from ui.context.game_context import AnyContext
from ui.paint.card_view import CardView
from ui.paint.row_card import RowCard
from ui.theme import Ink
from ui.widgets.background import in_background
from ui.widgets.inputs import check
from ui.widgets.labels import label
from ui.widgets.layouts import column

_INKS = {SceneStatus.NEW: Ink.SELECTION, SceneStatus.UPDATED: Ink.HOPE, SceneStatus.SAME: Ink.MUTED}
_MOST_PROBLEMS = 8


def preview_scenes(context: AnyContext, path: Path) -> None:
    """Reads off the window's thread, since the notes may embed large pictures."""

    def show(read: Future[ScenesRead]) -> None:
        try:
            sheet = SceneImportSheet(context, read.result())
        except UserError as error:
            context.footer.refuse(str(error))
        else:
            context.footer.say("")
            context.drawer.open(sheet)

    context.footer.say(f"Reading {path.name}…")
    keep = partial(keep_picture, context.store.file.path)
    in_background(context.store, partial(read_scene_files, [path], keep), show)


class SceneImportSheet(Sheet):
    def __init__(self, context: AnyContext, found: ScenesRead) -> None:
        super().__init__("Import scenes")
        self._store, self._found = context.store, found
        compared = [as_imported(self._store.now.story, each) for each in found.scenes]
        self._view = CardView("Scenes to import", gap=5)
        self._public = check("Show the players the question that opens a scene", checked=True)
        self._public.toggled.connect(self._refresh)
        if not any(each.question for each in found.scenes):
            self._public.hide()
        advice = "The players see a scene's title and question once it begins, and never its notes."
        if any(status is SceneStatus.UPDATED for _, status in compared):
            advice += " An updated scene keeps what you wrote and ticked in the app."
        problems = [replace(e, source=PurePath(e.source).name) for e in found.problems]
        remarks = [str(each) for each in problems[:_MOST_PROBLEMS]]
        if more := len(problems) - len(remarks):
            remarks.append(f"And {more} more.")
        quiet = label("\n".join(remarks), "muted", theme.SMALL, wrap=True)
        body = label(advice, "muted", wrap=True), self._public, (self._view, 1), quiet
        self.set_body(column(*body), scrolls=False)
        self.offer(
            f"Import {counted(len(compared), 'scene')}",
            lambda: self._store.apply_or_raise(ImportScenes(self._scenes(), found.embeds)),
        )
        self._refresh()

    def _scenes(self) -> tuple[Scene, ...]:
        scenes = self._found.scenes
        return scenes if self._public.isChecked() else tuple(map(with_question_private, scenes))

    def _refresh(self) -> None:
        cards = []
        _, found = with_embeds_listed(self._store.now, self._scenes(), self._found.embeds)
        for at, (imported, pictures) in enumerate(found):
            scene, status = as_imported(self._store.now.story, imported)
            told = scene.question and f"The players will see: {scene.question}"
            brought = f"With {counted(len(set(pictures)), 'picture')}." if pictures else ""
            detail = "\n".join(filter(None, (told, brought)))
            badge = status, _INKS[status]
            cards.append(RowCard(at, scene.title, detail, badge=badge, tip=scene.notes))
        self._view.show_cards(cards)
