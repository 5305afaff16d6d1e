"""The gallery, and portraits.

A picture's bytes lie beside the campaign, in a file that is named for its content. Whatever uses
a picture holds only that file's name, which tells the players nothing.
"""

from typing import Annotated, Self

from msgspec import Struct
from pydantic import Field

from tracker.errors import RuleError
from tracker.model.secrecy import Public, Secret
from tracker.model.value import Id, Name, Value, find, replacing, require_distinct
from tracker.words import name_key

SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".bmp")
LEAST_ZOOM, MOST_ZOOM = 0.1, 8
FILE_PATTERN = r"[0-9a-f]{16}\.[a-z]{3,4}"

_SPRITE_ROOM = 1.125

PictureFile = Annotated[str, Field(pattern=f"^{FILE_PATTERN}$", examples=["0123456789abcdef.png"])]
OptionalPictureFile = Annotated[str, Field(pattern=f"^({FILE_PATTERN})?$")]
"""Empty for none."""


class Portrait(Value):
    """A square part of a picture. The public view may hold one as it is."""

    file: Public[PictureFile]
    across: Public[float] = Field(default=0.5, ge=0, le=1)
    """Where the part lies: 0 against the left edge, and 1 against the right."""
    down: Public[float] = Field(default=0.2, ge=0, le=1)
    """Likewise from top to bottom. In a tall picture, a face is usually near the top."""
    zoom: Public[float] = Field(default=1, ge=LEAST_ZOOM, le=MOST_ZOOM)
    """At 1, the part just fits in the picture. Below that, it takes in empty ground too."""

    @property
    def is_whole(self) -> bool:
        """It shows a whole figure, which a frame of another shape must not crop."""
        return self.zoom < 1

    def square(self, width: float, height: float) -> tuple[float, float, float]:
        """The left, top and side of the part, in a picture of that size."""
        side = min(width, height) / self.zoom
        return (width - side) * self.across, (height - side) * self.down, side


class Picture(Value):
    id: Id = 0
    """Unique in the gallery, and 0 until it joins one."""
    name: Name
    file: PictureFile
    width: int = Field(ge=1)
    """In pixels, once it has been turned upright."""
    height: int = Field(ge=1)
    scene_ids: tuple[Id, ...] = ()
    """The scenes that it is attached to."""
    shown: bool = False
    """Whether the players have ever been shown it."""

    @property
    def as_sprite(self) -> Portrait:
        """A portrait with room for all of a figure, whose head may lie at either end."""
        zoom = min(self.width, self.height) / max(self.width, self.height) / _SPRITE_ROOM
        return Portrait(file=self.file, down=0.5, zoom=max(LEAST_ZOOM, round(zoom, 3)))

    def in_scene(self, scene_id: int, attached: bool = True) -> Self:
        others = tuple(each for each in self.scene_ids if each != scene_id)
        return self.but(scene_ids=(*others, scene_id) if attached else others)


class NewPicture(Struct, frozen=True):
    """A picture that has been read and checked, and that no campaign keeps yet."""

    picture: Picture
    content: bytes


class MaskPortrait(Value):
    """It goes with the public name, so that two adversaries in one mask look alike."""

    name: Public[Name]
    portrait: Public[Portrait]


class Gallery(Value):
    pictures: Secret[tuple[Picture, ...]] = ()
    masks: Public[tuple[MaskPortrait, ...]] = ()

    def check(self) -> None:
        require_distinct((each.id for each in self.pictures), "picture's id")
        require_distinct((name_key(each.name) for each in self.pictures), "picture's name")

    def picture(self, picture_id: int) -> Picture:
        if found := find(self.pictures, picture_id):
            return found
        raise RuleError("That picture is no longer in the gallery.")

    def called(self, name: str) -> Picture | None:
        key = name_key(name)
        return next((each for each in self.pictures if name_key(each.name) == key), None)

    def named(self, name: str) -> Picture | None:
        """Takes a file's name or path too, as notes write it: `art/letter.png`."""
        whole = " ".join(name.split())
        last = whole.replace("\\", "/").rpartition("/")[2]
        return self.called(whole) or self.called(last) or self.called(without_suffix(last))

    def with_file(self, file: str) -> Picture | None:
        return next((each for each in self.pictures if each.file == file), None)

    def in_scene(self, scene_id: int) -> tuple[Picture, ...]:
        return tuple(each for each in self.pictures if scene_id in each.scene_ids)

    def with_picture(self, picture: Picture) -> Self:
        """Replaces the picture of that id."""
        return self.but(pictures=replacing(self.pictures, picture))

    def mask_portrait(self, public_name: str) -> Portrait | None:
        key = name_key(public_name)
        return next((each.portrait for each in self.masks if name_key(each.name) == key), None)

    def with_mask_portrait(self, public_name: str, portrait: Portrait | None) -> Self:
        others = [each for each in self.masks if name_key(each.name) != name_key(public_name)]
        new = [MaskPortrait(name=public_name, portrait=portrait)] if portrait else []
        return self.but(masks=(*others, *new))


def without_suffix(file_name: str) -> str:
    """A picture is named after its file, less the ending that says it is a picture."""
    stem, dot, suffix = file_name.rpartition(".")
    return stem if stem.strip() and f"{dot}{suffix}".lower() in SUFFIXES else file_name
