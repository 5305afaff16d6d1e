"""Makes a map from a Universal VTT file or from a plain picture.

new = read_map(path)                      # slow for a large file, so the window uses a thread
keep_picture(campaign_path, new.picture)  # tracker.storage.pictures
timeline.run(AddMap(new.map))             # tracker.commands.kept_maps
"""

import math
import re
from pathlib import Path

from msgspec import Struct
from pydantic import ValidationError

from tracker import limits
from tracker.errors import InputError, explain
from tracker.formats.finding_files import refusal
from tracker.formats.picture_file import picture_from, read_picture
from tracker.formats.read_problems import Unreadable
from tracker.formats.universal_vtt import read_universal_vtt
from tracker.model.grid import LONGEST_SIDE
from tracker.model.map import SLIVER, BattleMap, MapPicture, covered_map
from tracker.model.picture import NewPicture, Picture
from tracker.model.walls import Walls

SUFFIXES = (".dd2vtt", ".df2vtt", ".uvtt")

Squares = tuple[int, int | None]
"""How many across, and how many down. With None, as many as make them square."""

_TIMES = r"\s?(?:[x×X*]|by)\s?"
_SIZE_IN_NAME = re.compile(rf"(?<![0-9])([0-9]{{1,3}}){_TIMES}([0-9]{{1,3}})(?![0-9])")
_TYPED_SIZE = re.compile(rf"([0-9]{{1,6}})(?:(?:{_TIMES}| )([0-9]{{1,6}}))?")
_MOST_STRETCH = 1.05


class NewMap(Struct, frozen=True):
    map: BattleMap
    """Wholly covered, and named after its file."""
    picture: NewPicture
    problems: tuple[str, ...] = ()


def names_a_map(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES


def read_map(path: Path, squares: Squares | None = None) -> NewMap:
    """A plain picture needs `squares`, unless its name has them. Raises `InputError`."""
    if not names_a_map(path):
        new = read_picture(path)
        if not (squares := squares or squares_in_name(new.picture)):
            raise InputError(f"{path}: say how many squares it has, as in --squares 27x16.")
        return map_of_picture(new, squares, str(path))
    try:
        found = _universal_vtt(path)
    except Unreadable as error:
        raise InputError(f"{path}: {error}") from None
    except ValidationError as error:
        raise InputError(f"{path}: {explain(error)}.") from None
    if squares and squares not in (found.map.size, (found.map.size[0], None)):
        own = "{} keeps its own grid, of {}x{} squares.".format(path, *found.map.size)
        return NewMap(found.map, found.picture, (*found.problems, own))
    return found


def map_of_picture(new: NewPicture, squares: Squares, source: str) -> NewMap:
    picture, (across, down) = new.picture, squares
    height = down or across * picture.height / picture.width
    try:
        battle_map = _covered(picture, across, height)
    except Unreadable as error:
        raise InputError(f"{source}: {error}") from None
    if _is_square(picture, across, height):
        return NewMap(battle_map, new)
    square = f"{picture.width / across:.0f} by {picture.height / height:.0f} pixels"
    stretched = f"{source} is stretched: at {across}x{down}, each of its squares is {square}."
    return NewMap(battle_map, new, (stretched,))


def squares_in_name(picture: Picture) -> Squares | None:
    """As in `crypt_27x16.jpg`, if that fits the picture's shape, either way round."""
    for one, other in (map(int, each) for each in _SIZE_IN_NAME.findall(picture.name)):
        for across, down in (one, other), (other, one):
            fits = 0 < min(one, other) <= max(one, other) <= LONGEST_SIDE
            if fits and _is_square(picture, across, down):
                return across, down
    return None


def squares_typed(text: str) -> Squares | None:
    """`27x16`, or just `27` for the squares across."""
    match = _TYPED_SIZE.fullmatch(" ".join(text.split()))
    if not match or not all(int(each) for each in match.groups("1")):
        return None
    return int(match[1]), int(match[2]) if match[2] else None


def _universal_vtt(path: Path) -> NewMap:
    file = read_universal_vtt(_bytes_of(path))
    new = picture_from(file.image, path.stem, f"The picture in {path}")
    picture, width, height = new.picture, file.width, file.height
    battle_map, problems = _covered(picture, width, height), []
    # A picture that was shrunk keeps its shape. One of another shape was cropped or padded.
    if not _is_square(picture, width, height):
        unfit, result = f"{width:g}x{height:g}", "it is stretched"
        if (pixels := file.pixels_a_square) >= 1:
            battle_map = _covered(picture, picture.width / pixels, picture.height / pixels)
            result = "the map is {}x{}".format(*battle_map.size)
        problems.append(f"{path}: its picture does not fit {unfit} squares, so {result}.")
    walls = Walls(solid=file.walls, doors=file.doors)
    return NewMap(battle_map.but(walls=walls), new, tuple(problems))


def _bytes_of(path: Path) -> bytes:
    try:
        if (size := path.stat().st_size) > limits.MAP_BYTES:
            most = limits.MAP_BYTES // limits.MEGABYTE
            raise Unreadable(f"a map file has at most {most} MB, and this has {size:,} bytes.")
        if not path.is_file():  # opening a pipe could wait for ever
            raise Unreadable("it is not a regular file.")
        return path.read_bytes()
    except OSError as error:
        raise refusal(error) from error


def _covered(picture: Picture, width: float, height: float) -> BattleMap:
    columns, rows = (math.ceil(each - SLIVER) for each in (width, height))
    if not 0 < min(columns, rows) <= max(columns, rows) <= LONGEST_SIDE:
        raise Unreadable(
            f"a map is from 1x1 to {LONGEST_SIDE}x{LONGEST_SIDE} squares, not {columns}x{rows}."
        )
    lying = MapPicture(file=picture.file, width=round(width, 4), height=round(height, 4))
    return covered_map(picture.name, lying, columns, rows)


def _is_square(picture: Picture, across: float, down: float) -> bool:
    stretch = picture.width / across / (picture.height / down)
    return 1 / _MOST_STRETCH < stretch < _MOST_STRETCH
