"""The campaign's maps, and the ways to bring in another."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtGui import QDragEnterEvent, QDropEvent

from tracker.commands.kept_maps import AddMap, DeleteMap, LayMap, RenameMap
from tracker.engine.map_places import MapKey, place_name
from tracker.model.map import BattleMap, open_map
from ui.context.clipboard import local_paths
from ui.context.drawer import Sheet
from ui.context.game_context import AnyContext
from ui.map.bringing_in import bring_in, from_the_gallery, go_on_to, map_file_chosen
from ui.map.card import MapCard
from ui.map.menus import ask_for_a_size
from ui.map.sheet import MapSheet
from ui.paint.card_view import CardView
from ui.paint.parts import Chip
from ui.widgets.actions import Action, Items, menu_button
from ui.widgets.labels import button, heading, label
from ui.widgets.layouts import column, row

_ADVICE = (
    "Any picture can be a map, and a Universal VTT file brings its grid and walls too. Choose one, "
    "or drop it here. It comes wholly covered."
)


class MapChooser(Sheet):
    def __init__(self, context: AnyContext, onto: MapKey) -> None:
        name = place_name(context.store.now, onto)
        super().__init__(f"A map for {name}" if name else "A map for the table")
        self._context, self._run, self._onto = context, context.store.try_apply, onto
        self._gallery = menu_button("From the gallery", self._pictures)
        ways = row(
            button("From a file…", self._choose_file, "primary"),
            self._gallery,
            button("Blank grid…", self._ask_for_a_grid),
            None,
        )
        self._heading, self.list = heading("Kept for use again"), CardView("Maps", gap=6)
        advice = label(_ADVICE, "muted", wrap=True)
        self.set_body(column(advice, ways, self._heading, (self.list, 1), gap=10), scrolls=False)
        self.setAcceptDrops(True)
        context.store.changed.connect(self._refresh)
        context.footer.left.connect(self.setFocus)
        self._refresh()

    def take_files(self, paths: Sequence[Path]) -> None:
        self.complain("")
        bring_in(self._context, paths, self._onto)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(local_paths(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        self.take_files(local_paths(event.mimeData()))

    def _refresh(self) -> None:
        campaign = self._context.store.now
        self.list.show_cards([self._card(each) for each in reversed(campaign.maps)])
        self._heading.setVisible(bool(campaign.maps))
        self._gallery.setVisible(bool(campaign.gallery.pictures))

    def _card(self, kept: BattleMap) -> MapCard:
        use = partial(self._use, kept)
        chips = (
            Chip("Use", use, tip="With what has been uncovered", name=f"Use {kept.name}"),
            Chip("More", menu=partial(self._menu, kept), name=f"More for {kept.name}"),
        )
        return MapCard(kept, partial(self._edit, kept), chips)

    def _menu(self, kept: BattleMap) -> Items:
        def rename(name: str) -> None:
            self._run(RenameMap(kept.id, name))

        return [
            Action("Use it wholly covered", partial(self._use, kept, covered=True)),
            Action("Edit", partial(self._edit, kept)),
            Action("Rename…", partial(self._context.footer.ask, "Its name:", rename, kept.name)),
            Action("Delete", partial(self._run, DeleteMap(kept.id))),
        ]

    def _use(self, kept: BattleMap, covered: bool = False) -> None:
        if self._run(LayMap(kept.id, self._onto, covered)):
            go_on_to(self._context, self._onto)

    def _edit(self, kept: BattleMap) -> None:
        self._context.drawer.open(MapSheet(self._context, MapKey.kept(kept.id)))

    def _pictures(self) -> Items:
        return [
            Action(each.name, partial(from_the_gallery, self._context, each, self._onto))
            for each in self._context.store.now.gallery.pictures
        ]

    def _choose_file(self) -> None:
        if path := map_file_chosen(self):
            self.take_files([path])

    def _ask_for_a_grid(self) -> None:
        lay = partial(_lay_a_grid, self._context, self._onto)
        ask_for_a_size(self._context, "The grid's size:", lay, "24x16")


def _lay_a_grid(context: AnyContext, onto: MapKey, columns: int, rows: int) -> None:
    if context.store.try_apply(AddMap(open_map(columns, rows).but(name="Grid"), onto)):
        go_on_to(context, onto)
