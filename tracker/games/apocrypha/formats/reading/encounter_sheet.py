"""The game's own encounter sheet: its Fear, its player's state and its fight."""

import re
from collections.abc import Iterator, Sequence

from tracker.commands.counters import SetCounter
from tracker.commands.import_result import ImportResult
from tracker.engine.command import AnyCommand
from tracker.formats.markdown_inline import is_placeholder
from tracker.formats.read_problems import Summary
from tracker.games.apocrypha.commands.from_a_sheet import TakeFight, TakePlayerState
from tracker.games.apocrypha.formats.reading.remarks import Remarks
from tracker.games.apocrypha.formats.reading.roles import Entry, Role
from tracker.games.apocrypha.model.campaign import MAX_FEAR
from tracker.games.apocrypha.model.character import Character
from tracker.games.apocrypha.model.stat_block import Adversary
from tracker.limits import NAME_LENGTH, TEXT_LENGTH
from tracker.model.encounter import Setting

_PLAYER_STATE = re.compile(r"\W*+player(?:'?s)? states?(?: ?[-–—:(].*)?", re.IGNORECASE)
_TITLE = re.compile(r"\W*+encounter(?: \d++)? ?(?::|[-–—] ) *+(.+)", re.IGNORECASE)
_FEAR = re.compile(r"fear ?: *+(?:([●○][●○ ]*+)\(?)?+(\d{1,9}+)?", re.IGNORECASE)
_SETTING = {"location": "location", "notable features": "features", "objective": "objective"}


def is_player_state(title: str) -> bool:
    return bool(_PLAYER_STATE.fullmatch(title))


def is_encounter_sheet(entries: Sequence[Entry]) -> bool:
    return any(is_player_state(each.line.text) for each in entries) or bool(
        _title(entries) and _section(entries, "fear pool")
    )


def before_the_log(entries: Sequence[Entry]) -> Sequence[Entry]:
    """What follows a sheet's adversaries tells of them, and would be taken for more."""
    ends = (_section(entries, name) for name in ("combat log", "aftermath"))
    return entries[: min((end - 1 for end in ends if end), default=None)]


def template_line(entries: Sequence[Entry]) -> int | None:
    """The line of the sheet's title, if that is still a blank to fill."""
    title = _title(entries)
    return title[0] if title and is_placeholder(title[1]) else None


def sheet_from(entries: Sequence[Entry], found: ImportResult, source: str) -> Summary:
    """`found` is the sheet as read for creatures, which takes Player State for a character."""
    remarks = Remarks(source)
    states = [each for each in found.creatures if is_player_state(each.name)]
    creatures = tuple(each for each in found.creatures if each not in states)
    commands = [*_fear(entries, remarks)]
    has_hope = any(each.role is Role.HOPE for each in entries)
    for state in states:
        if isinstance(state, Character):
            commands.append(TakePlayerState(state.keywords, state.hope if has_hope else None))
    foes = tuple(each for each in creatures if isinstance(each, Adversary))
    if foes and (title := _title(entries)):
        commands.append(TakeFight(_setting(entries, title[1]), foes))
    # The sheet never gives a level, and none is taken from it.
    problems = (e for e in found.problems if not (e.about in states and "is missing" in e.cause))
    return Summary(creatures, tuple(commands), (*problems, *remarks.problems))


def _title(entries: Sequence[Entry]) -> tuple[int, str] | None:
    titles = ((each.line.number, _TITLE.match(each.line.text)) for each in before_the_log(entries))
    return next(((line, match[1]) for line, match in titles if match), None)


def _section(entries: Sequence[Entry], name: str) -> int:
    """The place just below that heading, or 0."""
    heading = re.compile(rf"\W*+(?:{name})\W*+", re.IGNORECASE)
    places = (at for at, each in enumerate(entries, start=1) if heading.fullmatch(each.line.text))
    return next(places, 0)


def _fear(entries: Sequence[Entry], remarks: Remarks) -> Iterator[AnyCommand]:
    if not (start := _section(entries, "fear pool|fear")):
        return
    for line in (each.line for each in entries[start : start + 2]):
        if (match := _FEAR.match(line.text)) and any(match.groups()):
            fear = int(match[2]) if match[2] else match[1].count("●")
            yield SetCounter(None, "fear", remarks.clamped(line.number, "Fear", fear, 0, MAX_FEAR))


def _setting(entries: Sequence[Entry], title: str) -> Setting:
    labelled = (each.line.text.partition(":") for each in reversed(entries))
    written = {label.strip().lower(): value.strip() for label, _, value in labelled}
    parts = {field: written.get(label, "")[:TEXT_LENGTH] for label, field in _SETTING.items()}
    return Setting(name=title[:NAME_LENGTH], **parts)
