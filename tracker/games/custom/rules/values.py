"""What the names in a formula stand for."""

from collections.abc import Iterator, Mapping

from tracker.dice.formula import Formula
from tracker.dice.operations import Value, as_number
from tracker.games.custom.model.campaign import CustomCampaign
from tracker.games.custom.model.creature import CustomCreature, Meter
from tracker.games.custom.model.ruleset.ruleset import Ruleset
from tracker.games.custom.model.ruleset.sheet import FieldKind, FieldRule


class Names(Mapping[str, Value]):
    """Values that are worked out when a formula asks for them, and so cannot be listed."""

    def __iter__(self) -> Iterator[str]:
        return iter(())

    def __len__(self) -> int:
        return 0

    def __bool__(self) -> bool:
        return True


class Figures(Names):
    """The names of one creature and of the table. What its side does not have is 0 or empty."""

    def __init__(
        self, rules: Ruleset, creature: CustomCreature | None, campaign: CustomCampaign | None
    ) -> None:
        self._rules, self._creature, self._campaign = rules, creature, campaign
        self._known: dict[str, Value] = {}

    def __getitem__(self, name: str) -> Value:
        if name not in self._known:
            self._known[name] = self._worked_out(name)
        return self._known[name]

    def number(self, formula: Formula) -> int:
        return formula.evaluate(self).number

    def shown(self, field: FieldRule) -> str:
        value = self[field.key]
        if isinstance(value, tuple):
            return ("; " if any("," in each for each in value) else ", ").join(value)
        return value if isinstance(value, str) else f"{as_number(value):{'+' * field.signed}}"

    def _worked_out(self, name: str) -> Value:
        rules, creature, campaign = self._rules, self._creature, self._campaign
        if field := rules.fields.get(name):
            return self._field(field)
        if name in rules.counters:
            return meter.value if (meter := self._meter(name)) else 0
        if name in rules.slots:
            return len(creature.injuries_in(name)) if creature else 0
        if name in rules.conditions:
            held = creature.condition(rules.conditions[name].label) if creature else None
            return (held.count or 1) if held else 0
        match name:
            case "party_size":
                return len(campaign.party) if campaign else 0
            case "round":
                return campaign.encounter.round if campaign and campaign.encounter else 0
            case "defeated":
                return int(bool(creature and creature.defeat))
        counter = rules.counters[name.removesuffix("_max")]
        if counter.max:
            return self.number(counter.max)
        return (meter.most or 0) if (meter := self._meter(counter.key)) else 0

    def _meter(self, key: str) -> Meter | None:
        if self._rules.counters[key].owner.is_pool:
            return self._campaign.pool(key) if self._campaign else None
        return self._creature.meter(key) if self._creature else None

    def _field(self, field: FieldRule) -> Value:
        if not (self._creature and field.owner.covers(self._creature.side)):
            return blank_of(field)
        if field.formula:
            return field.formula.evaluate(self).value
        held = self._creature.entry(field.key)
        return blank_of(field) if held is None else held


def table_figures(campaign: CustomCampaign) -> object:
    """All that `Figures` reads from a campaign. While it is equal, so are a creature's figures."""
    round_ = campaign.encounter.round if campaign.encounter else 0
    return campaign.ruleset, campaign.pools, len(campaign.party), round_


def blank_of(field: FieldRule) -> int | str | tuple[str, ...]:
    if field.kind is FieldKind.NUMBER:
        return 0
    return () if field.kind is FieldKind.TAGS else ""
