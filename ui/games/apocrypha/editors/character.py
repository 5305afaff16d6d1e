"""Makes or edits a character. A name and three keywords are enough."""

from itertools import pairwise

from PySide6.QtWidgets import QWidget

from tracker.commands.party import SaveCharacter
from tracker.errors import RuleError
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign
from tracker.games.apocrypha.model.character import STARTING_MODIFIERS, Character, Keyword
from ui.context.drawer import Sheet
from ui.context.game_context import GameContext
from ui.widgets.growing_rows import Rows
from ui.widgets.inputs import Number, Paragraphs, Signed, labelled
from ui.widgets.labels import button, heading
from ui.widgets.layouts import column, holding, row
from ui.widgets.line_input import LineInput

_QUESTIONS = "What can you do?", "What have you survived?", "What drives you?"


class KeywordRow(QWidget):
    def __init__(self, keyword: Keyword | None, modifier: int = 1, prompt: str = "Keyword") -> None:
        super().__init__()
        self._original = keyword
        self.name = LineInput("Keyword", keyword.name if keyword else "", prompt)
        self.modifier = Signed("Modifier", keyword.modifier if keyword else modifier, -99, 99)
        self._notes = {
            field: Paragraphs(title, getattr(keyword, field, ""), lines=2)
            for field, title in (
                ("applies", "Applies when"),
                ("excludes", "Does not apply"),
                ("origin", "Origin"),
            )
        }
        scope = holding(column(*map(labelled, self._notes.values()), gap=4, margins=(14, 0, 0, 6)))
        scope.hide()
        more = button("Scope", role="quiet", hint="When it applies, and where it comes from")
        more.setCheckable(True)
        more.toggled.connect(scope.setVisible)
        self.setLayout(column(row((self.name, 1), self.modifier, more, gap=4), scope, gap=4))
        self.setFocusProxy(self.name)

    def keyword(self, current: Character | None) -> Keyword:
        """Takes its marks from `current`, since play goes on while the sheet is open."""
        was = self._original.name if self._original else None
        live = next((k for k in current.keywords if k.name == was), None) if current else None
        notes = {field: box.text() for field, box in self._notes.items()}
        keyword = live or Keyword(name=self.name.text(), modifier=0)
        return keyword.but(name=self.name.text(), modifier=self.modifier.value(), **notes)


class CharacterEditor(Sheet):
    def __init__(
        self, context: GameContext[ApocryphaCampaign], character: Character | None
    ) -> None:
        super().__init__(f"Edit {character.name}" if character else "New character")
        self._store, self._character = context.store, character
        self.name = LineInput("Name", character.name if character else "", "Who are you?")
        self._level = Number("Level", character.level if character else 1, 1, 999)
        self._notes = Paragraphs("Notes", character.notes if character else "", lines=6)
        self.keywords = Rows("keyword", lambda: KeywordRow(None))
        for keyword in character.keywords if character else ():
            self.keywords.add(KeywordRow(keyword))
        for modifier, question in zip(
            STARTING_MODIFIERS, () if character else _QUESTIONS, strict=False
        ):
            self.keywords.add(KeywordRow(None, modifier, question))
        top = row((labelled(self.name), 1), labelled(self._level))
        self.set_body(
            column(top, heading("Keywords"), self.keywords, labelled(self._notes), None, gap=10)
        )
        self.keep_edits("Done" if character else "Add to the party", self._save)
        self.setFocusProxy(self.name)
        if not character:  # Tab runs through just what a new character needs
            needed = [self.name, *(each.name for each in self.keywords.rows)]
            for first, second in pairwise(needed):
                self.setTabOrder(first, second)

    def _save(self) -> None:
        if not self.name.text().strip():
            raise RuleError("A character needs a name.")
        current = self._store.now.character(self._character.id) if self._character else None
        keywords = [
            each.keyword(current) for each in self.keywords.rows if each.name.text().strip()
        ]
        character = (current or Character(name=self.name.text())).but(
            name=self.name.text(),
            level=self._level.value(),
            notes=self._notes.text(),
            keywords=keywords,
        )
        self._store.apply_or_raise(SaveCharacter(character))
