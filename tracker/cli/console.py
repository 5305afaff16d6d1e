"""The standard streams, in UTF-8 whatever the locale. A windowed build has none at all."""

import codecs
import errno
import json
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import BufferedIOBase, IncrementalNewlineDecoder, TextIOWrapper
from pathlib import Path

from tracker import limits
from tracker.errors import InputError, UserError

_WINDOWS = sys.platform == "win32"
_LONGEST_LINE = 2 * limits.TEXT_LENGTH


def use_utf8() -> None:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def say(text: object) -> None:
    try:
        print(text, flush=True)
    except OSError as error:
        _abandon_output()
        if isinstance(error, BrokenPipeError) or (_WINDOWS and error.errno == errno.EINVAL):
            raise BrokenPipeError from None
        raise UserError(f"Could not print the answer: {error.strerror}.") from None


def say_json(value: object) -> None:
    """PowerShell decodes what it captures in an old code page, which only ASCII survives."""
    say(json.dumps(value, indent=2, ensure_ascii=_WINDOWS))


def complain(text: object) -> None:
    if sys.stderr:  # `print` would fall back on stdout
        with suppress(OSError):
            print(text, file=sys.stderr, flush=True)


def warn(warnings: Iterable[object]) -> None:
    for warning in warnings:
        complain(f"Warning: {warning}")


def _abandon_output() -> None:
    """Keeps Python from flushing into a closed pipe as it exits, and complaining of that."""
    with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), sys.stdout.fileno())


def waiting_lines() -> Iterator[list[str]]:
    """The complete lines that have arrived, each time there are some. It waits for no more."""
    if not (sys.stdin and isinstance(stream := sys.stdin.buffer, BufferedIOBase)):
        return
    utf8 = codecs.getincrementaldecoder("utf-8")("surrogateescape")
    decoder, unfinished, ended = IncrementalNewlineDecoder(utf8, translate=True), "", False
    while not ended:
        arrived = stream.read1(_LONGEST_LINE)
        ended = not arrived
        text = unfinished + decoder.decode(arrived, ended) + "\n" * ended
        *lines, unfinished = text.split("\n")
        if len(lines[0] if lines else unfinished) > _LONGEST_LINE:  # the others are shorter
            raise InputError(f"A line has at most {_LONGEST_LINE:,} characters.")
        yield [each.removeprefix("\N{BYTE ORDER MARK}") for each in lines]


def as_text(typed: str) -> str:
    """Bytes that the locale could not decode get a second chance as UTF-8."""
    try:
        return typed.encode("utf-8", "surrogateescape").decode("utf-8")
    except UnicodeError:
        raise InputError("That is not UTF-8 text.") from None
