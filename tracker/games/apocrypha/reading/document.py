"""One file, and the part that its name gives it in an adventure folder."""

from pathlib import PurePath

from pydantic import ValidationError

from tracker.core.errors import explain
from tracker.core.found import Found
from tracker.core.reading.front_matter import Document
from tracker.core.reading.lines import lines_of
from tracker.core.reading.signals import NothingHere, Summary, Unreadable
from tracker.games.apocrypha.campaign import MAX_FEAR
from tracker.games.apocrypha.commands.by_hand import SetFear
from tracker.games.apocrypha.reading.adversary import adversary_from
from tracker.games.apocrypha.reading.blocks import Block, Kind, blocks_in
from tracker.games.apocrypha.reading.character import character_from
from tracker.games.apocrypha.reading.numbers import leading_number
from tracker.games.apocrypha.reading.outline import Outline
from tracker.games.apocrypha.reading.remarks import Remarks
from tracker.games.apocrypha.reading.roles import entries_of


def read(text: str, source: str) -> Found:
    match PurePath(source).name.lower():
        case "history.md":
            cause = "an adventure's history is not read for stat blocks."
            return Found(problems=(NothingHere(source, None, cause),))
        case "adventure.md":
            document = Document.split(text)
            return Found.merged([_fear(document, source), _creatures(document.body, source)])
        case "character.md":
            return _summary(_creatures(text, source))
        case _:
            return _creatures(text, source)


def _creatures(text: str, source: str) -> Found:
    try:
        entries = entries_of(lines_of(text))
    except Unreadable as error:
        return Found(problems=(error.problem(source),))
    found = Found.merged(_creature(block, source) for block in blocks_in(entries))
    is_encounter_sheet = any(each.line.text.lower() == "player state" for each in entries)
    return _summary(found) if is_encounter_sheet else found


def _summary(found: Found) -> Summary:
    return Summary(found.creatures, problems=found.problems)


def _creature(block: Block, source: str) -> Found:
    """A block that fails gives its one cause, without the remarks made on the way there."""
    remarks = Remarks(source, block.name)
    build = adversary_from if block.kind is Kind.ADVERSARY else character_from
    try:
        creature = build(Outline(block, remarks), remarks)
    except ValidationError as error:
        return remarks.failure(block.line, f"{explain(error)}.")
    except Unreadable as error:
        return remarks.failure(error.line, str(error))
    return Found((creature,), problems=remarks.problems)


def _fear(document: Document, source: str) -> Found:
    try:
        setting = document.settings().get("fear")
    except Unreadable as error:
        return Found(problems=(error.problem(source),))
    if setting is None:
        return Found()
    remarks = Remarks(source)
    fear = leading_number(setting.text or "")
    if fear is None:
        remarks.add(setting.line, "fear is not a whole number, so the pool stays as it is.")
        return Found(problems=remarks.problems)
    fear = remarks.clamped(setting.line, "Fear", fear, 0, MAX_FEAR)
    return Found(commands=(SetFear(fear),), problems=remarks.problems)
