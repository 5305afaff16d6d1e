"""The list of Fear abilities, where one item may run over several lines."""

from collections.abc import Sequence

from msgspec import Struct

from tracker.formats.markdown_inline import is_placeholder, labelled, unmarked
from tracker.formats.markdown_lines import MarkdownLine
from tracker.formats.typography import tidied
from tracker.games.apocrypha.formats.reading.effects import effects_in
from tracker.games.apocrypha.formats.reading.keywords import NOTHING
from tracker.games.apocrypha.formats.reading.phrases import without_cost
from tracker.games.apocrypha.formats.reading.remarks import Remarks, quoted
from tracker.games.apocrypha.formats.reading.roles import Entry, Role
from tracker.games.apocrypha.model.ability import Ability

GUESSED_COST = 1


class _Item(Struct):
    lines: list[MarkdownLine]
    has_cost: bool

    def runs_on_to(self, entry: Entry) -> bool:
        first, line = self.lines[0], entry.line
        if line.heading or (self.has_cost and entry.role is Role.ABILITY):
            return False
        if first.heading or (first.bullet and line.indent > first.indent + 1):
            return True
        if line.bullet or NOTHING.match(first.text):
            return False
        if first.bullet and not line.after_gap:
            return True
        if self.has_cost:
            return first.marked.startswith("**") and not (line.after_gap or _named([line])[0])
        joined = entry.role is Role.ABILITY or not line.after_gap
        return joined and not _named([line])[0]


def abilities_in(
    entries: Sequence[Entry], remarks: Remarks
) -> tuple[list[Ability], list[MarkdownLine]]:
    """The abilities, and the lines among them that are only prose."""
    abilities: list[Ability] = []
    prose: list[MarkdownLine] = []
    for item in _items(entries):
        first = item.lines[0]
        name, text, cost = _named(item.lines)
        if cost is None and NOTHING.match(first.text):
            continue
        if cost is None and not (first.bullet or first.heading or (name and text)):
            prose += item.lines
        elif is_placeholder(first.marked):
            cause = f"{quoted(name or text)} is a template's placeholder, and is left out."
            remarks.add(first.number, cause)
        else:
            if cost is None:
                cause = f"{quoted(name or text)} has no clear cost; guessed {GUESSED_COST} Fear."
                remarks.add(first.number, cause)
            ability = Ability(name=name, text=text, cost=GUESSED_COST if cost is None else cost)
            abilities.append(ability.but(effects=effects_in(tidied(text))))
    return abilities, prose


def _items(entries: Sequence[Entry]) -> list[_Item]:
    items: list[_Item] = []
    for entry in entries:
        if not (items and items[-1].runs_on_to(entry)):
            items.append(_Item([], has_cost=False))
        items[-1].lines.append(entry.line)
        items[-1].has_cost |= entry.role is Role.ABILITY
    return items


def _named(lines: list[MarkdownLine]) -> tuple[str, str, int | None]:
    """An item's name, text and cost."""
    whole = " ".join(line.marked for line in lines)
    if lines[0].heading:
        name, text = lines[0].text, unmarked(whole.removeprefix(lines[0].marked))
    else:
        name, text = labelled(whole)
    if name.lower().endswith("cost") and text[:1].isdigit():  # the colon was the cost's own
        name, text = "", unmarked(whole)
    name, cost_by_name = without_cost(name)
    text, cost = without_cost(text)
    return name, " ".join(text.split()), cost_by_name if cost is None else cost
