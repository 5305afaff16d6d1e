"""The form for an adversary. A name and a tier fill in the rest."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tracker.games.apocrypha.model.ability import Ability
from tracker.games.apocrypha.model.stat_block import Adversary, Trait, unusual_for_tier
from tracker.games.apocrypha.model.tiers import GUIDES, Tier
from tracker.words import listed
from ui.games.apocrypha.editors.ability import TIERS, AbilityRow
from ui.games.apocrypha.editors.keyword_input import KeywordLine, KeywordRows
from ui.widgets.growing_rows import Rows, watch
from ui.widgets.inputs import Choice, Number, Paragraphs, labelled
from ui.widgets.labels import heading
from ui.widgets.layouts import column, row
from ui.widgets.line_input import LineInput

_UNNAMED = "Unnamed"


class TraitRow(KeywordLine):
    def __init__(self, name: str = "", modifier: int = 1) -> None:
        super().__init__(name, modifier)
        self.setLayout(row((self.name, 1), self.modifier, gap=4))

    def trait(self) -> Trait:
        name, modifier = self.name.value()
        return Trait(name=name, modifier=modifier)


class AdversaryForm(QWidget):
    changed = Signal()

    def __init__(self, existing: Adversary | None) -> None:
        super().__init__()
        self.widget = self
        self._original = block = existing or Adversary.of_tier(_UNNAMED, Tier.STANDARD)
        self._guide = GUIDES[block.tier]
        self.name = LineInput("Name", existing.name if existing else "")
        self._public_name = LineInput("Public name", block.public_name, "The same")
        self._tier = Choice("Tier", TIERS, block.tier)
        self._difficulty = Number("Difficulty", block.difficulty, 1, 999)
        self._threshold = Number("Threshold", block.threshold, 1, 999)
        self._description = Paragraphs("Description", block.description)
        self._notes = Paragraphs("Notes", block.notes, lines=5)
        self.keywords = KeywordRows(TraitRow, enter_goes_on=True)
        self.abilities = Rows("ability", lambda: AbilityRow(Ability(cost=1)))
        for keyword in block.keywords:
            self.keywords.add(TraitRow(keyword.name, keyword.modifier))
        for modifier in () if block.keywords else (2, 2, 1):
            self.keywords.add(TraitRow("", modifier))
        for ability in block.abilities:
            self.abilities.add(AbilityRow(ability))
        numbers = self._tier, self._difficulty, self._threshold
        body = column(
            row((labelled(self.name), 1), (labelled(self._public_name), 1)),
            row(*((labelled(each), 1) for each in numbers)),
            heading("Keywords"),
            self.keywords,
            heading("Fear abilities"),
            self.abilities,
            labelled(self._description),
            labelled(self._notes),
        )
        self.setLayout(body)
        self.setFocusProxy(self.name)
        self._tier.currentIndexChanged.connect(self._follow_tier)
        watch(self, self.changed.emit)

    def stat_block(self) -> Adversary:
        abilities = [each.ability() for each in self.abilities.rows]
        return self._original.but(
            name=self.name.text(),
            public_name=self._public_name.text(),
            tier=self._tier.value(),
            difficulty=self._difficulty.value(),
            threshold=self._threshold.value(),
            description=self._description.text(),
            notes=self._notes.text(),
            keywords=[each.trait() for each in self.keywords.filled()],
            abilities=[each for each in abilities if each.name or each.text or each.effects],
        )

    def hints(self, in_play: bool) -> str:
        block, hints = self.stat_block(), []
        if unusual := unusual_for_tier(block):
            hints.append(f"A {block.tier} adversary usually has {listed(unusual)}.")
        if in_play and self._original.keywords and block.keywords != self._original.keywords:
            hints.append("Keywords are meant to stay fixed once an adversary has appeared.")
        return " ".join(hints)

    def _follow_tier(self) -> None:
        """Numbers that the GM has not touched follow the tier."""
        was, self._guide = self._guide, GUIDES[self._tier.value()]
        if self._difficulty.value() == was.difficulty:
            self._difficulty.setValue(self._guide.difficulty)
        if self._threshold.value() == was.threshold:
            self._threshold.setValue(self._guide.threshold)
