"""One of the campaign's groups of settings. Each change takes effect at once, and can be undone."""

from tracker.commands.campaign import Configure
from ui.context.drawer import Sheet
from ui.context.game_context import AnyContext
from ui.widgets.labels import label
from ui.widgets.layouts import column
from ui.widgets.value_form import ValueForm


class SettingsSheet(Sheet):
    def __init__(self, context: AnyContext, title: str, part: str, remark: str) -> None:
        super().__init__(title)
        store = context.store

        def change(key: str, value: object) -> None:
            store.try_apply(Configure(part, getattr(store.now, part).but(**{key: value})))

        settings = getattr(store.now, part)
        form = ValueForm(type(settings), settings, stacked=True)
        form.report_edits(change)
        self.body = column(label(remark, "muted", wrap=True), form, None, gap=14)
        self.set_body(self.body)


def house_rules(context: AnyContext) -> None:
    remark = "Where the published rules are silent, the default is our ruling."
    context.drawer.open(SettingsSheet(context, "House rules", "house_rules", remark))
