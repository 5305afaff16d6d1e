"""Giving or lifting one condition for several participants at once."""

import re

from tracker.commands.counters import SetCondition
from tracker.dice.rolling import Dice
from tracker.engine.command import Applied, Command
from tracker.errors import RuleError
from tracker.model.campaign import AnyCampaign
from tracker.model.condition import MOST_COUNT
from tracker.words import capitalized, listed, name_key, shortened

_REMEMBERED = 50
# Read as part of the name, the word would go on the players' screen with the condition.
_SAYS_SECRET = re.compile(r"^secret ?: ?(?=\S)|(?<=\S),? \(?secret\)?(?=( \d+)?$)", re.IGNORECASE)


class SetConditions(Command[AnyCampaign], frozen=True):
    participant_ids: tuple[int, ...]
    name: str
    held: bool = True
    """False lifts it from those who have it."""
    count: int | None = None
    """None leaves the count of one that is held."""
    secret: bool | None = None

    @classmethod
    def typed(
        cls, ids: tuple[int, ...], text: str, held: bool = True, secret: bool | None = None
    ) -> "SetConditions":
        """A number at the end of the text is the count, and 0 lifts it."""
        text = " ".join(text.split())
        if held and secret is not False and _SAYS_SECRET.search(text):
            text, secret = _SAYS_SECRET.sub("", text), True
        name, _, last = text.rpartition(" ")
        if not (name and last.isdecimal()):
            return cls(ids, text, held, secret=secret)
        if len(last) > len(str(MOST_COUNT)):
            raise RuleError(f"A condition's count is at most {MOST_COUNT:,}.")
        return cls(ids, name, held and int(last) > 0, int(last), secret)

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        ids = self.participant_ids if self.held else self._bearers(campaign)
        if not ids:
            raise RuleError("Nobody is on the table. Add an adversary first.")
        after = campaign
        for each in ids:
            held = campaign.creature(each).condition(self.name)
            count = self.count or (held.count if held else None)
            done = SetCondition(each, self.name, self.held, count, self.secret).carry_out(
                after, dice
            )
            after = done.campaign
        given = after.creature(ids[0]).condition(self.name)
        receipt = done.receipt.but(
            title=capitalized(done.receipt.title),
            subject=listed(map(campaign.label, ids)),
            detail=self._secrecy(after, ids),
        )
        return Applied(_remembering(after, given.name) if given else after, receipt)

    def _secrecy(self, after: AnyCampaign, ids: tuple[int, ...]) -> str:
        held = {each: after.creature(each).condition(self.name) for each in ids}
        secret = [each for each, condition in held.items() if condition and condition.secret]
        if len(secret) == len(ids):
            return "Secret from the players."
        return f"Secret only on {listed(map(after.label, secret))}." if secret else ""

    def _bearers(self, campaign: AnyCampaign) -> tuple[int, ...]:
        creatures = {each: campaign.creature(each) for each in self.participant_ids}
        if ids := tuple(i for i, creature in creatures.items() if creature.condition(self.name)):
            return ids
        held = dict.fromkeys(c.name for each in creatures.values() for c in each.conditions)
        offer = f"Try {listed(held, 'or')}." if held else "They have no conditions."
        raise RuleError(f'There is no "{shortened(self.name)}" to lift. {offer}')


def _remembering(campaign: AnyCampaign, name: str) -> AnyCampaign:
    if name_key(name) in map(name_key, campaign.condition_names()):
        return campaign
    return campaign.but(conditions_used=(name, *campaign.conditions_used)[:_REMEMBERED])
