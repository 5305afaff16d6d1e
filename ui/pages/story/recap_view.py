"""Shows and edits the chosen evening's recaps for the players and for the GM."""

from PySide6.QtWidgets import QWidget

from tracker.commands.story import EditRecap, ShowRecap
from tracker.model.story import Audience, Recap
from ui.context.game_context import AnyContext
from ui.keymap import ActionId
from ui.pages.saved_text import SavedText
from ui.pages.story.log_loader import LogLoader
from ui.widgets.labels import button, heading, label, set_role
from ui.widgets.layouts import column, row

_ADVICE = "Scenes, fights and fates are drafted here as you play. Or write your own."


class _Version(QWidget):
    def __init__(
        self, context: AnyContext, log_loader: LogLoader, audience: Audience, *tools: QWidget
    ) -> None:
        super().__init__()
        self._store, self._log_loader, self._audience = context.store, log_loader, audience
        self._evening = log_loader.chosen.number
        self._draft = ""
        """The draft as it stood when the text was last shown."""
        self.text = SavedText(self._store, self._rewording, f"Recap for the {audience}", _ADVICE)
        self._redraft = button(
            "Draft again", self._draft_again, "quiet", "Undo brings your wording back"
        )
        self._redraft.setAccessibleName(f"Draft again for the {audience}")
        top = row(heading(f"For the {audience}"), None, self._redraft, *tools)
        self.setLayout(column(top, (self.text, 1), gap=5))

    def refresh(self) -> None:
        turning = self._evening != self._log_loader.chosen.number
        if turning:
            self.text.clearFocus()  # so that the edit is saved to the evening it belongs to
        recap = self._log_loader.recap(self._audience)
        self._evening = recap.evening
        if turning:
            self.text.load(recap.text)
        if not self.text.unsaved:
            self.text.follow(recap.text)
            self._draft = self._log_loader.draft(self._audience)
        self._redraft.setVisible(self._log_loader.is_edited(self._audience))

    def _rewording(self, text: str) -> EditRecap:
        text = text.strip()
        draft = self._draft if text else None
        return EditRecap(
            Recap(evening=self._evening, audience=self._audience, text=text, draft=draft)
        )

    def _draft_again(self) -> None:
        self.text.clearFocus()
        self.text.load("")
        self._store.try_apply(self._rewording(""))


class RecapView(QWidget):
    def __init__(self, context: AnyContext, log_loader: LogLoader) -> None:
        super().__init__()
        self._store, self._log_loader = context.store, log_loader
        self._show = button(
            "", self._toggle_display, hint=f"{ActionId.DISPLAY.key} opens the players' display"
        )
        self._problem = label(role="refusal", wrap=True)
        self.players = _Version(context, log_loader, Audience.PLAYERS, self._show)
        self.gm = _Version(context, log_loader, Audience.GM)
        versions = (self.players, 1), (self.gm, 1)
        self.setLayout(column(self._problem, *versions, gap=10, margins=(0, 0, 8, 8)))

    def refresh(self) -> None:
        self.players.refresh()
        self.gm.refresh()
        self.players.text.saves_while_typing = not self._is_shown  # or the players would read along
        self._show.setText("Take it down" if self._is_shown else "Show on the display")
        set_role(self._show, "" if self._is_shown else "primary")
        self._problem.setText(self._log_loader.chosen.problem)
        self._problem.setVisible(bool(self._log_loader.chosen.problem))

    @property
    def _is_shown(self) -> bool:
        shown = self._store.now.story.on_display
        return shown is not None and shown.evening == self._log_loader.chosen.number

    def _toggle_display(self) -> None:
        self.players.text.clearFocus()
        self._store.try_apply(
            ShowRecap(None if self._is_shown else self._log_loader.recap(Audience.PLAYERS))
        )
