"""Edits one Fear ability and its effects."""

from PySide6.QtWidgets import QFrame, QWidget

from tracker import limits
from tracker.games.apocrypha.model.ability import (
    Ability,
    Effect,
    Inflict,
    InflictEveryone,
    Rally,
    Recover,
    Summon,
)
from tracker.games.apocrypha.model.character import Mark
from tracker.games.apocrypha.model.tiers import Tier
from ui import theme
from ui.widgets.growing_rows import Rows
from ui.widgets.inputs import Choice, Number, Paragraphs
from ui.widgets.labels import button, label
from ui.widgets.layouts import column, row
from ui.widgets.line_input import LineInput

_KINDS: dict[str, Effect] = {
    "Light stress": Inflict(mark=Mark.LIGHT),
    "Deep stress": Inflict(mark=Mark.DEEP),
    "Heals itself": Recover(amount=1),
    "Heals minors": Rally(amount=1),
    "Brings in": Summon(name="Minion"),
    "Light on all": InflictEveryone(mark=Mark.LIGHT),
    "Deep on all": InflictEveryone(mark=Mark.DEEP),
}
_NO_EFFECT = "No effect was found in this text, so using it only spends Fear. You can add one."
TIERS = {tier.title(): tier for tier in Tier}


class EffectRow(QWidget):
    def __init__(self, effect: Effect) -> None:
        super().__init__()
        like = (each for each in _KINDS.values() if type(each) is type(effect))
        kind = effect if isinstance(effect, Inflict | InflictEveryone) else next(like)
        self._summon = effect if isinstance(effect, Summon) else Summon(name="Minion")
        self.kind: Choice[Effect] = Choice("Effect", _KINDS, kind)
        amount = effect.amount if isinstance(effect, Recover | Rally) else 1
        allies = effect.allies if isinstance(effect, Rally) else None
        self.amount = Number("Stress removed", amount or 0, 0, 999, "all stress")
        self.amount.setSuffix(" stress")
        self._allies = Number("How many allies", allies or 0, 0, 999, "from each")
        self._allies.setPrefix("from ")
        self._count = Number("How many", self._summon.count, 1, limits.COMBATANTS)
        self._name = LineInput("Who", self._summon.name)
        self._tier = Choice("Tier", TIERS, self._summon.tier)
        self._fields: dict[type, list[QWidget]] = {
            Recover: [self.amount],
            Rally: [self.amount, self._allies],
            Summon: [self._count, self._name, self._tier],
        }
        fields = self.kind, self.amount, self._allies, self._count, (self._name, 9), self._tier
        self.setLayout(row(*fields, None, gap=4))
        self.kind.currentIndexChanged.connect(self._show_fields)
        self._show_fields()

    def effect(self) -> Effect:
        match kind := self.kind.value():
            case Inflict() | InflictEveryone():
                return kind
            case Recover():
                return Recover(amount=self.amount.value() or None)
            case Rally():
                return Rally(
                    amount=self.amount.value() or None, allies=self._allies.value() or None
                )
            case Summon():
                name = self._name.text().strip() or self._summon.name
                return self._summon.but(
                    name=name, count=self._count.value(), tier=self._tier.value()
                )

    def _show_fields(self) -> None:
        wanted = self._fields.get(type(self.kind.value()), [])
        for fields in self._fields.values():
            for field in fields:
                field.setVisible(field in wanted)


class AbilityRow(QFrame):
    """Its effects follow its text as that is typed, until the GM picks others."""

    def __init__(self, ability: Ability) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.name = LineInput("Ability name", ability.name)
        self.cost = Number("Cost", ability.cost, 0, 99)
        self.cost.setSuffix(" Fear")
        self.text = Paragraphs(
            "What it does", ability.text, 2, "Inflict light stress on a keyword."
        )
        self.effects = Rows("effect", lambda: EffectRow(_KINDS["Light stress"]))
        self._show_effects(ability.effects)
        self._read = _effects_in(ability.text)
        self.no_effect = label(_NO_EFFECT, "muted", theme.SMALL, wrap=True)
        self._take = button("Take the effects from its text", self._take_effects, "quiet")
        top = row((self.name, 1), self.cost, gap=4)
        parts = top, self.text, self.no_effect, row(self._take, None), self.effects
        self.setLayout(column(*parts, gap=5, margins=(8, 8, 8, 5)))
        self.text.textChanged.connect(self._follow_text)
        self.effects.changed.connect(self._advise)
        self._advise()

    def ability(self) -> Ability:
        return Ability(
            name=self.name.text(),
            text=self.text.text(),
            cost=self.cost.value(),
            effects=self._picked(),
        )

    def _picked(self) -> tuple[Effect, ...]:
        return tuple(each.effect() for each in self.effects.rows)

    def _show_effects(self, effects: tuple[Effect, ...]) -> None:
        for each in list(self.effects.rows):
            self.effects.remove(each)
        for effect in effects:
            self.effects.add(EffectRow(effect))

    def _follow_text(self) -> None:
        earlier, self._read = self._read, _effects_in(self.text.toPlainText())
        if self._read != earlier and self._picked() == earlier:
            self._take_effects()
        self._advise()

    def _take_effects(self) -> None:
        self._show_effects(self._read)

    def _advise(self) -> None:
        idle = bool(self.text.toPlainText().strip()) and not self.effects.rows
        self.no_effect.setVisible(idle and not self._read)
        self._take.setVisible(idle and bool(self._read))


def _effects_in(text: str) -> tuple[Effect, ...]:
    from tracker.games.apocrypha.formats.reading.effects import effects_in

    return effects_in(text)
