"""The quick lines."""

from tests.fifth_game.commands import Throw
from tests.fifth_game.model import PebbleCampaign
from tracker.commands.counters import SetCounter
from tracker.quickline.grammar import Grammar, LineForm
from tracker.quickline.names import read_participant
from tracker.quickline.reader import Reader
from tracker.quickline.verbs import SHARED_VERBS


def _throw(line: Reader, campaign: PebbleCampaign) -> Throw:
    thrower = read_participant(line, campaign)
    if not line.word("vs"):
        line.fail('"vs"')
    target, face = read_participant(line, campaign), line.maybe_number()
    return Throw(thrower.id, target.id, faces=() if face is None else (face,))


def _grit(line: Reader, campaign: PebbleCampaign) -> SetCounter:
    who = read_participant(line, campaign)
    return SetCounter(who.id, "grit", line.amount().applied_to(who.creature.left))


GRAMMAR = Grammar(
    verbs=(LineForm("grit ada -1", "set grit by hand", _grit), *SHARED_VERBS),
    action=LineForm("ada vs goose 1 5", "a throw, with its die or without", _throw),
)
