"""Splits archetype text into objects, in one pass and without interpreting any value."""

import re
from collections.abc import Callable, Iterator

from msgspec import Struct, field

from tracker.formats.read_progress import reached
from tracker.words import shortened

Warn = Callable[[int, str], None]
_Lines = Iterator[tuple[int, str]]

CLOSERS = {"msg": "endmsg", "lore": "endlore", "notes": "endnotes", "anim": "mina"}
_PARTS = ("arch", "attack")
# A line of free text that would close it is written after a backslash.
_CLOSER_LIKE = re.compile(r"\\*\s*end(?:lore|notes)\s*", re.IGNORECASE)


class ArcRecord(Struct):
    opener: str
    id: str
    line: int
    values: dict[str, tuple[int, str]] = field(default_factory=dict)
    """Each key's last value, with its line."""
    parts: list["ArcRecord"] = field(default_factory=list)

    def __str__(self) -> str:
        return f'"{shortened(self.id)}"' if self.id else "an object"


def escaped(text: str) -> str:
    return "\n".join("\\" * bool(_CLOSER_LIKE.fullmatch(each)) + each for each in text.split("\n"))


def heads(text: str, warn: Warn) -> Iterator[ArcRecord]:
    """Each complete object, skipping the extra tiles of a multi-tile one."""
    texts = text.removeprefix("\ufeff").replace("\r\n", "\n").split("\n")
    lines = enumerate(texts, start=1)
    last_closed = _last_closers(texts)
    nest: list[ArcRecord] = []
    headed = more = tile = broken = False
    for number, line in lines:
        words = line.split(None, 1)
        if not words or words[0].startswith("#"):
            continue
        key, value = words[0].lower(), words[1].strip() if words[1:] else ""
        if key == "object":
            reached("line", number, len(texts))
            if nest:
                warn(nest[0].line, f'{nest[0]} has no "end" before line {number}, and is skipped.')
            nest = [ArcRecord(key, value, number)]
            tile, headed = more, headed or not more
            more = broken = False
        elif key == "more" and not value:
            more = True
            if not headed:
                warn(number, '"More" follows no object, so the tile after it is skipped.')
        elif key in CLOSERS and not value:
            if number > last_closed.get(CLOSERS[key], 0):
                lost = f", so {nest[0]} is skipped" if nest else ""
                warn(number, f'"{key}" has no "{CLOSERS[key]}"{lost}.')
                nest, broken = [], True
            elif nest:
                nest[-1].values[key] = number, _free_text(lines, key)
            else:
                _free_text(lines, key)
        elif not nest:
            if key in ("monster", "character") and not broken:
                warn(number, f'"{key}" stands outside any "Object" and its "end", and is skipped.')
        elif key in _PARTS:
            nest.append(ArcRecord(key, value, number))
        elif key != "end":
            nest[-1].values[key] = number, value
        elif len(nest) > 1:
            nest[-2].parts.append(nest[-1])
            nest.pop()
        else:
            # Only a "More" between objects announces a tile.
            whole, more = nest.pop(), False
            if not tile:
                yield whole
    if nest:
        warn(nest[0].line, f'{nest[0]} has no "end" before the file ends, and is skipped.')


def _last_closers(texts: list[str]) -> dict[str, int]:
    """The last line of each closing word. Text opened after it would swallow the file's rest."""
    closers = set(CLOSERS.values())
    words = enumerate((each.strip().lower() for each in texts), start=1)
    return {word: number for number, word in words if word in closers}


def _free_text(lines: _Lines, opener: str) -> str:
    held: list[str] = []
    for _, line in lines:
        if line.strip().lower() == CLOSERS[opener]:
            break
        held.append(line.removeprefix("\\") if _CLOSER_LIKE.fullmatch(line) else line)
    return "\n".join(held)
