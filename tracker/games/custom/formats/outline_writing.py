"""Puts the form's edits into a ruleset's text.

Only what was changed is written, so comments and everything else stay as they were.
"""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar

import tomlkit

from tracker.games.custom.formats.outline import (
    CounterRow,
    Harmed,
    Outline,
    Row,
    Table,
    is_plain_defeat,
    outline_of,
)
from tracker.games.custom.model.ruleset.checking import NOT_A_NAME, RESERVED
from tracker.games.custom.model.ruleset.reading import read_ruleset
from tracker.games.custom.model.ruleset.rolls import SIMPLE_NAMES
from tracker.games.custom.model.ruleset.ruleset import Ruleset
from tracker.words import words_of

RowT = TypeVar("RowT", bound=Row)

_OF_THE_TARGET = re.compile(r"\btarget(?:['’]s\s+|\.)", re.IGNORECASE)
_LITERAL = r"\"[^\"]*\"|'[^']*'|\[[^\]]*\]"


def with_outline(text: str, outline: Outline) -> str:
    """`text` is the ruleset that the outline was first made from."""
    rules, document = read_ruleset(text), tomlkit.parse(text)
    outline = keyed(rules, outline)
    rows = (*outline.counters, *outline.pools, *outline.numbers)
    labels = {key: each.label for key, each in (rules.fields | rules.counters).items()}
    labels |= {each.key: each.label for each in rows if each.key}
    before, after = (_with_keys_in_formulas(each, labels) for each in (outline_of(rules), outline))
    _write(lambda: document, {"name": before.name}, {"name": after.name})
    _write(lambda: document.setdefault("turns", tomlkit.table()), _turns(before), _turns(after))
    _write_rows(document, "counters", before.counters, after.counters)
    _write_rows(document, "counters", before.pools, after.pools)
    _write_rows(document, "fields", before.numbers, after.numbers)
    _write_rows(document, "conditions", before.conditions, after.conditions)
    _write_rows(document, "rolls", before.rolls, after.rolls)
    _write_harm(document, rules, _by_key(before.counters), _by_key(after.counters))
    return document.as_string()


def keyed(rules: Ruleset, outline: Outline) -> Outline:
    """Gives each new row a key, once it has a name."""
    names = {*rules.counters, *rules.fields, *rules.slots, *rules.conditions}
    names |= RESERVED | SIMPLE_NAMES
    for roll in rules.rolls.values():
        names |= {*roll.asks, *roll.dice, *roll.let}

    def each_keyed(rows: Iterable[RowT], taken: set[str]) -> list[RowT]:
        return [r if r.key or not r.label else r.but(key=_new_key(r.label, taken)) for r in rows]

    return outline.but(
        counters=each_keyed(outline.counters, names),
        pools=each_keyed(outline.pools, names),
        numbers=each_keyed(outline.numbers, names),
        conditions=each_keyed(outline.conditions, names),
        rolls=each_keyed(outline.rolls, set(rules.rolls)),
    )


def _new_key(label: str, taken: set[str]) -> str:
    stem = "_".join(word for word in words_of(label) if word.isascii())[:30].lstrip("0123456789_")
    stem = f"part_{stem}" if NOT_A_NAME.match(stem) else stem or "part"
    key = next(k for k in (stem, *(f"{stem}_{n}" for n in range(2, 999))) if k not in taken)
    taken.add(key)
    return key


def _with_keys_in_formulas(outline: Outline, labels: dict[str, str]) -> Outline:
    """The form shows no keys, so there `target's Armour class` stands for `target.ac`."""
    keys = {
        label.lower(): key
        for key, label in labels.items()
        if label[:1].isalpha() and not NOT_A_NAME.match(label.lower())
    }
    any_label = "|".join(map(re.escape, sorted(keys, key=len, reverse=True)))
    named = re.compile(rf"{_LITERAL}|(?<!\w)(?:{any_label})(?![\w(.])", re.IGNORECASE)

    def key_for(found: re.Match[str]) -> str:
        return found[0] if found[0] in labels else keys.get(found[0].lower(), found[0])

    def formula(text: str) -> str:
        return named.sub(key_for, _OF_THE_TARGET.sub("target.", text))

    return outline.but(
        initiative=formula(outline.initiative),
        counters=[each.but(most=formula(each.most)) for each in outline.counters],
        pools=[each.but(most=formula(each.most)) for each in outline.pools],
        rolls=[
            each.but(
                dice=formula(each.dice), against=formula(each.against), harm=formula(each.harm)
            )
            for each in outline.rolls
        ],
    )


def _turns(outline: Outline) -> Table:
    usual = "d20" if outline.order.is_rolled else None
    return {"order": outline.order.value, "roll": outline.initiative.strip() or usual}


def _write(table: Callable[[], Any], was: Table, now: Table) -> None:
    """The table is asked for, and so perhaps made, only if there is something to write."""
    for key, value in now.items():
        if value == was.get(key):
            continue
        if value is None:
            table().pop(key, None)
        else:
            table()[key] = _inline(value) if isinstance(value, dict) else value


def _inline(values: Table) -> Any:
    table = tomlkit.inline_table()
    table.update(values)
    return table


def _write_rows(document: Any, section: str, before: Iterable[Row], after: Iterable[Row]) -> None:
    earlier, rows = _by_key(before), _by_key(after)

    def table(key: str) -> Any:
        return document[section][key]

    for key, row in rows.items():
        if key in earlier:
            _write(partial(table, key), earlier[key].table(), row.table())
        else:
            tables = document.setdefault(section, tomlkit.table(is_super_table=True))
            tables[key] = _new_table(row)
    for key in earlier.keys() - rows.keys():
        del document[section][key]


def _by_key(rows: Iterable[RowT]) -> dict[str, RowT]:
    return {each.key: each for each in rows if each.key}


def _new_table(row: Row) -> Any:
    table = tomlkit.table()
    _write(lambda: table, {}, row.table())
    return table.add(tomlkit.nl())


def _write_harm(
    document: Any, rules: Ruleset, before: dict[str, CounterRow], after: dict[str, CounterRow]
) -> None:
    harmed = [key for key, each in after.items() if each.harmed is not Harmed.NO]
    path = [key for key in rules.harm.path if key in harmed or key in rules.slots]
    path += [key for key in harmed if key not in path]
    was = {"path": list(rules.harm.path)}
    _write(lambda: document.setdefault("harm", tomlkit.table()), was, {"path": path})

    def spent(row: CounterRow | None) -> str | None:
        return ("full" if row.harmed is Harmed.FILLS else "empty") if row and row.defeats else None

    changed = [key for key in before | after if spent(before.get(key)) != spent(after.get(key))]
    for index, trigger in reversed(list(enumerate(rules.triggers))):
        if any(is_plain_defeat(trigger, key) for key in changed):
            del document["triggers"][index]
    for key in changed:
        if moment := spent(after.get(key)):
            effects = tomlkit.array()
            effects.append(_inline({"defeat": "down"}))
            added = {"on": moment, "counter": key, "effects": effects}
            document.setdefault("triggers", tomlkit.aot()).append(added)
