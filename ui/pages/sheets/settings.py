"""One of the campaign's groups of settings. Each change takes effect at once, and can be undone."""

from tracker.commands.campaign import Configure
from tracker.model.value import Value
from ui.context.drawer import Sheet
from ui.context.game_context import AnyContext
from ui.widgets.labels import label
from ui.widgets.layouts import column
from ui.widgets.value_form import ValueForm


class SettingsSheet(Sheet):
    def __init__(self, context: AnyContext, title: str, part: str, remark: str) -> None:
        super().__init__(title)
        self._store, self._part = context.store, part
        self._shown = self._stored
        self._form = self._new_form()
        self.body = column(label(remark, "muted", wrap=True), self._form, None, gap=14)
        self.set_body(self.body)
        self._store.changed.connect(self._follow)

    @property
    def _stored(self) -> Value:
        settings: Value = dict(self._store.now)[self._part]
        return settings

    def _new_form(self) -> ValueForm:
        form = ValueForm(type(self._shown), self._shown, stacked=True)
        form.report_edits(self._change)
        return form

    def _change(self, key: str, value: object) -> None:
        self._shown = self._stored.but(**{key: value})
        self._store.try_apply(Configure(self._part, self._shown))

    def _follow(self) -> None:
        """After an undo, the form would claim that something is hidden which no longer is."""
        if self._shown != self._stored:
            self._shown, stale = self._stored, self._form
            if stale.isAncestorOf(self.focusWidget() or self):
                self.setFocus()
            self._form = self._new_form()
            self.body.replaceWidget(stale, self._form)
            stale.hide()
            stale.deleteLater()


def house_rules(context: AnyContext) -> None:
    remark = "Where the published rules are silent, the default is our ruling."
    context.drawer.open(SettingsSheet(context, "House rules", "house_rules", remark))
