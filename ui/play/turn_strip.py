"""Who is acting, who has yet to, and who is done."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import partial

from PySide6.QtCore import QRectF

from tracker.engine.public_view import TurnState
from tracker.engine.turn_order import TurnEntry
from tracker.model.creature import Creature
from tracker.model.participant import Participant
from ui import theme
from ui.paint import parts
from ui.paint.parts import Chip
from ui.paint.short_labels import calling_name, head_noun
from ui.paint.sketch import Sketch
from ui.play.chip_line import all_fit, draw_chip_line

HEIGHT = 27
_MARKS = {TurnState.ACTING: "▸ ", TurnState.WAITING: "", TurnState.DONE: "✓ "}
_URGENCY = (TurnState.ACTING, TurnState.WAITING, TurnState.DONE)


def draw_turn_strip(
    sketch: Sketch,
    caption: str,
    entries: Sequence[tuple[TurnEntry, Participant[Creature]]],
    choose: Callable[[int], object],
    controls: Sequence[Chip],
) -> None:
    """Turns that do not fit go in a menu, finished ones first."""
    right = sketch.width - sum(each.width + 5 for each in controls)
    left = round(sketch.text(QRectF(0, 0, right / 2, HEIGHT), caption, theme.STRONG)) + 12
    line = QRectF(left, 0, right - left, HEIGHT)
    everyone = {who.id: who for _, who in entries}
    roomy = all_fit((_chip(entry, who, who.label, choose) for entry, who in entries), line.width())
    names = (
        {at: who.label for at, who in everyone.items()}
        if roomy
        else _short_names(everyone.values())
    )
    chips = [(_rank(e, who), _chip(e, who, names[who.id], choose)) for e, who in entries]
    if not all_fit((chip for _, chip in chips), line.width()):
        chips.sort(key=lambda each: each[0])
    draw_chip_line(sketch, line, [chip for _, chip in chips], "More turns")
    parts.chips(sketch, QRectF(right + 5, 0, sketch.width - right, HEIGHT), controls)


def _rank(entry: TurnEntry, who: Participant[Creature]) -> tuple[int, bool]:
    """Those in rooms yet to be found must not crowd out those who are fighting."""
    return _URGENCY.index(entry.turn), bool(who.combatant and who.combatant.unfound)


def _short_names(everyone: Collection[Participant[Creature]]) -> dict[int, str]:
    """Two who would then be called alike keep their whole names."""

    def short(who: Participant[Creature]) -> str:
        name = who.creature.name
        return (
            head_noun(name) + who.label.removeprefix(name) if who.combatant else calling_name(name)
        )

    names = {who.id: short(who) for who in everyone}
    uses = Counter(names.values())
    return {who.id: names[who.id] if uses[names[who.id]] == 1 else who.label for who in everyone}


def _chip(
    entry: TurnEntry, who: Participant[Creature], name: str, choose: Callable[[int], object]
) -> Chip:
    state = [entry.turn.value, entry.note, "hidden from the players" if who.unseen else ""]
    return Chip(
        f"{_MARKS[entry.turn]}{name}" + (f" · {entry.note}" if entry.note else ""),
        partial(choose, entry.participant_id),
        dimmed=entry.turn is TurnState.DONE,
        chosen=entry.turn is TurnState.ACTING,
        tip=f"{who.label}: {', '.join(filter(None, state))}",
        name=f"Turn of {who.label}",
    )
