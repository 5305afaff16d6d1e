"""The quick lines that every game has."""

from typing import Any

from tracker.commands.campaign import FreeRoll, Note, RenameCampaign
from tracker.commands.combatants import (
    RemoveCombatant,
    SetFate,
    SetFates,
    SetHidden,
    SetPublicName,
)
from tracker.commands.encounters import EndEncounter, NextWave, PutAside, Resume, StartEncounter
from tracker.dice.faces import parse_dice_and_faces
from tracker.engine.timeline import Request, UndoRedo
from tracker.errors import RuleError
from tracker.model.campaign import AnyCampaign
from tracker.model.encounter import Ending, Fate
from tracker.quickline.adding import read_add, read_loose_add
from tracker.quickline.break_verbs import BREAK_VERBS
from tracker.quickline.grammar import LineForm, NotACommand
from tracker.quickline.map_verbs import MAP_VERBS
from tracker.quickline.names import read_combatant, read_kind
from tracker.quickline.people_verbs import PEOPLE_VERBS
from tracker.quickline.picture_verbs import PICTURE_VERBS
from tracker.quickline.reader import Named, Reader
from tracker.quickline.story_verbs import STORY_VERBS
from tracker.quickline.table_verbs import TABLE_VERBS
from tracker.quickline.tokens import Fit, fit, tokenize
from tracker.words import words_of

_FATES: dict[str, Fate | None] = {**{fate.value: fate for fate in Fate}, "none": None}
_ENDINGS = {ending.value: ending for ending in Ending} | {
    "defeated": Ending.VICTORY,
    "retreated": Ending.RETREAT,
    "surrendered": Ending.RETREAT,
    "changed": Ending.CHANGE,
}


def _start(line: Reader, campaign: AnyCampaign) -> Request:
    if line.choose(True, False):
        options = [Named(each.id, each.setting.title) for each in campaign.prepared]
        return StartEncounter(prepared_id=line.name("a prepared encounter", options))
    name = line.text()
    typed = [token.text for token in tokenize(name)]
    if typed and any(fit(typed, each.setting.title) > Fit.NONE for each in campaign.prepared):
        line.fail("a prepared encounter")
    return StartEncounter(_unquoted(name))


def _resume(line: Reader, campaign: AnyCampaign) -> Request:
    if not campaign.aside:
        raise RuleError("No encounter has been put aside.")
    options = [Named(each.id, each.setting.title) for each in campaign.aside]
    return Resume(line.maybe_name("an encounter put aside", options) or campaign.aside[-1].id)


def _some_or_all(line: Reader, campaign: AnyCampaign) -> tuple[int, ...]:
    return read_kind(line, campaign) if line.word("all") else (read_combatant(line, campaign).id,)


def _mask(line: Reader, campaign: AnyCampaign) -> Request:
    combatant_ids = _some_or_all(line, campaign)
    if not line.word("as") or not (public_name := line.text()):
        line.fail('"as" and the name that the players know')
    return SetPublicName(combatant_ids, public_name)


def _end(line: Reader, campaign: AnyCampaign) -> Request:
    ending = line.one_of("an ending", _ENDINGS) if line.choose(True, False) else None
    return EndEncounter(ending, consequences=line.narration())


def _fate(line: Reader, campaign: AnyCampaign) -> Request:
    return SetFate(read_combatant(line, campaign).id, line.one_of("a fate", _FATES))


def _fate_of_all(line: Reader, campaign: AnyCampaign) -> Request:
    if not line.word("all"):
        line.fail('"all"')
    return SetFates(read_kind(line, campaign), line.one_of("a fate", _FATES))


def _rename(line: Reader, campaign: AnyCampaign) -> Request:
    name = line.text()
    if " ".join(words_of(name)) in ("", "this", "campaign", "this campaign"):
        # In the window, these words still reach the menu's action, which asks for the name.
        raise NotACommand("Write the campaign's new name after the word: rename The Salt Road.")
    return RenameCampaign(_unquoted(name))


def _unquoted(name: str) -> str:
    return name[1:-1] if name.count('"') == 2 and name[0] == name[-1] == '"' else name


def _roll(line: Reader, campaign: AnyCampaign) -> Request:
    expression, faces = parse_dice_and_faces(line.text())
    return FreeRoll(expression, faces=faces)


SHARED_VERBS: tuple[LineForm[Any], ...] = (
    LineForm(
        "add 4 scav",
        "copies from the library; may end in hidden",
        read_add,
        otherwise=read_loose_add,
    ),
    LineForm("start The Pillars", "a prepared encounter, or a new one", _start),
    LineForm(
        "remove scav 2",
        "take an adversary off the table",
        lambda line, campaign: RemoveCombatant(read_combatant(line, campaign).id),
    ),
    LineForm(
        "hide ringer",
        "keep one, or all, from the players",
        lambda line, campaign: SetHidden(_some_or_all(line, campaign), hidden=True),
    ),
    LineForm(
        "reveal ringer",
        "show one, or all, to the players",
        lambda line, campaign: SetHidden(_some_or_all(line, campaign), hidden=False),
    ),
    LineForm("mask ringer as Hooded Figure", "give it a public name", _mask),
    LineForm(
        "unmask ringer",
        "reveal its true name",
        lambda line, campaign: SetPublicName(_some_or_all(line, campaign)),
    ),
    LineForm(
        "fate warden retreated",
        "say how one, or all, left the fight",
        _fate,
        otherwise=_fate_of_all,
    ),
    LineForm("wave", "bring on the next prepared wave", lambda *_: NextWave()),
    LineForm("aside", "put the encounter aside", lambda *_: PutAside()),
    LineForm("resume pillars", "take up one that was put aside", _resume),
    LineForm("end retreat", "end the encounter", _end),
    *TABLE_VERBS,
    *STORY_VERBS,
    *BREAK_VERBS,
    *PICTURE_VERBS,
    *PEOPLE_VERBS,
    *MAP_VERBS,
    LineForm(
        "note the door is ajar",
        "a line in the log, for you only",
        lambda line, _: Note(line.text()),
    ),
    LineForm("rename The Salt Road", "give the campaign another name", _rename, yields=True),
    LineForm("roll 2d6+3", "any dice", _roll),
    LineForm("undo", "take back the last change", lambda *_: UndoRedo.UNDO),
    LineForm("redo", "make it again", lambda *_: UndoRedo.REDO),
)
