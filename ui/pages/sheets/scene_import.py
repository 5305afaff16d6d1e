"""Shows the scenes that a file of prep holds, before they are imported."""

from pathlib import PurePath

from msgspec.structs import replace

from tracker.commands.scene_import import ImportScenes, SceneStatus, as_imported
from tracker.formats.scene_notes import ScenesRead
from tracker.words import counted
from ui import theme
from ui.context.drawer import Sheet
from ui.context.game_context import AnyContext
from ui.paint.card_view import CardView
from ui.paint.row_card import RowCard
from ui.theme import Ink
from ui.widgets.labels import label
from ui.widgets.layouts import column

_INKS = {SceneStatus.NEW: Ink.SELECTION, SceneStatus.UPDATED: Ink.HOPE, SceneStatus.SAME: Ink.MUTED}
_MOST_PROBLEMS = 8


class SceneImportSheet(Sheet):
    def __init__(self, context: AnyContext, found: ScenesRead) -> None:
        super().__init__("Import scenes")
        store = context.store
        compared = [as_imported(store.now.story, each) for each in found.scenes]
        view = CardView("Scenes to import", gap=5)
        view.show_cards(
            [
                RowCard(at, e.title, e.question, badge=(status, _INKS[status]), tip=e.notes)
                for at, (e, status) in enumerate(compared)
            ]
        )
        advice = "The players see a scene's title and question once it begins, and never its notes."
        if any(status is SceneStatus.UPDATED for _, status in compared):
            advice += " An updated scene keeps what you wrote and ticked in the app."
        problems = [replace(e, source=PurePath(e.source).name) for e in found.problems]
        remarks = [str(each) for each in problems[:_MOST_PROBLEMS]]
        if more := len(problems) - len(remarks):
            remarks.append(f"And {more} more.")
        quiet = label("\n".join(remarks), "muted", theme.SMALL, wrap=True)
        self.set_body(column(label(advice, "muted", wrap=True), (view, 1), quiet), scrolls=False)
        self.offer(
            f"Import {counted(len(compared), 'scene')}",
            lambda: store.apply_or_raise(ImportScenes(found.scenes)),
        )
