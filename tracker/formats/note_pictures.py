"""Finds and reads the pictures that a file of notes embeds."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote

from msgspec import Struct

from tracker.errors import InputError
from tracker.formats.finding_files import files_in, is_folder
from tracker.formats.picture_file import read_picture
from tracker.formats.picture_paths import MOST_AT_ONCE
from tracker.model.picture import SUFFIXES, NewPicture, Picture
from tracker.words import name_key, shortened

Keep = Callable[[NewPicture], Picture]

_EMBED = re.compile(
    r"`[^`\n]*+`"
    r"|!\[\[(?P<wiki>[^\[\]|\n]{1,300}+)(?:\|[^\[\]\n]{0,300}+)?\]\]"
    r"|!\[[^\[\]\n]{0,300}+\]\((?P<link>(?:[^()\n]|\([^()\n]{0,20}\)){1,300}+)\)"
)
_TITLE = re.compile(r"""\s["'].*""")
_ELSEWHERE = re.compile(r"[a-z][a-z+.-]+:|//", re.IGNORECASE)
"""A web address or another machine's folder. One letter before a colon is a drive."""


class Mention(Struct, frozen=True):
    markup: str
    target: str

    @property
    def is_local(self) -> bool:
        return not _ELSEWHERE.match(self.target)


def names_a_picture(target: str) -> bool:
    """Notes embed other notes and documents in the same way."""
    return target.lower().endswith(tuple(SUFFIXES))


def mention_at(text: str, start: int, end: int) -> Mention | None:
    return _mention(_EMBED.match(text, start, end))


def mentions_in(line: str) -> Iterator[Mention]:
    return filter(None, map(_mention, _EMBED.finditer(line)))


def _mention(found: re.Match[str] | None) -> Mention | None:
    if not found or not (found["wiki"] or found["link"]):
        return None
    target = found["wiki"] or unquote(_TITLE.sub("", found["link"].strip()).strip("<>"))
    # In a table, the bar before a size is escaped.
    return Mention(found[0], target.rstrip("\\").replace("\\", "/").strip())


class NotePictures:
    """Looks for a picture by its path from the note, and then by its name, as Obsidian does."""

    def __init__(self, note: Path, keep: Keep) -> None:
        self._folder, self._keep = note.absolute().parent, keep
        self._read: dict[Path, Picture] = {}

    def picture(self, mention: Mention) -> Picture:
        """Raises `InputError` with why it cannot be brought in."""
        name = shortened(mention.target)
        if not mention.is_local:
            raise InputError(f"{name} is not on this machine, and nothing is fetched.")
        if not names_a_picture(mention.target):
            raise InputError(
                f"{name} is not a picture file that Dreadsheet reads. "
                "It becomes a link to whatever the campaign has of that name."
            )
        if not (path := self._found(mention.target)):
            raise InputError(
                f"{name} is not among the pictures beside these notes. "
                "It shows as missing until the gallery has one of that name."
            )
        if path not in self._read:
            if len(self._read) == MOST_AT_ONCE:
                raise InputError(f"at most {MOST_AT_ONCE:,} pictures come in at once.")
            self._read[path] = self._keep(read_picture(path))
        return self._read[path]

    def _found(self, target: str) -> Path | None:
        paths = self._folder / target, (self._vault or self._folder) / target.lstrip("/")
        written = filter(_is_file, paths)
        return next(written, None) or self._by_name.get(name_key(target.rpartition("/")[2]))

    @cached_property
    def _vault(self) -> Path | None:
        folders = self._folder, *self._folder.parents
        return next((each for each in folders if is_folder(each / ".obsidian")), None)

    @cached_property
    def _by_name(self) -> dict[str, Path]:
        """Outside a vault it goes one folder down, since the note may lie in the home folder."""
        if self._vault:
            files = list(files_in(self._vault, SUFFIXES, lambda _: None))
        else:
            files = [*self._folder.glob("*.*"), *self._folder.glob("[!.]*/*.*")]
        found: dict[str, Path] = {}
        for each in sorted(files, key=lambda path: (path.parent != self._folder, path)):
            if each.suffix.lower() in SUFFIXES:
                found.setdefault(name_key(each.name), each)
        return found


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # such as a name that is too long
        return False
