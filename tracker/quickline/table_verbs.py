"""The quick lines for conditions, the bench and striking a log entry."""

from typing import Any

from tracker.commands.conditions import SetConditions
from tracker.commands.party import Bench, Rejoin
from tracker.engine.corrections import StrikeEntry
from tracker.engine.timeline import Request
from tracker.errors import RuleError
from tracker.model.campaign import AnyCampaign
from tracker.quickline.grammar import LineForm
from tracker.quickline.names import read_character, read_kind, read_participant
from tracker.quickline.reader import Named, Reader


def _condition(line: Reader, campaign: AnyCampaign) -> Request:
    if line.word("all"):
        ids = read_kind(line, campaign)
    elif line.word("party"):
        ids = tuple(each.id for each in campaign.party)
    else:
        ids = (read_participant(line, campaign, what="a character or an adversary").id,)

    def said(*words: str) -> bool:
        return not line.at_colon and line.word(*words)

    secret = True if said("secret", "hidden") else False if said("public") else None
    lifts = said("off")
    if not line.at_colon:
        line.fail("a colon and the condition")
    held = (each.name for one in ids for each in campaign.creature(one).conditions)
    rest = line.text(suggesting=held if lifts else campaign.condition_names())
    if not (text := rest.removeprefix(":")):  # the colon may have a space before it
        line.fail("the condition")
    return SetConditions.typed(ids, text, not lifts, secret)


def _unbench(line: Reader, campaign: AnyCampaign) -> Request:
    benched = [Named(each.id, each.character.name) for each in campaign.absent if not each.dead]
    if not benched:
        raise RuleError("Nobody is on the bench.")
    return Rejoin(line.name("a benched character", benched))


TABLE_VERBS: tuple[LineForm[Any], ...] = (
    LineForm(
        "condition maren: on fire",
        "give one; secret or off goes before the colon",
        _condition,
        yields=True,
    ),
    LineForm(
        "bench maren",
        "set a character aside while their player is away",
        lambda line, campaign: Bench(read_character(line, campaign).id),
        yields=True,
    ),
    LineForm("unbench maren", "bring them back", _unbench, yields=True),
    LineForm(
        "strike 3",
        "take back the third newest log entry alone",
        lambda line, _: StrikeEntry(line.number("which log entry, where 1 is the newest")),
        yields=True,
    ),
)
