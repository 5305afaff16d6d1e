"""One of the campaign's groups of settings. Each change takes effect at once, and can be undone."""

from tracker.core.commands.campaign import Configure
from ui.shell.desk import AnyDesk
from ui.shell.drawer import Sheet
from ui.widgets.layouts import column
from ui.widgets.plain import label
from ui.widgets.settings_form import SettingsForm


class SettingsSheet(Sheet):
    def __init__(self, desk: AnyDesk, title: str, part: str, remark: str) -> None:
        super().__init__(title)
        store = desk.store
        form = SettingsForm(
            lambda: getattr(store.now, part), lambda value: store.run(Configure(part, value))
        )
        self.body = column(label(remark, "muted", wrap=True), form, None, gap=14)
        self.set_body(self.body)


def house_rules(desk: AnyDesk) -> None:
    remark = "Where the published rules are silent, the default is our ruling."
    desk.drawer.open(SettingsSheet(desk, "House rules", "house_rules", remark))
