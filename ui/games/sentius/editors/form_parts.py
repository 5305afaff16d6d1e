"""The rows of a combatant's form: a skill, a weapon, a pool and a power."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCompleter, QFrame, QSpinBox, QWidget

from tracker.games.sentius.model.die_sizes import Size
from tracker.games.sentius.model.powers import PoolName, Power, PowerPool
from tracker.games.sentius.model.training import Rank, Skill, skills_of
from tracker.games.sentius.model.weapons import Weapon
from tracker.games.sentius.rules.armory import ARMORY, standard_weapon
from tracker.words import counted, name_key
from ui import theme
from ui.widgets.growing_rows import watch
from ui.widgets.inputs import Choice, Signed
from ui.widgets.labels import label
from ui.widgets.layouts import column, row
from ui.widgets.line_input import LineInput
from ui.widgets.value_form import ValueForm

_WEAPON_FIGURES = tuple(key for key in Weapon.model_fields if key != "name")
_POWER_FIGURES = tuple(key for key in Power.model_fields if key != "name")


class NameLine(LineInput):
    """Autocompletes the standard names, and accepts any other."""

    def __init__(self, what: str, text: str, usual: list[str]) -> None:
        super().__init__(what, text, f"{what}: a few letters will do")
        self._usual = {name_key(each): each for each in usual}
        completer = QCompleter(sorted(usual), self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        completer.setCompletionMode(QCompleter.CompletionMode.InlineCompletion)
        self.setCompleter(completer)
        self._given = text

    def value(self) -> str:
        typed = self.text().strip()
        return typed if typed == self._given else self._usual.get(name_key(typed), typed)


class SkillRow(QWidget):
    def __init__(self, skill: Skill | None = None) -> None:
        super().__init__()
        usual = [each.name for each in skills_of(())]
        self.name = NameLine("Skill", skill.name if skill else "", usual)
        ranks = {f"{each.title()} {each.notation}": each for each in Rank}
        self._rank = Choice("Rank", ranks, skill.rank if skill else Rank.APPRENTICE)
        self._modifier = Signed("Modifier", skill.modifier if skill else 0, -20, 20)
        self.setLayout(row((self.name, 1), self._rank, self._modifier, gap=6))

    def value(self) -> Skill:
        return Skill(
            name=self.name.value(), rank=self._rank.value(), modifier=self._modifier.value()
        )


class WeaponRow(QFrame):
    """The name of a standard weapon fills in its figures, unless some have been typed."""

    refilled = Signal()

    def __init__(self, weapon: Weapon | None = None) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.name = NameLine("Weapon", weapon.name if weapon else "", [w.name for w in ARMORY])
        self._figures = ValueForm(Weapon, weapon, only=_WEAPON_FIGURES)
        self._shown = self._kept = weapon
        is_custom = weapon and weapon != standard_weapon(weapon.name)
        self._as_filled = None if is_custom else self._figures.fields()
        self._column = column(self.name, self._figures, margins=(8, 8, 8, 8))
        self.setLayout(self._column)
        self.name.textChanged.connect(self._fill)
        self.name.editingFinished.connect(self._keep)

    def value(self) -> Weapon:
        return Weapon(name=self.name.value(), **self._figures.fields())

    def _fill(self, name: str) -> None:
        weapon = standard_weapon(name) or self._kept
        if weapon == self._shown or self._figures.fields() != self._as_filled:
            return
        earlier, self._figures = self._figures, ValueForm(Weapon, weapon, only=_WEAPON_FIGURES)
        self._shown, self._as_filled = weapon, self._figures.fields()
        self._column.replaceWidget(earlier, self._figures)
        earlier.hide()
        earlier.deleteLater()
        self.refilled.emit()

    def _keep(self) -> None:
        """Keeps a rifle's figures if it is renamed, but not a "Bow" typed towards "Bowie"."""
        self._kept = self._shown


class PoolRow(QWidget):
    def __init__(self, pool: PowerPool) -> None:
        super().__init__()
        self._name = Choice("Pool", {f"{each} pool": each for each in PoolName}, pool.name)
        dice: dict[str, Size | None] = {"By the abilities": None}
        self._die = Choice("Pool die", dice | {str(e): e for e in Size if e}, pool.most)
        self.setLayout(row((self._name, 1), (self._die, 1), gap=6))

    def value(self) -> PowerPool:
        return PowerPool(name=self._name.value(), most=self._die.value())


class PowerRow(QFrame):
    """Says what its cost comes to, as that is typed."""

    def __init__(self, power: Power | None = None, pool: PoolName = PoolName.PSYCHIC) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.name = LineInput("Power", power.name if power else "", "Name of the power")
        shown = power or Power(name="New", pool=pool, range=1)
        self._figures = ValueForm(Power, shown, only=_POWER_FIGURES)
        self.takes = label(role="muted", style=theme.SMALL)
        self.setLayout(column(self.name, self._figures, self.takes, margins=(8, 8, 8, 8)))
        self._cost = next(
            each for each in self.findChildren(QSpinBox) if each.accessibleName() == "Cost"
        )
        watch(self._figures, self._show_what_it_takes)

    def value(self) -> Power:
        return Power(name=self.name.text(), **self._figures.fields())

    def _show_what_it_takes(self) -> None:
        priced = Power(name="Any", cost=self._cost.value())
        checks = counted(priced.pool_checks, "pool check")
        self.takes.setText(f"It takes {counted(priced.actions, 'action')} and {checks}.")
