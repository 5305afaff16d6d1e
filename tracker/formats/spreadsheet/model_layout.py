"""The columns of a game whose stat blocks are pydantic models."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, ClassVar

from msgspec.structs import replace

from tracker.commands.import_result import ImportResult
from tracker.formats.field_spec import FieldSpec, field_specs
from tracker.formats.spreadsheet.layout import Column, Layout, Warn, Wording
from tracker.model.creature import StatBlock
from tracker.model.value import Value

_LAST = ("tags", "public_name", "description", "notes")


class ModelLayout(Layout):
    """A column for each field. A titled part, such as `stats`, has one for each of its own."""

    aliases: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    required: ClassVar[tuple[str, ...]] = ()
    expected: ClassVar[tuple[str, ...]] = ()
    wordings: ClassVar[Mapping[str, Wording]] = {}

    def __init__(self, *models: type[StatBlock]) -> None:
        self._models = models
        specs = {spec.key: spec for model in reversed(models) for spec in _flat_specs(model)}
        order = dict.fromkeys(spec.key for model in models for spec in _flat_specs(model))
        self.columns = [self._column(specs[key]) for key in sorted(order, key=_rank)]

    def model_for(self, values: dict[str, Any]) -> type[StatBlock]:
        return self._models[0]

    def stat_block(self, values: dict[str, Any], warn: Warn) -> StatBlock:
        model = self.model_for(values)
        own = {spec.key for spec in _flat_specs(model)}
        fields: dict[str, Any] = {}
        for column in (each for each in self.columns if each.key in values):
            part, _, key = column.key.rpartition(".")
            if column.key in own:
                (fields.setdefault(part, {}) if part else fields)[key] = values[column.key]
            elif values[column.key]:
                warn(f"its {column.title} is left out, since its kind of stat block has none.")
        return model.model_validate(fields)

    def values_of(self, block: StatBlock) -> Mapping[str, Any]:
        def value(key: str) -> Any:
            part, _, inner = key.rpartition(".")
            return getattr(getattr(block, part) if part else block, inner)

        return {spec.key: value(spec.key) for spec in _flat_specs(type(block))}

    def _column(self, spec: FieldSpec) -> Column:
        key = spec.key
        required, expected = key in ("name", *self.required), key in self.expected
        usual = spec.title or required or expected or key in (*self.wordings, "tags")
        aliases = self.aliases.get(key, ())
        return Column(spec, aliases, required, expected, not usual, self.wordings.get(key))


def _rank(key: str) -> int:
    return _LAST.index(key) if key in _LAST else -1


def _flat_specs(model: type[Value]) -> Iterator[FieldSpec]:
    for spec in field_specs(model).values():
        if spec.title and spec.holds(Value) and not (spec.is_list or spec.optional):
            for inner in field_specs(spec.kind).values():
                yield replace(inner, key=f"{spec.key}.{inner.key}")
        elif spec.key not in ("id", "portrait"):
            yield spec


def as_in_stat_blocks(
    read: Callable[[str, str], ImportResult],
    key: str,
    head: str,
    line: str,
    write: Callable[[Any], str],
) -> Wording:
    """A list with an item on each line, worded as in the game's own stat blocks.

    The game's reader is given `head`, and then each item put into `line`.
    """

    def read_items(text: str, warn: Warn) -> Any:
        items = [each.strip().lstrip("-•").strip() for each in text.splitlines() if each.strip()]
        found = read("\n".join([head, *map(line.format, items)]) + "\n", "")
        got = getattr(found.creatures[0], key, ()) if len(found.creatures) == 1 else ()
        if len(got) < len(items):
            raise ValueError("is not worded as in a stat block, with one on each line")
        for problem in found.problems:
            warn(problem.cause)
        return got

    return Wording(read_items, lambda items: "\n".join(map(write, items)))
