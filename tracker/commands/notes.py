"""Commands that change the GM's notes."""

from tracker.commands.campaign import narration
from tracker.dice.rolling import Dice
from tracker.engine.command import Applied, Command
from tracker.errors import RuleError
from tracker.model.campaign import AnyCampaign
from tracker.model.notes import BOX, LINE_END, notes_of, with_notes, words_of_box
from tracker.model.receipt import Receipt, ReceiptKind
from tracker.model.story import ItemKey
from tracker.words import shortened


class WriteNotes(Command[AnyCampaign], frozen=True):
    key: ItemKey | None
    text: str

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        notes_of(campaign, self.key)  # refuses if what they belong to is gone
        receipt = Receipt(title=f"Edit the {self.key.kind if self.key else 'campaign'}'s notes")
        return Applied(with_notes(campaign, self.key, narration(self.text)), receipt)


class TickBox(Command[AnyCampaign], frozen=True):
    """Ticks the check box on one line of the notes, or clears it."""

    key: ItemKey | None
    line: int
    """Counted from 0."""

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        lines = LINE_END.split(notes_of(campaign, self.key))
        if not (box := self.line < len(lines) and BOX.match(lines[self.line])):
            raise RuleError("That check box is no longer in the notes.")
        ticks, at = box["mark"] == " ", box.start("mark")
        lines[self.line] = box.string[:at] + ("x" if ticks else " ") + box.string[at + 1 :]
        receipt = Receipt(
            title="Ticked" if ticks else "Unticked",
            subject=shortened(words_of_box(box), 200),
            kind=ReceiptKind.NOTE,
        )
        return Applied(with_notes(campaign, self.key, "\n".join(lines)), receipt)
