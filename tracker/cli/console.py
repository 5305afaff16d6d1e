"""The standard streams, in UTF-8 whatever the locale. A windowed build has none at all."""

import errno
import json
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import TextIOWrapper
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


def input_lines() -> Iterator[str]:
    """Each line as soon as it is complete, so that another program can wait for its receipt."""
    if isinstance(sys.stdin, TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8", errors="surrogateescape")
    while sys.stdin and (line := sys.stdin.readline(_LONGEST_LINE + 1)):
        if len(line) > _LONGEST_LINE:
            raise InputError(f"A line has at most {_LONGEST_LINE:,} characters.")
        yield line.removeprefix("\N{BYTE ORDER MARK}")


def as_text(typed: str) -> str:
    """Bytes that the locale could not decode get a second chance as UTF-8."""
    try:
        return typed.encode("utf-8", "surrogateescape").decode("utf-8")
    except UnicodeError:
        raise InputError("That is not UTF-8 text.") from None
