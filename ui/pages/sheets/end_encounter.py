"""Ends the encounter, and writes down its aftermath."""

from collections import Counter
from functools import partial

from tracker.commands.encounters import EndEncounter
from tracker.engine.arrivals import wounds_kept
from tracker.errors import RuleError
from tracker.model.creature import StatBlock
from tracker.model.encounter import Ending, Fate
from tracker.model.value import find
from ui.context.drawer import Sheet
from ui.context.game_context import AnyContext
from ui.widgets.actions import Action, Items, Submenu, menu_button
from ui.widgets.inputs import Choice, Paragraphs, labelled
from ui.widgets.labels import ElidedLabel, heading, label
from ui.widgets.layouts import column, row


class EndSheet(Sheet):
    def __init__(self, context: AnyContext, drafts: dict[int, str]) -> None:
        """`drafts` holds the consequences typed so far, by encounter, and outlives the sheet."""
        super().__init__("End the encounter")
        self._store = context.store
        self._encounter = encounter = context.store.now.running
        likely = encounter.evident_ending or Ending.OBJECTIVE
        first = [likely] if encounter.evident_ending else []
        endings = {each.phrase: each for each in (*first, *Ending)}
        self.ending = Choice("How it ended", endings, likely)
        self._drafts, draft = drafts, drafts.get(encounter.id, "")
        self.consequences = Paragraphs("Consequences", draft, 4, "What follows from it?")
        self._kept = label(role="muted", wrap=True)
        self.fates: dict[int, Choice[Fate | None]] = {}
        fates = column(gap=4)
        for combatant in encounter.combatants:
            unsaid = _as_it_lies(combatant.block)
            options: dict[str, Fate | None] = {unsaid: None, **{f.title(): f for f in Fate}}
            fate = Fate.RETREATED if encounter.has_fled(combatant) else combatant.fate
            choice = Choice(f"Fate of {encounter.label(combatant)}", options, fate)
            choice.setFixedWidth(180)
            choice.currentIndexChanged.connect(self._show_what_is_kept)
            name = ElidedLabel()
            name.setText(f"{encounter.label(combatant)} ({combatant.block.wounds})")
            fates.addLayout(row((name, 1), choice))
            self.fates[combatant.id] = choice
        several = menu_button("Set several", self._several, "quiet")
        several.setEnabled(len(encounter.combatants) > 1)
        # The fates come last, since a dozen of them fill the sheet.
        parts = (
            *map(labelled, (self.ending, self.consequences)),
            row(heading("Fates"), None, several),
        )
        self.set_body(column(*parts, fates, self._kept, None, gap=12))
        self.offer("End encounter", self._end)
        self.setFocusProxy(self.ending)
        self._show_what_is_kept()
        self._store.changed.connect(self._follow_play)
        self.closed.connect(self._keep_draft)

    def _keep_draft(self) -> None:
        self._drafts[self._encounter.id] = self.consequences.text()

    def _several(self) -> Items:
        everyone = self._encounter.combatants
        kinds = Counter(each.block.name for each in everyone)
        groups = {
            "All": everyone,
            "The defeated": [each for each in everyone if each.block.defeated],
            "Those still standing": [each for each in everyone if each.standing],
        } | {
            f"Every {name}": [each for each in everyone if each.block.name == name]
            for name, count in kinds.items()
            if count > 1
        }

        def choose(ids: list[int], fate: Fate) -> None:
            for each in ids:
                self.fates[each].choose(fate)

        return [
            Submenu(title, [Action(f.title(), partial(choose, ids, f)) for f in Fate])
            for title, group in groups.items()
            if (ids := [each.id for each in group])
        ]

    def _follow_play(self) -> None:
        """Shows fates that were set at the table while the sheet was open."""
        for now in self._store.now.combatants:
            if (was := find(self._encounter.combatants, now.id)) and was != now:
                self._encounter = self._encounter.with_combatant(now)
                if now.fate != was.fate:
                    self.fates[now.id].choose(now.fate)
        self._show_what_is_kept()

    def _show_what_is_kept(self) -> None:
        leaving = [
            each.but(fate=self.fates[each.id].value()) for each in self._encounter.combatants
        ]
        _, kept = wounds_kept(self._store.now, leaving)
        self._kept.setText("\n".join(["The party's state and the pools carry over.", *kept]))

    def _end(self) -> None:
        running = self._store.now.running
        if running.id != self._encounter.id:
            raise RuleError("Another encounter has begun since this was opened.")
        # Play may have gone on behind the sheet, so only what was changed here is sent.
        was = {each.id: each.fate for each in self._encounter.combatants}
        present = (each.id for each in running.combatants if each.id in was)
        fates = tuple(
            (i, self.fates[i].value()) for i in present if self.fates[i].value() != was[i]
        )
        self._store.apply_or_raise(
            EndEncounter(self.ending.value(), fates, self.consequences.text())
        )


def _as_it_lies(block: StatBlock) -> str:
    if block.dead:
        return "Dead of its wounds"
    return "Defeated, and alive" if block.defeated else "Still standing"
