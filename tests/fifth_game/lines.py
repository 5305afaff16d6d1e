"""The quick lines."""

from tests.fifth_game.commands import SetGrit, Throw
from tests.fifth_game.model import PebbleCampaign
from tracker.core.fighters import read_fighter
from tracker.core.quickline.grammar import Form, Grammar
from tracker.core.quickline.reader import Reader
from tracker.core.quickline.verbs import SHARED_VERBS


def _throw(line: Reader, campaign: PebbleCampaign) -> Throw:
    thrower = read_fighter(line, campaign)
    if not line.word("vs"):
        line.fail('"vs"')
    target, face = read_fighter(line, campaign), line.maybe_number()
    return Throw(thrower.id, target.id, faces=() if face is None else (face,))


def _grit(line: Reader, campaign: PebbleCampaign) -> SetGrit:
    who = read_fighter(line, campaign)
    return SetGrit(who.id, line.amount().applied_to(who.body.left))


GRAMMAR = Grammar(
    verbs=(Form("grit ada -1", "set grit by hand", _grit), *SHARED_VERBS),
    action=Form("ada vs goose 1 5", "a throw, with its die or without", _throw),
)
