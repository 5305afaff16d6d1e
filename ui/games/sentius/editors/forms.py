"""The forms of characters, adversaries and vehicles, with what is needed most at the top."""

from typing import Generic, TypeVar

from pydantic import ValidationError
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tracker.games.sentius.model.being import Being
from tracker.games.sentius.model.campaign import SentiusCampaign
from tracker.games.sentius.model.character import Character
from tracker.games.sentius.model.powers import PoolName, PowerPool
from tracker.games.sentius.model.stat_block import Block, Npc, Vehicle
from tracker.games.sentius.model.weapons import Weapon
from ui import theme
from ui.context.game_context import GameContext
from ui.games.sentius.cards.wording import dice_of, facts_of, hints_on
from ui.games.sentius.editors.form_parts import PoolRow, PowerRow, SkillRow, WeaponRow
from ui.play.editors import CharacterEditor, character_form
from ui.widgets.growing_rows import Rows, watch
from ui.widgets.inputs import Choice, labelled
from ui.widgets.labels import heading, label
from ui.widgets.layouts import column
from ui.widgets.value_form import ValueForm

BeingT = TypeVar("BeingT", bound=Being)

_FIRST = (
    "name",
    "public_name",
    "armor_rating",
    "armor_die",
    "cybernetic_parts",
    "augments",
    "abilities",
)
_LAST = (
    *("ally", "companion", "heavy_armor", "trauma_kit", "fearless", "aquatic"),
    *("figures", "description", "notes"),
)


class BeingForm(QWidget, Generic[BeingT]):
    def __init__(self, model: type[BeingT], being: BeingT | None) -> None:
        super().__init__()
        self._model, self._carried = model, dict(being) if being else {}
        self._first = ValueForm(model, being, only=_FIRST)
        self._last = (character_form if model is Character else ValueForm)(model, being, _LAST)
        self._skills, self._weapons = Rows("skill", SkillRow), Rows("weapon", self._weapon_row)
        for skill in being.skills if being else ():
            self._skills.add(SkillRow(skill))
        for weapon in being.weapons if being else ():
            self._weapons.add(self._weapon_row(weapon))
        self._pools, self._powers = Rows("pool", self._next_pool), Rows("power", self._next_power)
        for pool in being.power_pools if being else ():
            self._pools.add(PoolRow(pool))
        for power in being.powers if being else ():
            self._powers.add(PowerRow(power))
        lists = (
            *(heading("Skills"), self._skills, heading("Weapons"), self._weapons),
            *(heading("Powers"), self._pools, self._powers),
        )
        self.setLayout(column(self._first, *lists, self._last, None))
        self.setFocusProxy(self._first)

    def value(self) -> BeingT:
        """A row that was left without a name is dropped."""
        lists = {
            "skills": [each.value() for each in self._skills.rows if each.name.value()],
            "weapons": [each.value() for each in self._weapons.rows if each.name.value()],
            "power_pools": [each.value() for each in self._pools.rows],
            "powers": [each.value() for each in self._powers.rows if each.name.text().strip()],
        }
        fields = self._first.fields() | self._last.fields()
        return self._model.model_validate(self._carried | fields | lists)

    def _next_pool(self) -> PoolRow:
        taken = {each.value().name for each in self._pools.rows}
        return PoolRow(
            PowerPool(name=next((e for e in PoolName if e not in taken), PoolName.PSYCHIC))
        )

    def _next_power(self) -> PowerRow:
        """It draws on the pool that they have."""
        return PowerRow(pool=next((e.value().name for e in self._pools.rows), PoolName.PSYCHIC))

    def _weapon_row(self, weapon: Weapon | None = None) -> WeaponRow:
        row = WeaponRow(weapon)
        row.refilled.connect(self._weapons.changed)  # so that its new fields are watched
        return row


class StatBlockForm(QWidget):
    """Only a new block can still become either a combatant or a vehicle."""

    changed = Signal()

    def __init__(self, block: Block | None) -> None:
        super().__init__()
        self._forms: list[BeingForm[Npc] | ValueForm] = []
        if not isinstance(block, Vehicle):
            self._forms.append(BeingForm(Npc, block))
        if not isinstance(block, Npc):
            self._forms.append(ValueForm(Vehicle, block))
        self._kind = Choice("Kind", {"Combatant": 0, "Vehicle": 1}, 0)
        kind = [] if block else [labelled(self._kind)]
        self.setLayout(column(*kind, *self._forms))
        self._show_kind()
        self._kind.currentIndexChanged.connect(self._show_kind)
        watch(self, self.changed.emit)

    @property
    def widget(self) -> QWidget:
        return self

    def stat_block(self) -> Block:
        block: Block = self._forms[self._kind.value()].value()
        return block

    def hints(self, in_play: bool) -> str:
        return hints_on(self.stat_block())

    def _show_kind(self) -> None:
        for place, form in enumerate(self._forms):
            form.setHidden(place != self._kind.value())
        self.setFocusProxy(self._forms[self._kind.value()])


class FiguringEditor(CharacterEditor):
    """Shows the character's derived figures as the form is edited."""

    def __init__(self, context: GameContext[SentiusCampaign], character: Character | None) -> None:
        self._form = BeingForm(Character, character)
        super().__init__(context, self._form, character)
        self.figures = label("Give a name, and the figures appear here.", wrap=True)
        self.hints = label(role="prompt", style=theme.SMALL, wrap=True)
        self.set_footnote(column(self.figures, self.hints, gap=2))
        watch(self._form, self._follow_form)

    def _follow_form(self) -> None:
        try:
            character = self._form.value()
        except ValidationError:
            return  # incomplete; saving reports the error if it remains
        initiative = f"Initiative {character.initiative.notation}"
        self.figures.setText(f"{facts_of(character)} · {initiative}\n{dice_of(character)}")
        self.hints.setText(hints_on(character))
