"""One of the campaign's groups of settings. Each change takes effect at once, and can be undone."""

from tracker.commands.campaign import Configure
from ui.context.drawer import Sheet
from ui.context.game_context import AnyContext
from ui.widgets.labels import label
from ui.widgets.layouts import column
from ui.widgets.settings_form import SettingsForm


class SettingsSheet(Sheet):
    def __init__(self, context: AnyContext, title: str, part: str, remark: str) -> None:
        super().__init__(title)
        store = context.store
        form = SettingsForm(
            lambda: getattr(store.now, part), lambda value: store.try_apply(Configure(part, value))
        )
        self.body = column(label(remark, "muted", wrap=True), form, None, gap=14)
        self.set_body(self.body)


def house_rules(context: AnyContext) -> None:
    remark = "Where the published rules are silent, the default is our ruling."
    context.drawer.open(SettingsSheet(context, "House rules", "house_rules", remark))
