"""The columns of a library: the ruleset's fields, and each counter that has its own maximum."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from tracker.formats.field_spec import field_specs
from tracker.formats.read_problems import Unreadable
from tracker.formats.spreadsheet.layout import Column, Layout, Warn
from tracker.games.custom.formats.reading.creature import CreatureBuilder, spec_of
from tracker.games.custom.formats.writing import field_text
from tracker.games.custom.model.ruleset.part import Owner
from tracker.games.custom.model.ruleset.ruleset import Ruleset, of_side
from tracker.games.custom.model.ruleset.sheet import CounterRule, FieldKind, FieldRule
from tracker.games.custom.model.stat_block import CustomStatBlock
from tracker.model.creature import StatBlock

_SHARED = "public_name", "tags", "conditions", "description", "notes"


class RulesetLayout(Layout):
    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules
        counters = of_side(rules.counters, Owner.ADVERSARIES)
        self._parts: dict[str, CounterRule | FieldRule] = {
            **{each.key: each for each in counters if each.usual_max is not None},
            **{each.key: each for each in of_side(rules.fields, Owner.ADVERSARIES)},
        }
        self.columns = list(self._columns())

    def _columns(self) -> Iterator[Column]:
        shared = field_specs(CustomStatBlock)
        yield Column(shared["name"], required=True)
        for part in self._parts.values():
            if _is_computed(part):  # read only to be compared, and never exported
                yield Column(replace(spec_of(part), kinds=(str,)), part.aliases, rare=True)
            else:
                yield Column(spec_of(part), part.aliases, expected=isinstance(part, CounterRule))
        yield from (
            Column(shared[key], rare=key not in ("description", "notes")) for key in _SHARED
        )

    def stat_block(self, values: dict[str, Any], warn: Warn) -> StatBlock:
        builder = CreatureBuilder(self._rules, CustomStatBlock, values["name"])
        unread = []
        for key in (each for each in self._parts if each in values):
            try:
                builder.take(self._parts[key], str(values[key]))
            except Unreadable as error:
                warn(f"{error} It is kept as a note.")
                unread.append(f"{self._parts[key].label}: {values[key]}")
        try:
            block = builder.built()
        except Unreadable as error:
            raise ValueError(str(error).removesuffix(".")) from None
        for doubt in builder.doubts.values():
            warn(doubt)
        shared = {key: values[key] for key in _SHARED if key in values}
        notes = "\n".join(filter(None, [shared.get("notes"), block.notes, *unread]))
        return CustomStatBlock.model_validate(dict(block) | shared | {"notes": notes})

    def values_of(self, block: CustomStatBlock) -> dict[str, Any]:
        values = {key: value for key, value in block if key in ("name", *_SHARED)}
        for key, part in self._parts.items():
            if _is_computed(part):
                continue
            if isinstance(part, CounterRule):
                values[key] = meter.most if (meter := block.meter(key)) else None
            elif part.kind is FieldKind.NUMBER:
                values[key] = block.entry(key)
            else:
                values[key] = field_text(self._rules, block, part)
        return values


def _is_computed(part: CounterRule | FieldRule) -> bool:
    return isinstance(part, FieldRule) and part.formula is not None
