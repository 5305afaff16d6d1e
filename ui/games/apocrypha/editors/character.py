"""Makes or edits a character. A name and three keywords are enough."""

from PySide6.QtWidgets import QWidget

from tracker.errors import RuleError
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign
from tracker.games.apocrypha.model.character import STARTING_MODIFIERS, Character, Keyword
from tracker.model.merging import merged
from ui.context.game_context import GameContext
from ui.context.game_editors import SHEET_NOTES
from ui.games.apocrypha.editors.keyword_input import KeywordLine, KeywordRows
from ui.play import editors
from ui.widgets.inputs import Number, Paragraphs, labelled
from ui.widgets.labels import button, heading
from ui.widgets.layouts import column, holding, row
from ui.widgets.line_input import LineInput

_QUESTIONS = "What can you do?", "What have you survived?", "What drives you?"


class KeywordRow(KeywordLine):
    def __init__(self, keyword: Keyword | None, modifier: int = 1, prompt: str = "Keyword") -> None:
        super().__init__(*((keyword.name, keyword.modifier) if keyword else ("", modifier)), prompt)
        self._original = keyword
        self._short_name = LineInput(
            "Short name", keyword.short_name if keyword else "", "For a crowded card"
        )
        self._notes = {
            "applies": Paragraphs("Applies when", keyword.applies if keyword else "", lines=2),
            "excludes": Paragraphs("Does not apply", keyword.excludes if keyword else "", lines=2),
            "origin": Paragraphs("Origin", keyword.origin if keyword else "", lines=2),
        }
        details = map(labelled, (*self._notes.values(), self._short_name))
        scope = holding(column(*details, gap=4, margins=(14, 0, 0, 6)))
        scope.hide()
        more = button("Scope", role="quiet", hint="When it applies, its origin and its short name")
        more.setCheckable(True)
        more.toggled.connect(scope.setVisible)
        self.setLayout(column(row((self.name, 1), self.modifier, more, gap=4), scope, gap=4))

    def keyword(self, current: Character | None) -> Keyword:
        """Takes what was not edited from `current`, since play goes on behind the sheet."""
        notes = {field: box.text() for field, box in self._notes.items()}
        name, modifier = self.name.value()
        blank = self._original or Keyword(name=name, modifier=0)
        edited = blank.but(
            name=name, modifier=modifier, short_name=self._short_name.text(), **notes
        )
        if not (current and self._original):
            return edited
        live = next((each for each in current.keywords if each.name == blank.name), blank)
        return merged(blank, edited, live)


class CharacterForm(QWidget):
    def __init__(self, character: Character | None) -> None:
        super().__init__()
        self._character = character
        self.name = LineInput("Name", character.name if character else "", "Who are you?")
        self._level = Number("Level", character.level if character else 1, 1, 999)
        self._notes = Paragraphs(SHEET_NOTES, character.notes if character else "", lines=4)
        self.keywords = KeywordRows(lambda: KeywordRow(None), enter_goes_on=True)
        for keyword in character.keywords if character else ():
            self.keywords.add(KeywordRow(keyword))
        for modifier, question in zip(
            STARTING_MODIFIERS, () if character else _QUESTIONS, strict=False
        ):
            self.keywords.add(KeywordRow(None, modifier, question))
        top = row((labelled(self.name), 1), labelled(self._level))
        self.setLayout(
            column(top, heading("Keywords"), self.keywords, labelled(self._notes), gap=10)
        )
        self.setFocusProxy(self.name)
        if not character:
            self.name.keeps_enter = True
            self.name.returnPressed.connect(self.keywords.go_to)

    def value(self) -> Character:
        if not self.name.text().strip():
            raise RuleError("A character needs a name.")
        return (self._character or Character(name=self.name.text())).but(
            name=self.name.text(),
            level=self._level.value(),
            notes=self._notes.text(),
            keywords=self.keywords_over(None),
        )

    def keywords_over(self, current: Character | None) -> list[Keyword]:
        return [each.keyword(current) for each in self.keywords.filled()]


class CharacterEditor(editors.CharacterEditor):
    def __init__(
        self, context: GameContext[ApocryphaCampaign], character: Character | None
    ) -> None:
        self._form = CharacterForm(character)
        super().__init__(context, self._form, character)

    def merged(self, opened: Character, edited: Character, current: Character) -> Character:
        """Keywords are matched by name, so that marks stay put when rows are added or removed."""
        character = merged(opened, edited.but(keywords=opened.keywords), current)
        if edited.keywords == opened.keywords:
            return character
        return character.but(keywords=self._form.keywords_over(current))
