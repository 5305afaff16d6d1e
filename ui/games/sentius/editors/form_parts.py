"""The rows of a combatant's form: a skill, and a weapon."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCompleter, QFrame, QWidget

from tracker.games.sentius.model.training import Rank, Skill, skills_of
from tracker.games.sentius.model.weapons import Weapon
from tracker.games.sentius.rules.armory import ARMORY, standard_weapon
from tracker.words import name_key
from ui.widgets.inputs import Choice, Signed
from ui.widgets.layouts import column, row
from ui.widgets.line_input import LineInput
from ui.widgets.value_form import ValueForm

_WEAPON_FIGURES = tuple(key for key in Weapon.model_fields if key != "name")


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
