"""A log entry's menu. Each item begins a quick line, which previews the correction."""

from functools import partial

from tracker.engine.corrections import Correction
from tracker.errors import RuleError
from tracker.model.receipt import LogEntry, struck_ids
from ui.context.game_context import AnyContext
from ui.widgets.actions import Action, Items


def entry_actions(context: AnyContext, entry: LogEntry) -> Items:
    log = context.store.timeline.log
    newest = len(log) - log.index(entry)
    correcting = f"correct {newest} "
    dice = Action("Correct the dice…", partial(_begin_line, context, correcting))
    strike = partial(_begin_line, context, f"strike {newest}")
    return [
        *([dice] if _would_work(context, correcting) else []),
        Action("Strike out…", strike, enabled=entry.id not in struck_ids(log)),
    ]


def _would_work(context: AnyContext, line: str) -> bool:
    store = context.store
    try:
        request = store.game.grammar.parse(store.now, line)
        return isinstance(request, Correction) and bool(store.timeline.preview(request))
    except RuleError:
        return False


def _begin_line(context: AnyContext, text: str) -> None:
    context.footer.open_line()
    context.footer.line.setText(text)
