"""The settings for a TV that lies flat under miniatures. Each takes effect at once."""

from tracker.commands.map_view import SetTrueScale
from tracker.model.true_scale import TrueScale
from ui.context.drawer import Sheet
from ui.context.game_context import AnyContext
from ui.widgets.labels import label
from ui.widgets.layouts import column
from ui.widgets.value_form import ValueForm

_ADVICE = (
    "For a TV laid flat under miniatures. Give its diagonal, then hold a real ruler against the "
    "one on the screen. If the screen's inches are too long, raise the diagonal."
)


class TrueScaleSheet(Sheet):
    preferred_width = 380

    def __init__(self, context: AnyContext) -> None:
        super().__init__("True scale")
        store = context.store

        def change(key: str, value: object) -> None:
            store.try_apply(SetTrueScale(store.now.true_scale.but(**{key: value})))

        form = ValueForm(TrueScale, store.now.true_scale, stacked=True)
        form.report_edits(change)
        self.set_body(column(label(_ADVICE, "muted", wrap=True), form, None, gap=14))
