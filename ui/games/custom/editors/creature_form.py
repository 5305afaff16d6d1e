"""The form of a character or a stat block, made from the ruleset's fields and counters."""

from collections.abc import Iterator
from typing import Any, Generic

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from tracker.dice.rolling import DiceError
from tracker.errors import RuleError
from tracker.formats.field_spec import field_specs
from tracker.formats.read_problems import Unreadable
from tracker.games.custom.formats.reading.attacks import listed_attacks
from tracker.games.custom.formats.reading.creature import spec_of, tags_in
from tracker.games.custom.formats.writing import field_text
from tracker.games.custom.model.campaign import CustomCampaign
from tracker.games.custom.model.creature import Meter
from tracker.games.custom.model.ruleset.ruleset import of_side
from tracker.games.custom.model.ruleset.sheet import FieldKind, FieldRule
from tracker.games.custom.rules.fitting import CreatureT, fitted
from ui.context.game_editors import SHEET_NOTES
from ui.widgets.growing_rows import watch
from ui.widgets.inputs import Choice, Paragraphs, labelled
from ui.widgets.layouts import holding
from ui.widgets.tab_order import focus_first
from ui.widgets.value_inputs import COLUMNS, Input, plain_input

_ATTACKS = "One to a line, like: Spear +4 (1d6+2 piercing)"


class CreatureForm(QWidget, Generic[CreatureT]):
    changed = Signal()

    def __init__(
        self, campaign: CustomCampaign, kind: type[CreatureT], creature: CreatureT | None
    ) -> None:
        super().__init__()
        self._campaign, self._rules, self._is_new = campaign, campaign.rules, creature is None
        self._creature = fitted(self._rules, creature or kind(name="Someone"), campaign)
        self._inputs = dict(self._made())
        self._at_first = {key: each.read() for key, each in self._inputs.items()}
        grid, down, across = QGridLayout(self), 0, 0
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(8)
        for made in self._inputs.values():
            if across + made.span > COLUMNS:
                down, across = down + 1, 0
            grid.addWidget(holding(made.layout), down, across, 1, made.span, made.align)
            across += made.span
        for place in range(COLUMNS):
            grid.setColumnStretch(place, 1)
        watch(self, self.changed.emit)

    @property
    def widget(self) -> QWidget:
        return self

    def value(self) -> CreatureT:
        """Only what was edited is read, so that all else stays exactly as it was."""
        typed: dict[str, Any] = {key: each.read() for key, each in self._inputs.items()}
        edited = {key: value for key, value in typed.items() if value != self._at_first[key]}
        creature = self._creature.but(name=typed[":name"])
        try:
            for key, value in edited.items():
                creature = self._with(creature, key, value)
            if self._is_new:  # its counters start afresh, from the figures as typed
                own = (
                    m for m in creature.meters if self._rules.counters[m.key].usual_max is not None
                )
                creature = creature.but(meters=tuple(own))
            return fitted(self._rules, creature, self._campaign)
        except (Unreadable, DiceError) as error:
            raise RuleError(str(error)) from None

    def stat_block(self) -> Any:
        return self.value()

    def hints(self, in_play: bool) -> str:
        return ""

    def focusInEvent(self, event: QFocusEvent) -> None:
        focus_first(self)

    def _with(self, creature: CreatureT, key: str, value: Any) -> CreatureT:
        if key.startswith(":"):
            return creature.but(**{key[1:]: value})
        if key in self._rules.counters:
            meters = (_with_maximum(m, value) if m.key == key else m for m in creature.meters)
            return creature.but(meters=tuple(meters))
        kind = self._rules.fields[key].kind
        if kind is FieldKind.ATTACKS:
            return creature.but(attacks=listed_attacks(value))
        value = tags_in(value) if kind is FieldKind.TAGS else value
        return creature.but(
            entries=[e.but(value=value) if e.key == key else e for e in creature.entries]
        )

    def _made(self) -> Iterator[tuple[str, Input]]:
        """By key. The keys of what every creature has begin with a colon."""
        creature, specs = self._creature, field_specs(type(self._creature))
        if "public_name" not in specs:
            specs = specs | {"notes": replace(specs["notes"], title=SHEET_NOTES)}
        yield ":name", plain_input(specs["name"], "" if self._is_new else creature.name)
        if "public_name" in specs:
            yield ":public_name", plain_input(specs["public_name"], dict(creature)["public_name"])
        for meter in creature.meters:
            if self._rules.counters[meter.key].usual_max is not None:
                yield meter.key, plain_input(spec_of(self._rules.counters[meter.key]), meter.most)
        fields = (each for each in of_side(self._rules.fields, creature.side) if not each.formula)
        for field in sorted(fields, key=lambda each: each.kind is not FieldKind.NUMBER):
            yield field.key, self._input(field)
        for key in "description", "notes":
            if key in specs:
                yield f":{key}", plain_input(specs[key], dict(creature)[key])

    def _input(self, field: FieldRule) -> Input:
        held, text = self._creature.entry(field.key), field_text(self._rules, self._creature, field)
        if field.kind is FieldKind.NUMBER:
            return plain_input(spec_of(field), held)
        if field.kind is FieldKind.CHOICE:
            choice = Choice(field.label, {each: each for each in field.choices}, text)
            return Input(choice, labelled(choice), choice.value, 2)
        if field.kind is FieldKind.TAGS or field.on_card:
            return plain_input(spec_of(field), text)
        is_attacks = field.kind is FieldKind.ATTACKS
        text = "\n".join(map(str, self._creature.attacks)) if is_attacks else text
        lines = 3 if is_attacks else 5 if len(text) > 120 else 2
        box = Paragraphs(field.label, text, lines, _ATTACKS * is_attacks)
        return Input(box, labelled(box), box.text, COLUMNS if lines > 2 else 2)


def _with_maximum(meter: Meter, most: int) -> Meter:
    """It stays as far from its start as it was."""
    resized = meter.but(value=meter.least, most=max(most, meter.least))
    return resized.at(resized.start + meter.value - meter.start)
