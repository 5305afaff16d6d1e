"""Brings in Universal VTT files and plain pictures as maps."""

from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from tracker.commands.kept_maps import AddMap
from tracker.engine.map_places import IN_PLAY, MapKey
from tracker.errors import UserError
from tracker.formats import map_file
from tracker.formats.map_file import NewMap, map_of_picture, names_a_map, read_map, squares_in_name
from tracker.formats.picture_file import read_picture
from tracker.model.picture import SUFFIXES as PICTURE_SUFFIXES
from tracker.model.picture import NewPicture, Picture
from tracker.storage.pictures import keep_picture
from tracker.words import listed
from ui.context.file_dialogs import file_to_read
from ui.context.game_context import AnyContext
from ui.map.sheet import MapSheet
from ui.widgets.background import in_background

_FIRST_GUESS = 30
"""The squares along a picture's longer side, until the GM has lined it up."""


class _Arrival(Struct, frozen=True):
    new: NewMap
    lined_up: bool


_Outcome = tuple[list[_Arrival], list[str]]
"""The maps that could be read, and what the GM must be told of any file."""


def map_file_chosen(parent: QWidget) -> Path | None:
    suffixes = *map_file.SUFFIXES, *PICTURE_SUFFIXES
    return file_to_read(parent, "Bring in a map", "Maps and pictures", suffixes)


def bring_in(context: AnyContext, paths: Sequence[Path], onto: MapKey | None) -> None:
    """One map is laid on `onto`. Several are only kept."""
    context.footer.say(f"Reading {listed((each.name for each in paths), most=3)}…")
    done = partial(_arrive, context, onto if len(paths) == 1 else None)
    in_background(context.store, partial(_read, paths, context.store.file.path), done)


def from_the_gallery(context: AnyContext, picture: Picture, onto: MapKey) -> None:
    _add(context, _pictured(NewPicture(picture, b"")), onto)  # its file is already kept


def go_on_to(context: AnyContext, laid: MapKey) -> None:
    """Shows a map that has just been laid."""
    if laid != IN_PLAY:
        context.drawer.open(MapSheet(context, laid))
    elif context.drawer.clear():
        context.show_table()


def _arrival(path: Path) -> _Arrival:
    return _Arrival(read_map(path), True) if names_a_map(path) else _pictured(read_picture(path))


def _pictured(new: NewPicture) -> _Arrival:
    picture, named = new.picture, squares_in_name(new.picture)
    longer = max(picture.width, picture.height)
    across, down = (
        max(1, round(_FIRST_GUESS * e / longer)) for e in (picture.width, picture.height)
    )
    made = map_of_picture(new, named or (across, down), picture.name)
    return _Arrival(NewMap(made.map, new), bool(named))


def _read(paths: Sequence[Path], campaign: Path) -> _Outcome:
    arrivals, problems = [], list[str]()
    for path in paths:
        try:
            arrival = _arrival(path)
            keep_picture(campaign, arrival.new.picture)
        except UserError as error:
            problems.append(str(error))
        else:
            arrivals.append(arrival)
            problems += arrival.new.problems
    return arrivals, problems


def _arrive(context: AnyContext, onto: MapKey | None, read: Future[_Outcome]) -> None:
    arrivals, problems = read.result()
    for each in arrivals:
        _add(context, each, onto)
    if told := " ".join(problems):
        context.footer.refuse(told)
        if context.drawer.sheet:  # which has room for the whole sentence
            context.drawer.sheet.complain(told)


def _add(context: AnyContext, arrival: _Arrival, onto: MapKey | None) -> None:
    if not context.store.try_apply(AddMap(arrival.new.map, onto)):
        return
    if not arrival.lined_up:
        same = (e for e in context.store.now.maps[::-1] if e.picture == arrival.new.map.picture)
        kept = MapKey.kept(next(same).id)
        sheet = MapSheet(context, onto if onto and onto != IN_PLAY else kept)
        context.drawer.open(sheet)
        sheet.editor.take(sheet.editor.lining_up)
        sheet.editor.lining_up.ask_for_the_count()
    elif onto:
        go_on_to(context, onto)
