"""Splits archetype text into objects and treasure lists, without interpreting any value."""

import re
from collections.abc import Iterator

from tracker.formats.read_progress import reached
from tracker.games.crossfire.formats.reading.record import ArcRecord, Warn
from tracker.games.crossfire.formats.reading.treasure_records import OPENERS, OpenList

_Lines = Iterator[tuple[int, str]]

CLOSERS = {"msg": "endmsg", "lore": "endlore", "notes": "endnotes", "anim": "mina"}
_PARTS = ("arch", "attack", "spell_reminder", "treasure_list", "treasure_entry")
# A line of free text that would close it is written after a backslash.
_CLOSER_LIKE = re.compile(r"\\*\s*end(?:lore|notes)\s*", re.IGNORECASE)


def escaped(text: str) -> str:
    return "\n".join("\\" * bool(_CLOSER_LIKE.fullmatch(each)) + each for each in text.split("\n"))


def records_in(text: str, warn: Warn) -> Iterator[ArcRecord]:
    """Each complete object and list, skipping the extra tiles of a multi-tile object."""
    texts = text.removeprefix("\ufeff").replace("\r\n", "\n").split("\n")
    lines = enumerate(texts, start=1)
    last_closed = _last_closers(texts)
    nest: list[ArcRecord] = []
    treasure: OpenList | None = None
    headed = more = tile = broken = False
    for number, line in lines:
        words = line.split(None, 1)
        if not words or words[0].startswith("#"):
            continue
        key, value = words[0].lower(), words[1].strip() if words[1:] else ""
        if treasure and key in ("object", *OPENERS):
            _skip_unclosed(treasure.record, f"line {number}", warn)
            treasure = None
        if treasure:
            if treasure.take(key, value, number):
                yield treasure.record
                treasure, headed = None, False
        elif key in OPENERS and not nest:
            reached("line", number, len(texts))
            treasure = OpenList(ArcRecord(key, value, number))
        elif key == "object":
            reached("line", number, len(texts))
            if nest:
                _skip_unclosed(nest[0], f"line {number}", warn)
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
    for unclosed in [treasure.record] if treasure else nest[:1]:
        _skip_unclosed(unclosed, "the file ends", warn)


def _skip_unclosed(record: ArcRecord, place: str, warn: Warn) -> None:
    warn(record.line, f'{record} has no "end" before {place}, and is skipped.')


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
