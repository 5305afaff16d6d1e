"""Edits the campaign's ruleset, in a form or as text, beside a preview."""

from functools import partial

from pydantic import ValidationError
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QStackedWidget, QWidget

from tracker.engine.command import Applied
from tracker.errors import RuleError, UserError, refusal_text
from tracker.games.custom import BLANK, SHIPPED
from tracker.games.custom.commands.changing_rules import ChangeRules
from tracker.games.custom.formats.outline import FormPlace, Outline, outline_of, place_in_form
from tracker.games.custom.formats.outline_writing import keyed, with_outline
from tracker.games.custom.formats.ruleset_file import file_text
from tracker.games.custom.model.campaign import CustomCampaign, shipped_text
from tracker.games.custom.model.ruleset.reading import RulesetError, read_ruleset
from tracker.storage.atomic_writing import attempting, write_atomically
from ui import theme
from ui.context.drawer import Sheet
from ui.context.file_dialogs import file_to_read, file_to_write
from ui.context.game_context import GameContext
from ui.games.custom.editors.rules_preview import RulesPreview
from ui.games.custom.editors.rules_text import RulesText
from ui.widgets.actions import Action, Items, menu_button
from ui.widgets.growing_rows import watch
from ui.widgets.labels import button, label
from ui.widgets.layouts import column, holding, row, scrolling
from ui.widgets.panes import Pane, Panes
from ui.widgets.value_form import ValueForm

_PAUSE_MS = 250
_ADVICE = (
    "Dice can use any figure or counter by name: d20 + Agility for the roller's own, "
    "and target.Defence for the target's. "
    "Slots, triggers and rolls with several outcomes are written in the text."
)


class RulesSheet(Sheet):
    preferred_width = 1100

    def __init__(self, context: GameContext[CustomCampaign]) -> None:
        super().__init__("The rules")
        self._context = context
        self.text, self.preview = RulesText(context.store.now.ruleset), RulesPreview()
        self._form: ValueForm | None = None
        self._form_text = ""
        """The text from which the form was made, and to which its edits are applied."""
        self._line: int | None = None
        self._place: FormPlace | None = None
        """Where the mistake is, if the form is showing and has a field for it."""
        self._pages = QStackedWidget()
        self._pages.addWidget(self.text)
        self._tabs = (
            button("Form", self._show_form, "quiet"),
            button("Text", self._show_text, "quiet"),
        )
        for tab in self._tabs:
            tab.setCheckable(True)
        self.mistake = label(role="refusal", wrap=True)
        self._go = button("Show me", self._go_to_mistake, "quiet")
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.check)
        self.text.textChanged.connect(self._pause.start)
        tools = row(
            *self._tabs,
            None,
            menu_button("Start from", self._starts, "quiet"),
            button("Export…", partial(self.attempt, self._export, close=False), "quiet"),
        )
        editing = column(tools, (self._pages, 1), row((self.mistake, 1), self._go))
        panes = (
            Pane("Rules", holding(editing), 490, share=7),
            Pane("Preview", scrolling(column(self.preview)), 240, share=3),
        )
        self.set_body(column(Panes(panes, gap=16, low=True)), scrolls=False)
        self._show_form()
        self.keep_edits("Use these rules", self._save)

    def check(self) -> None:
        """Shows the first mistake, or else what the rules would do."""
        self._pause.stop()
        mistake, self._line, self._place = "", None, None
        try:
            read_ruleset(text := self._written())
            applied = self._context.store.timeline.preview(ChangeRules(text))
            assert isinstance(applied, Applied)
            self.preview.show_rules(applied)
        except RulesetError as error:
            self._line, self._place = error.line, self._in_form(error)
            mistake = f"{self._place.title}: {error.reason}" if self._place else str(error)
        except (UserError, ValidationError) as error:
            mistake = refusal_text(error)
        if self.mistake.text() and not mistake:
            self.complain("")  # it was about the mistake that has just been mended
        self.mistake.setText(mistake)
        self.mistake.setVisible(bool(mistake))
        self._go.setVisible(bool(self._place or self._line))
        self.text.mark_line(self._line)

    def _in_form(self, error: RulesetError) -> FormPlace | None:
        if not self._form:
            return None
        return place_in_form(keyed(read_ruleset(self._form_text), self._form.value()), error.place)

    def _written(self) -> str:
        if self._form:
            self.text.replace_text(with_outline(self._form_text, self._form.value()))
        return self.text.text()

    def _show_form(self) -> None:
        self.check()
        if not self._form and self.mistake.text():
            self.complain("The form opens once the text has no mistake.")
        elif not self._form:
            self._open_form()
        self._mark_tabs()

    def _open_form(self) -> None:
        self._form_text = self.text.text()
        self._form = ValueForm(Outline, outline_of(read_ruleset(self._form_text)))
        note = label(_ADVICE, "muted", theme.SMALL, wrap=True)
        page = scrolling(column(self._form, note, None, margins=(0, 0, 6, 0)))
        self._pages.addWidget(page)
        self._turn_to(page)
        watch(self._form, self._pause.start)

    def _show_text(self) -> None:
        self.check()  # which writes the form's last edit into the text
        self._close_form()
        if self._place:
            self.check()  # the mistake is now named by its line

    def _close_form(self) -> None:
        page, self._form = self._pages.currentWidget(), None
        self._turn_to(self.text)
        if page and page is not self.text:
            self._pages.removeWidget(page)
            page.deleteLater()

    def _turn_to(self, page: QWidget) -> None:
        self._pages.setCurrentWidget(page)
        self.setFocusProxy(self._form or self.text)
        self._mark_tabs()

    def _mark_tabs(self) -> None:
        form, text = self._tabs
        form.setChecked(self._form is not None)
        text.setChecked(self._form is None)

    def leave(self) -> bool:
        self.check()  # an edit in the form counts once it is in the text
        return super().leave()

    def _go_to_mistake(self) -> None:
        self.check()
        if self._form and self._place:
            self._form.go_to(self._place.path)
        elif self._line:
            self._show_text()
            self.text.go_to_line(self._line)

    def _starts(self) -> Items:
        titles = {BLANK: "A bare game", **SHIPPED}
        shipped = (
            Action(title, partial(self._start, shipped_text(k))) for k, title in titles.items()
        )
        return [*shipped, None, Action("A file…", partial(self.attempt, self._open, close=False))]

    def _start(self, text: str) -> None:
        in_form = self._form is not None
        self._close_form()
        self.text.replace_text(text)
        if in_form:
            self._show_form()
        else:
            self.check()

    def _open(self) -> None:
        if path := file_to_read(self, "Open a ruleset", "Rulesets", [".toml"]):
            self._start(file_text(path))

    def _export(self) -> None:
        name = read_ruleset(text := self._written()).name
        if path := file_to_write(self, "Export the ruleset", name, "toml"):
            with attempting(f"write {path}"):
                write_atomically(path, text.encode())
            self._context.footer.say(f"Wrote {path}")

    def _save(self) -> None:
        self.check()
        if self.mistake.text():
            raise RuleError(
                "Mend the mistake first, or press Discard to keep the rules as they were."
            )
        self._context.store.apply_or_raise(ChangeRules(self.text.text()))
