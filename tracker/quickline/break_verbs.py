"""The quick line for a break."""

from typing import Any

from tracker.commands.breaks import EndBreak, TakeBreak
from tracker.engine.timeline import Request
from tracker.model.campaign import AnyCampaign
from tracker.quickline.grammar import LineForm
from tracker.quickline.reader import Reader


def _break(line: Reader, campaign: AnyCampaign) -> Request:
    if line.word("off", "over"):
        return EndBreak()
    minutes = line.number("how many minutes it lasts")
    line.word("minutes", "minute", "mins", "min")
    return TakeBreak(minutes)


BREAK_VERBS: tuple[LineForm[Any], ...] = (
    LineForm("break 10", "the curtain, with a countdown; off ends it", _break, yields=True),
)
