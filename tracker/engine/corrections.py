"""Mends one entry of this evening's log, and leaves later play standing."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Generic

from msgspec import Struct

from tracker.dice.rolling import Dice
from tracker.engine.carrying_over import carried_over, with_moves
from tracker.engine.command import Applied, Command
from tracker.engine.revealing import Key, concealed, revealed
from tracker.errors import RuleError
from tracker.model.campaign import AnyCampaign, CampaignT
from tracker.model.receipt import LogEntry, Receipt, ReceiptKind, struck_ids
from tracker.words import counted, listed


class Played(Struct, Generic[CampaignT], frozen=True, eq=False):
    """This evening so far."""

    log: Sequence[LogEntry] = ()
    spans: dict[int, tuple[CampaignT, CampaignT]] = {}
    """The campaign before and after each entry that undo still reaches, by the entry's id."""


class Correction(Command[CampaignT], frozen=True):
    newest: int
    """1 is the newest log entry."""
    played: Played[CampaignT] = Played()
    """The timeline fills this in."""

    @abstractmethod
    def mend(self, campaign: CampaignT, entry: LogEntry, dice: Dice) -> Applied[CampaignT]: ...

    def carry_out(self, campaign: CampaignT, dice: Dice) -> Applied[CampaignT]:
        log = self.played.log
        if not 1 <= self.newest <= len(log):
            held = counted(len(log), "entry", "entries")
            raise RuleError(f"This evening's log has {held}, and the newest is 1.")
        entry = log[-self.newest]
        if entry.id in struck_ids(log):
            raise RuleError(f"That entry is struck already: {entry.receipt.headline}.")
        return self.mend(campaign, entry, dice)


class StrikeEntry(Correction[AnyCampaign], frozen=True):
    """Takes an entry's changes back from today's values."""

    def mend(self, campaign: AnyCampaign, entry: LogEntry, dice: Dice) -> Applied[AnyCampaign]:
        _require_no_double(self.played.log, entry)
        if span := self.played.spans.get(entry.id):
            after, remarks = carried_over(span[1], span[0], campaign)
        else:
            after, remarks = _by_its_receipt(campaign, entry.receipt)
        if shown := revealed(campaign, after):
            self._require_not_concealed_since(entry, shown)
            remarks.append(f"No longer secret: {listed(shown.values())}.")
        receipt = Receipt(
            title="Strike out",
            subject=entry.receipt.headline,
            kind=ReceiptKind.NOTE,
            remarks=tuple(remarks),
            corrects=(entry.id,),
        )
        return Applied(after, receipt)

    def _require_not_concealed_since(self, entry: LogEntry, shown: dict[Key, str]) -> None:
        """The GM's last word on a secret stands."""
        struck = struck_ids(self.played.log)
        for later in self.played.log:
            stands = later.id > entry.id and later.id not in struck and not later.receipt.corrects
            if stands and (span := self.played.spans.get(later.id)):
                again = concealed(*span)
                if kept := listed(what for key, what in shown.items() if key in again):
                    raise RuleError(f"That would reveal what was made secret again since: {kept}.")


def _require_no_double(log: Sequence[LogEntry], entry: LogEntry) -> None:
    """Striking a strike restores what it struck, which must not mend an entry a second time."""
    rest = [each for each in log if each.id != entry.id]
    struck = struck_ids(rest)
    mended = [one for each in rest if each.id not in struck for one in each.receipt.corrects]
    if len(set(mended)) < len(mended):
        raise RuleError("That entry has been corrected again since. Strike the newer correction.")


def _by_its_receipt(campaign: AnyCampaign, receipt: Receipt) -> tuple[AnyCampaign, list[str]]:
    """Of an entry that undo no longer reaches, only the counters are known."""
    moves = [e.but(before=e.after, after=e.before) for e in receipt.changes if e.counter]
    after, remarks = with_moves(campaign, moves, campaign)
    rest = listed(f"{e.owner} {e}".strip() for e in receipt.reported if not e.counter)
    by_hand = f" Set the rest by hand: {rest}." if rest else ""
    return after, [*remarks, f"From so long ago, only counters are taken back.{by_hand}"]
