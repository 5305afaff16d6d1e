"""The quick line that adds adversaries, in the ways that people write it."""

import re

from tracker.commands.combatants import AddCombatants, AddRolled
from tracker.dice.notation import parse_dice
from tracker.engine.timeline import Request
from tracker.errors import RuleError
from tracker.model.campaign import AnyCampaign
from tracker.model.creature import StatBlock
from tracker.quickline.reader import Named, Reader
from tracker.quickline.tokens import Fit, fit, tokenize
from tracker.words import listed, shortened

_DICE = r"\d*d\d+(?:\s*[-+]\s*\d+)?"
_LINE = re.compile(
    rf"(?:(?P<before>{_DICE}|\d{{1,9}})\s*[x×]?\s+)?(?P<name>.*?)"
    rf"(?:\s+[x×]\s*(?P<after>{_DICE}|\d{{1,9}}))?(?P<hidden>\s+hidden)?",
    re.IGNORECASE,
)
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("men", "man"), ("ice", "ouse"))


class UnknownAdversary(RuleError):
    """The library has no such name, so the window offers to improvise it."""

    def __init__(self, message: str, name: str, count: int, hidden: bool) -> None:
        super().__init__(message)
        self.name, self.count, self.hidden = name, count, hidden


def read_add(line: Reader, campaign: AnyCampaign) -> Request:
    count = line.number("how many") if line.choose(False, True) else 1
    block_id = line.name("an adversary", (Named(e.id, e.name) for e in campaign.library))
    return AddCombatants(block_id, count, hidden=line.word("hidden"))


def read_loose_add(line: Reader, campaign: AnyCampaign) -> Request:
    """Takes a plural, a count after the name, or dice for the count."""
    parts = _LINE.fullmatch(" ".join(line.text()[:400].split()))
    if not parts or not (name := parts["name"].strip('"')) or name.isdecimal():
        line.fail("an adversary")
    if parts["before"] and parts["after"]:
        raise RuleError("Say how many once: add 3 rats, or add rat x3.")
    amount, hidden = parts["before"] or parts["after"] or "1", bool(parts["hidden"])
    if not (blocks := _called(name, campaign)):
        choices = listed((shortened(each.name) for each in campaign.library), "or", most=6)
        lacking = (
            f'Expected an adversary ({choices}), not "{shortened(name, 40)}".'
            if campaign.library
            else "The library is empty. Import some stat blocks first."
        )
        raise UnknownAdversary(lacking, name, int(amount) if amount.isdecimal() else 1, hidden)
    if len(blocks) > 1:
        names = listed((f'"{each.name}"' for each in blocks), "or")
        raise RuleError(f"That could be {names}. Type a little more.")
    if amount.isdecimal():
        return AddCombatants(blocks[0].id, int(amount), hidden)
    return AddRolled(blocks[0].id, parse_dice(amount), hidden)


def _called(name: str, campaign: AnyCampaign) -> list[StatBlock]:
    """The stat blocks that fit it best, with any one of its words made singular."""
    typed = [word.text for word in tokenize(name)]
    spellings = [typed] + [
        [*typed[:place], word.removesuffix(plural) + singular, *typed[place + 1 :]]
        for place, word in enumerate(typed[:6])
        for plural, singular in _PLURALS
        if word.endswith(plural) and len(word) > len(plural)
    ]
    fits = [(max(fit(e, block.name) for e in spellings), block) for block in campaign.library]
    best = max((quality for quality, _ in fits), default=Fit.NONE)
    return [block for quality, block in fits if typed and Fit.NONE < quality == best]
