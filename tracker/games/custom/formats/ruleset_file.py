"""Finds a ruleset's text, by the name of one that we ship or by its path."""

import re
from pathlib import Path

from tracker.errors import InputError
from tracker.formats.decoding import decode
from tracker.formats.read_problems import Unreadable
from tracker.games.custom import BLANK, SHIPPED
from tracker.games.custom.model.campaign import shipped_text
from tracker.games.custom.model.ruleset.reading import RULESET_BYTES, RulesetError, read_ruleset


def ruleset_text(name: str) -> str:
    """The text of a ruleset without mistakes."""
    text = shipped_text(name) if name in (*SHIPPED, BLANK) else file_text(Path(name))
    try:
        read_ruleset(text)
    except RulesetError as error:
        place = name if error.line is None else f"{name}, line {error.line}"
        raise InputError(f"{place}: {error.cause}") from None
    return text


def file_text(path: Path) -> str:
    """It may have mistakes, which the editor can then show."""
    if not path.is_file():
        raise InputError(f"{path}: there is no such file.")
    try:
        with path.open("rb") as file:
            content = file.read(RULESET_BYTES + 1)
        if len(content) > RULESET_BYTES:
            raise InputError(f"{path}: a ruleset is at most 1 MB.")
        # Text copied from a web page has no-break spaces, which TOML refuses.
        return re.sub(r"\r\n?", "\n", decode(content).text).replace("\u00a0", " ")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None
    except Unreadable as error:
        raise InputError(str(error.problem(str(path)))) from None
