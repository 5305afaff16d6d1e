"""The quick lines for maps: laying one, its fog, its tokens and the TV's view of it."""

import re
from functools import partial
from typing import Any

from tracker.commands.fog import Cover, OutlineRoom, Uncover
from tracker.commands.kept_maps import AddMap, LayMap, RemoveMap
from tracker.commands.map_view import MoveView, PointAt
from tracker.commands.maps import Resize, require_on, require_size
from tracker.commands.tokens import Place, PlaceEveryone, SizeToken
from tracker.engine.map_places import IN_PLAY, map_in_play
from tracker.engine.timeline import Request
from tracker.errors import RuleError
from tracker.model.area import Area, middle
from tracker.model.campaign import AnyCampaign
from tracker.model.grid import LONGEST_SIDE, Square, square_named
from tracker.model.map import MapView, open_map
from tracker.quickline.grammar import LineForm, Unclaimed
from tracker.quickline.names import read_participant
from tracker.quickline.reader import Named, Reader

_SQUARE = r"([a-z]{1,2} ?[0-9]{1,3})"
_CORNERS = re.compile(rf"{_SQUARE}(?:(?: to |[ ,:–-]+){_SQUARE})?")
_VIEW = re.compile(rf"{_SQUARE}(?: ([0-9]{{1,3}}))?")


def read_laying(line: Reader, campaign: AnyCampaign) -> Request:
    if not campaign.maps:
        raise Unclaimed("This campaign has no maps. Import one, or lay a blank grid: map 20 14.")
    kept = line.name("a map", (Named(each.id, each.name) for each in campaign.maps))
    as_left = line.word("as") and (line.word("left") or line.fail('"left"'))
    return LayMap(kept, covered=not as_left)


def read_size_or_laying(line: Reader, campaign: AnyCampaign) -> Request:
    """A size resizes the map on the table, or else lays a blank grid."""
    if (columns := line.maybe_number()) is None:
        return read_laying(line, campaign)
    require_size(columns, rows := line.number("the height"))
    if campaign.map or (campaign.encounter and campaign.encounter.map):
        return Resize(columns, rows)
    return AddMap(open_map(columns, rows).but(name=f"Grid {columns}x{rows}"), IN_PLAY)


def _map(line: Reader, campaign: AnyCampaign) -> Request:
    return RemoveMap() if line.word("off") else read_size_or_laying(line, campaign)


def _corners(line: Reader, campaign: AnyCampaign, what: str, most: int = 2) -> list[Square]:
    match = _CORNERS.fullmatch(" ".join(line.text().lower().split()))
    squares = [s for name in (match.groups("") if match else ()) if (s := square_named(name))]
    if not 0 < len(squares) <= most:
        line.fail(what)
    require_on(map_in_play(campaign).ground, *squares)
    return squares


def _square(line: Reader, campaign: AnyCampaign) -> Square:
    return _corners(line, campaign, "a square, such as C4", most=1)[0]


def _fog(command: type[Uncover | Cover], line: Reader, campaign: AnyCampaign) -> Request:
    if line.word("all", "everything"):
        return command()
    first, *other = _corners(line, campaign, 'a square, two corners or "all"')
    return command(Area.between(first, other[0]) if other else middle(first))


def _room(line: Reader, campaign: AnyCampaign) -> Request:
    corners = _corners(line, campaign, "two corners, such as C4 F6")
    return OutlineRoom(Area.between(corners[0], corners[-1]))


def _place(line: Reader, campaign: AnyCampaign) -> Request:
    who = read_participant(line, campaign)
    if line.word("off"):
        return Place(who.id, None)
    if not line.word("on", "at"):
        line.fail('"on" and a square')
    return Place(who.id, _square(line, campaign))


def _place_all(line: Reader, campaign: AnyCampaign) -> Request:
    return PlaceEveryone() if line.word("all", "everyone") else line.fail("someone in the fight")


def _size(line: Reader, campaign: AnyCampaign) -> Request:
    return SizeToken(read_participant(line, campaign).id, line.number("its squares across"))


def _point(line: Reader, campaign: AnyCampaign) -> Request:
    if line.word("off"):
        return PointAt(None)
    line.word("at")
    return PointAt(_square(line, campaign))


def _view(line: Reader, campaign: AnyCampaign) -> Request:
    if line.word("all"):
        return MoveView(MapView())
    if line.word("follow"):
        view, typed = map_in_play(campaign).view, line.maybe_number()
        return MoveView(view.but(following=True, across=_across(typed, campaign)))
    if not (match := _VIEW.fullmatch(" ".join(line.text().lower().split()))):
        line.fail('a square, "follow" or "all"')
    across = _across(int(match[2]) if match[2] else None, campaign)
    return MoveView(MapView(centre=square_named(match[1]), across=across))


def _across(typed: int | None, campaign: AnyCampaign) -> int:
    """Left out, it stays as it is, or closes in from the whole map to half of it."""
    battle_map = map_in_play(campaign)
    if typed is None:
        return battle_map.view.across or max(battle_map.size[0] // 2, 12)
    if not 1 <= typed <= LONGEST_SIDE:
        raise RuleError(f"The view is from 1 to {LONGEST_SIDE} squares across, not {typed}.")
    return typed


_form = partial(LineForm[Any], yields=True)

MAP_VERBS: tuple[LineForm[Any], ...] = (
    _form("map crypt", "lay it covered; may end in as left", _map, otherwise=read_laying),
    _form("uncover c4", "a room, a rectangle between corners, or all", partial(_fog, Uncover)),
    _form("cover c4", "put the fog back", partial(_fog, Cover)),
    _form("room c4 f6", "outline a room, to uncover later", _room),
    _form("place queen on c4", "set a token down", _place, otherwise=_place_all),
    _form("size queen 2", "how many squares its token is across", _size),
    _form("point c4", "point at a square on the display, or off", _point),
    _form("view c4 20", "move the display's view of the map; or follow, or all", _view),
)
