"""Shows how the campaign and its adventure folder differ, before either is changed."""

from collections.abc import Callable
from concurrent.futures import Future
from enum import Enum
from functools import partial
from pathlib import Path

from tracker.adventure.comparing import Changed
from tracker.adventure.proposals import Proposal
from tracker.adventure.write_back import WriteBack
from tracker.errors import UserError
from tracker.words import counted, listed
from ui.context.drawer import Sheet
from ui.context.game_context import AnyContext
from ui.paint.card_view import CardView
from ui.paint.parts import Chip
from ui.paint.row_card import RowCard
from ui.theme import Ink
from ui.widgets.background import in_background
from ui.widgets.labels import ElidedLabel, button, label
from ui.widgets.layouts import column, row

_SHOWN = 300
_BADGES = {Changed.BOTH: ("conflict", Ink.STRESS), Changed.THERE: ("from the file", Ink.FEAR)}
_BY_HAND = "change by hand", Ink.HOPE


class _Side(Enum):
    OURS = "Keep the campaign's"
    THEIRS = "Pull in"


class WriteBackSheet(Sheet):
    preferred_width = 680

    def __init__(
        self, context: AnyContext, folder: Path, choose_another: Callable[[], object]
    ) -> None:
        super().__init__("Write back")
        self._context, self._folder = context, folder
        self._write_back: WriteBack | None = None
        self._sides: dict[Proposal, _Side] = {}
        self.summary = label(wrap=True)
        self.view = CardView("Differences", gap=5)
        where = ElidedLabel("muted")
        where.setText(str(folder))
        top = row(
            (where, 1),
            button("Look again", self._compare, "quiet"),
            button("Another folder…", choose_another, "quiet"),
        )
        self._pull_all = button("Pull in all from the files", self._choose_all_theirs, "quiet")
        overview = row((self.summary, 1), self._pull_all)
        self.set_body(column(top, overview, (self.view, 1)), scrolls=False)
        self._confirm_button = self.offer("Write back", self._settle)
        context.store.changed.connect(self._campaign_changed)
        self._settling = False
        self._compare()

    def _campaign_changed(self) -> None:
        if self.isVisible() and not self._settling:  # play can go on behind the sheet
            self._compare()

    def _compare(self) -> None:
        self._write_back, self._sides = None, {}
        self._list("Comparing…")
        in_background(self, partial(WriteBack, self._context.store.file, self._folder), self._show)

    def _show(self, comparing: Future[WriteBack]) -> None:
        try:
            self._write_back = comparing.result()
        except UserError as error:
            self._list(str(error))
        else:
            self._sides = dict.fromkeys(self._write_back.undisputed, _Side.OURS)
            self.complain("")
            self._list()

    @property
    def _proposals(self) -> list[Proposal]:
        return self._write_back.proposals if self._write_back else []

    def _those(self, side: _Side) -> set[Proposal]:
        return {each for each, chosen in self._sides.items() if chosen is side}

    def _from_the_files(self) -> list[Proposal]:
        return [each for each in self._proposals if each.difference.changed is Changed.THERE]

    def _choose(self, proposal: Proposal, side: _Side) -> None:
        """Choosing a side again leaves the difference open."""
        if self._sides.pop(proposal, None) is not side:
            self._sides[proposal] = side
        self._list()

    def _choose_all_theirs(self) -> None:
        self._sides |= dict.fromkeys(self._from_the_files(), _Side.THEIRS)
        self._list()

    def _list(self, message: str = "") -> None:
        self.view.show_cards([self._card(e) for e in sorted(self._proposals, key=_rank)[:_SHOWN]])
        self.summary.setText(message or self._summary())
        self._pull_all.setVisible(len(self._from_the_files()) > 1)
        self._confirm_button.setEnabled(self._write_back is not None)

    def _summary(self) -> str:
        if not self._proposals:
            return "The folder and the campaign agree. No file will be touched."
        writing = [each for each in self._those(_Side.OURS) if each.writes]
        files = counted(len({each.page for each in writing}), "file")
        pulls, left = len(self._those(_Side.THEIRS)), len(self._proposals) - len(self._sides)
        sentences = (
            f"{counted(len(writing), 'change')} to write, in {files}." if writing else "",
            f"{pulls} to pull in." if pulls else "",
            f"{left} left open." if left else "",
            f"The first {_SHOWN} are shown." if len(self._proposals) > _SHOWN else "",
        )
        return " ".join(filter(None, sentences)) or "No file will be touched."

    def _card(self, proposal: Proposal) -> RowCard:
        title, changed = proposal.difference.title, proposal.difference.changed
        offered = {_Side.OURS: proposal.can_keep_ours, _Side.THEIRS: proposal.can_pull}
        chips = []
        for side in filter(offered.get, _Side):
            text = "Write" if side is _Side.OURS and changed is Changed.HERE else side.value
            chosen = self._sides.get(proposal) is side
            click = partial(self._choose, proposal, side)
            dot = "●" if chosen else "○"  # of one width, so that no chip moves under the cursor
            chips.append(Chip(f"{dot} {text}", click, chosen=chosen, name=f"{text} {title}"))
        return RowCard(
            proposal,
            title,
            proposal.detail,
            chips=tuple(chips),
            badge=_BADGES.get(changed, _BY_HAND if proposal.obstacle else None),
            tip=str(proposal),
        )

    def _settle(self) -> None:
        if self._write_back is None:
            raise UserError("There is no comparison to act on yet.")
        pulled = self._those(_Side.THEIRS)
        self._settling = True
        try:
            written = self._write_back.write(self._those(_Side.OURS), adopt=True)
            self._write_back.pull(pulled, self._context.store.apply_or_raise)
        finally:
            self._settling = False
        wrote = f"Wrote {listed(written)}." if written else "No file was touched."
        pulls = f" Pulled in {counted(len(pulled), 'change')}." if pulled else ""
        self._context.footer.say(wrote + pulls)


def _rank(proposal: Proposal) -> tuple[int, bool]:
    """Sorts differences that need the GM's decision first."""
    return list(Changed).index(proposal.difference.changed), not proposal.obstacle
