"""Gives an earlier roll other dice."""

from tracker.dice.rolling import Dice
from tracker.engine.carrying_over import carried_over
from tracker.engine.command import Applied
from tracker.engine.corrections import Correction
from tracker.errors import RuleError
from tracker.games.apocrypha.commands import Moved
from tracker.games.apocrypha.commands.roll import DICE, Roll
from tracker.games.apocrypha.model.attempt import RollMade, Which
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign
from tracker.model.receipt import LogEntry, ReceiptKind


class CorrectRoll(Correction[ApocryphaCampaign], frozen=True):
    """Applies the difference between the two outcomes, each as it would have been then."""

    def mend(self, campaign: ApocryphaCampaign, entry: LogEntry, dice: Dice) -> Moved:
        then, roll = self._original(entry)
        faces = dice.roll(*DICE.values())
        shown = entry.receipt.faces if entry.receipt.corrects else (roll.hope_die, roll.fear_die)
        start = _rolled(then, roll, shown).campaign
        mended = _rolled(then, roll, faces)
        after, remarks = carried_over(start, mended.campaign, campaign)
        receipt = mended.receipt.but(
            remarks=(f"Corrected from {entry.receipt.title}.", *mended.receipt.remarks, *remarks),
            corrects=(*entry.receipt.corrects, entry.id),
        )
        return Applied(after, receipt)

    def _original(self, entry: LogEntry) -> tuple[ApocryphaCampaign, RollMade]:
        """The roll as it was first made, and the campaign that it was made in."""
        span = self.played.spans.get(min(entry.receipt.corrects, default=entry.id))
        is_roll = entry.receipt.kind is ReceiptKind.ROLL
        if is_roll and not span:
            raise RuleError("That was too long ago to correct. Strike it, and roll again.")
        if span and is_roll:
            before, after = span
            if after.last_roll and after.rolls_made == before.rolls_made + 1:
                return before, after.last_roll
        raise RuleError(f"That is not one character's roll: {entry.receipt.headline}.")


def _rolled(campaign: ApocryphaCampaign, roll: RollMade, shown: tuple[int, ...]) -> Moved:
    """The roll with its dice ending on these faces. Any rerolls are still paid for."""
    faces = list(roll.faces)
    last_throw = {which: place for place, which in enumerate((*Which, *roll.attempt.rerolls))}
    for which, face in zip(Which, shown, strict=True):
        faces[last_throw[which]] = face
    return Roll(roll.attempt).carry_out(campaign, Dice(tuple(faces)))
