"""Reads Universal VTT, the one JSON object that Dungeondraft and DungeonFog export."""

import binascii
import json
import math
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Raw, Struct

from tracker import limits
from tracker.formats.read_problems import Unreadable
from tracker.model.grid import Point
from tracker.model.walls import Polyline
from tracker.words import shortened

T = TypeVar("T")

_NOTHING = Raw(b"[]")
_DATA_ADDRESS = re.compile(r"data:[\w/+.-]{0,40};base64,")
# Base64 has none of these, and a path or an address has at least one.
_SIGNS_OF_A_PATH = ".\\:"
_LONGEST_PATH = 4096
# In squares. A wall that lies along the picture's edge is kept.
_MARGIN = 0.5

_Number = Annotated[float, Meta(ge=-1e9, le=1e9)]


class _Point(Struct, gc=False):
    x: _Number
    y: _Number


class _Resolution(Struct):
    map_size: _Point
    map_origin: _Point | None = None
    pixels_per_grid: _Number = 0


class _Portal(Struct):
    bounds: tuple[_Point, _Point]


class _File(Struct):
    """Lights and the outlines of furniture are passed over. Walls are counted before being read."""

    resolution: _Resolution
    image: str
    line_of_sight: Raw = _NOTHING
    portals: Raw = _NOTHING


class UniversalVtt(Struct, frozen=True):
    """All in squares, from the picture's top left corner."""

    image: bytes
    width: float
    height: float
    pixels_a_square: float
    walls: tuple[Polyline, ...]
    doors: tuple[Polyline, ...]


def read_universal_vtt(content: bytes) -> UniversalVtt:
    """Raises `Unreadable` with the cause."""
    file = _decoded(_as_utf8(content), _File, "$")
    size, origin = file.resolution.map_size, file.resolution.map_origin or _Point(0, 0)
    walls, portals = _walls_and_portals(bytes(file.line_of_sight), bytes(file.portals))

    def on_the_picture(lines: Iterable[Iterable[_Point]]) -> tuple[Polyline, ...]:
        moved = ([(each.x - origin.x, each.y - origin.y) for each in line] for line in lines)
        return tuple(part for line in moved for part in _within(line, (size.x, size.y)))

    return UniversalVtt(
        _image(file.image),
        size.x,
        size.y,
        file.resolution.pixels_per_grid,
        on_the_picture(walls),
        on_the_picture(each.bounds for each in portals),
    )


def _as_utf8(content: bytes) -> bytes:
    if not content or content.isspace():
        raise Unreadable("it is empty.")
    encoding = json.detect_encoding(content)
    return content if encoding == "utf-8" else content.decode(encoding, "replace").encode()


def _decoded(content: bytes, kind: type[T], place: str) -> T:
    try:
        return msgspec.json.decode(content, type=kind, strict=False)
    except msgspec.ValidationError as error:
        cause = str(error).replace("`$", f"`{place}").replace("`$.", "`").replace("`", '"')
        raise Unreadable(f"it is not a Universal VTT map: {cause[0].lower()}{cause[1:]}.") from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Unreadable(f"it is not a Universal VTT map, or is cut short ({error}).") from None
    except RecursionError:
        raise Unreadable("it is not a Universal VTT map: it is nested too deeply.") from None


def _walls_and_portals(lines: bytes, gaps: bytes) -> tuple[list[list[_Point]], list[_Portal]]:
    # Each bracket opens a line or a point, and a line has one point more than it has segments.
    line_count = max(lines.count(b"[") - 1, 0)
    segments = max(lines.count(b"{") - line_count, line_count)
    if (count := segments + gaps.count(b'"bounds"')) > limits.WALL_SEGMENTS:
        raise Unreadable(
            f"a map has at most {limits.WALL_SEGMENTS:,} wall segments, and this has {count:,}."
        )
    return (
        _decoded(b"[]" if lines == b"null" else lines, list[list[_Point]], "line_of_sight"),
        _decoded(b"[]" if gaps == b"null" else gaps, list[_Portal], "portals"),
    )


def _image(text: str) -> bytes:
    if address := _DATA_ADDRESS.match(text):
        text = text[address.end() :]
    if not text.strip():
        raise Unreadable("it holds no picture. Export it again, with its image.")
    if len(text) <= _LONGEST_PATH and any(sign in text for sign in _SIGNS_OF_A_PATH):
        raise Unreadable(
            f'its "image" is a path ({shortened(text)}), which is never opened. Export it again '
            "with the picture inside, or bring in that picture as a map."
        )
    try:
        return binascii.a2b_base64(text + "==")  # some programs leave the padding off
    except ValueError:
        raise Unreadable('its "image" is damaged: it is not base64.') from None


def _within(line: list[Point], size: Point) -> Iterator[Polyline]:
    """The parts of a line that lie on the picture. A cropped export keeps its whole level's."""
    part: list[Point] = []
    for start, end in filter(None, (_clipped(*each, size) for each in pairwise(line))):
        if part and part[-1] != start:
            yield tuple(part)
            part = []
        part += [end] if part else [start, end]
    if part:
        yield tuple(part)


def _clipped(start: Point, end: Point, size: Point) -> tuple[Point, Point] | None:
    first, last = 0.0, 1.0
    for a, b, side in zip(start, end, size, strict=True):
        if a != b:
            entering, leaving = sorted((edge - a) / (b - a) for edge in (-_MARGIN, side + _MARGIN))
            first, last = max(first, entering), min(last, leaving)
        elif not -_MARGIN <= a <= side + _MARGIN:
            return None
    if first >= last or not math.dist(start, end):
        return None
    return _along(start, end, first), _along(start, end, last)


def _along(start: Point, end: Point, share: float) -> Point:
    (x1, y1), (x2, y2) = start, end
    return round(x1 + (x2 - x1) * share, 3), round(y1 + (y2 - y1) * share, 3)
