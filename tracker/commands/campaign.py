"""Commands on the campaign as a whole: its name, its settings and its log."""

from tracker import limits
from tracker.dice.expression import Expression
from tracker.dice.rolling import Dice
from tracker.engine.command import Applied, Command
from tracker.engine.differences import edits_between
from tracker.errors import RuleError
from tracker.model.campaign import AnyCampaign
from tracker.model.receipt import Change, Receipt, ReceiptKind
from tracker.model.value import Value


def narration(text: str, asked: str = "") -> str:
    """Checks and strips the GM's text. If `asked` is given, empty text is refused with it."""
    if asked and not text.strip():
        raise RuleError(asked)
    if len(text) > limits.TEXT_LENGTH:
        raise RuleError(
            f"A text field has at most {limits.TEXT_LENGTH:,} characters, "
            f"and this has {len(text):,}."
        )
    return text.strip()


class RenameCampaign(Command[AnyCampaign], frozen=True):
    name: str

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        after = campaign.but(name=self.name)
        change = Change(what="", before=campaign.name, after=after.name)
        return Applied(after, Receipt(title="Rename campaign", changes=(change,)))


class Configure(Command[AnyCampaign], frozen=True):
    """Replaces one of the campaign's groups of settings, such as its house rules."""

    part: str
    settings: Value

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        changes = edits_between(getattr(campaign, self.part), self.settings)
        receipt = Receipt(title=f"Change {self.part.replace('_', ' ')}", changes=changes)
        return Applied(campaign.but(**{self.part: self.settings}), receipt)


class Note(Command[AnyCampaign], frozen=True):
    text: str

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        text = narration(self.text, asked="Write the note after the word: note the door is ajar.")
        return Applied(campaign, Receipt(title="Note", narration=text, kind=ReceiptKind.NOTE))


class FreeRoll(Command[AnyCampaign], frozen=True):
    expression: Expression

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        throw = self.expression.roll(dice)
        receipt = Receipt(title=f"Roll {self.expression}", detail=str(throw), kind=ReceiptKind.ROLL)
        return Applied(campaign, receipt)
