"""Edits the stat block of what stands on the table."""

from collections.abc import Sequence

from pydantic import ValidationError
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from tracker.core.commands.combatants import Rewrite
from tracker.core.value import find
from tracker.core.words import listed
from tracker.games.apocrypha.ability import Ability
from tracker.games.apocrypha.adversary import Adversary, Trait, unusual_for_tier
from tracker.games.apocrypha.campaign import ApocryphaCampaign, Foe
from ui import theme
from ui.games.apocrypha.editors.ability import TIERS, AbilityRow
from ui.shell.desk import Desk
from ui.shell.drawer import Sheet
from ui.widgets.fields import Choice, Line, Number, Paragraphs, Rows, Signed, check, labelled
from ui.widgets.layouts import column, row
from ui.widgets.plain import heading, label


class TraitRow(QWidget):
    def __init__(self, name: str = "", modifier: int = 1) -> None:
        super().__init__()
        self.name = Line("Keyword", name)
        self.modifier = Signed("Modifier", modifier, -99, 99)
        self.setLayout(row((self.name, 1), self.modifier, gap=4))
        self.setFocusProxy(self.name)


class AdversaryEditor(Sheet):
    def __init__(self, desk: Desk[ApocryphaCampaign], foes: Sequence[Foe]) -> None:
        self._original = block = foes[0].block.fresh()
        super().__init__(f"Edit {block.name}")
        self._store, self._ids = desk.store, tuple(each.id for each in foes)
        self.name = Line("Name", block.name)
        self.public_name = Line("Public name", block.public_name, "The same")
        self._tier = Choice("Tier", TIERS, block.tier)
        self.difficulty = Number("Difficulty", block.difficulty, 1, 999)
        self._threshold = Number("Threshold", block.threshold, 1, 999)
        self._description = Paragraphs("Description", block.description, lines=2)
        self._notes = Paragraphs("Notes", block.notes, lines=5)
        self.keywords = Rows("keyword", TraitRow)
        self.abilities = Rows("ability", lambda: AbilityRow(Ability(cost=1)))
        for keyword in block.keywords:
            self.keywords.add(TraitRow(keyword.name, keyword.modifier))
        for ability in block.abilities:
            self.abilities.add(AbilityRow(ability))
        self.hints = label(role="prompt", style=theme.SMALL, wrap=True)
        self._in_library = check("Change the library's block too", checked=not block.keywords)
        self._in_library.setEnabled(find(desk.store.now.library, block.id) is not None)
        numbers = row(
            *((labelled(each), 1) for each in (self._tier, self.difficulty, self._threshold))
        )
        body = column(
            row((labelled(self.name), 1), (labelled(self.public_name), 1)),
            numbers,
            labelled(self._description),
            heading("Keywords"),
            self.keywords,
            heading("Fear abilities"),
            self.abilities,
            labelled(self._notes),
            None,
        )
        self.set_body(body)
        self.set_footnote(column(self.hints, self._in_library))
        self.offer("Save", self._save)
        self.setFocusProxy(self.name)
        self._tier.currentIndexChanged.connect(self._give_hints)
        for rows in self.keywords, self.abilities:
            rows.changed.connect(self._watch_fields)
        self._watch_fields()

    def _block(self) -> Adversary:
        named = [each for each in self.keywords.rows if each.name.text().strip()]
        abilities = [each.ability() for each in self.abilities.rows]
        return self._original.but(
            name=self.name.text(),
            public_name=self.public_name.text(),
            tier=self._tier.value(),
            difficulty=self.difficulty.value(),
            threshold=self._threshold.value(),
            description=self._description.text(),
            notes=self._notes.text(),
            keywords=[Trait(name=e.name.text(), modifier=e.modifier.value()) for e in named],
            abilities=[each for each in abilities if each.name or each.text or each.effects],
        )

    def _watch_fields(self) -> None:
        for line in self.findChildren(QLineEdit):  # a spin box holds one too
            line.textChanged.connect(self._give_hints, Qt.ConnectionType.UniqueConnection)
        self._give_hints()

    def _give_hints(self) -> None:
        try:
            block = self._block()
        except ValidationError:
            return  # half typed; Save names the fault if it stays
        hints = []
        if unusual := unusual_for_tier(block):
            hints.append(f"A {block.tier} adversary usually has {listed(unusual)}.")
        if self._original.keywords and block.keywords != self._original.keywords:
            hints.append("Keywords are meant to stay fixed once an adversary has appeared.")
        self.hints.setText(" ".join(hints))

    def _save(self) -> None:
        self._store.do(Rewrite(self._ids, self._block(), self._in_library.isChecked()))
