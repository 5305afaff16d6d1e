from enum import StrEnum
from typing import Annotated, Literal

import pytest
from pydantic import Field
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDoubleSpinBox, QPushButton

from tracker.model.value import Name, Text, Value
from ui.context.drawer import Sheet
from ui.widgets.growing_rows import watch
from ui.widgets.inputs import Choice, Number
from ui.widgets.layouts import column
from ui.widgets.line_input import LineInput
from ui.widgets.value_form import ValueForm


class Colour(StrEnum):
    RED = "red"
    BLUE = "blue"


class Burn(Value):
    kind: Literal["burn"] = "burn"
    amount: int = Field(default=1, ge=1, le=9, title="Amount")


class Shout(Value):
    kind: Literal["shout"] = "shout"
    words: str = Field(default="Hey", title="Words")


class Beast(Value):
    name: Name = Field(title="Name")
    notes: Text = Field(default="", title="Notes")
    speed: float = Field(default=0.2, ge=0, le=10, title="Speed")
    uses: int | None = Field(default=None, ge=0, le=9, title="Uses")
    flies: bool = Field(default=False, title="Flies")
    coat: Colour | None = Field(default=None, title="Coat")
    eyes: tuple[Colour, ...] = Field(default=(), title="Eyes")
    races: tuple[str, ...] = Field(default=(), title="Races")
    effects: tuple[Burn | Shout, ...] = Field(default=(), title="Effects")
    reflex: Burn | None = Field(default=None, title="Reflex")
    wounds: int = 0


BEAST = Beast(
    name="Gnu", notes="a\nb", speed=0.15, uses=0, flies=True, coat="blue", eyes=["red"],
    races=["ox", "horse"], effects=[Shout(), Burn(amount=3)], reflex=Burn(), wounds=4,
)  # fmt: skip


def field(form, kind, name):
    return [each for each in form.findChildren(kind) if each.accessibleName() == name][-1]


def test_an_untouched_form_gives_back_the_same_value(qtbot):
    for value in BEAST, Beast(name="Gnat"):
        form = ValueForm(Beast, value)
        qtbot.addWidget(form)
        assert form.value() == value


def test_edits_are_seen_at_any_depth_even_in_fields_that_came_later(qtbot):
    form, seen = ValueForm(Beast, BEAST), []
    qtbot.addWidget(form)
    watch(form, lambda: seen.append(form.value()))
    field(form, Choice, "Kind").setCurrentIndex(1)
    field(form, LineInput, "Words").setText("Moo")
    assert seen[-1].effects == (Shout(), Shout(words="Moo"))
    field(form, Number, "Uses").stepDown()
    assert (seen[-1].uses, seen[-1].wounds) == (None, 4)


class Hoard(Value):
    coins: int = Field(default=0, ge=0, le=10**12, title="Coins")
    purity: float = Field(default=0.5, gt=0, le=1, title="Purity")
    locks: Annotated[int, Field(ge=1, le=3)] | None = Field(default=None, title="Locks")
    owners: tuple[str, ...] = Field(default=(), title="Owners")
    motto: str | None = Field(default=None, title="Motto")


def test_what_a_field_cannot_show_exactly_survives_until_it_is_edited(qtbot):
    hoard = Hoard(coins=67_200_000_000, purity=0.12345, owners=["Smith, the elder"])
    form = ValueForm(Hoard, hoard)
    qtbot.addWidget(form)
    assert form.value() == hoard
    field(form, QDoubleSpinBox, "Coins").stepUp()
    assert form.value().coins == 67_200_000_001


def test_no_field_can_be_stepped_out_of_its_bounds(qtbot):
    form = ValueForm(Hoard)
    qtbot.addWidget(form)
    field(form, Number, "Locks").stepBy(99)
    field(form, QDoubleSpinBox, "Purity").stepBy(-99)
    assert (form.value().locks, form.value().purity) == (3, 0.001)


@pytest.fixture
def form(qtbot):
    """Between two other fields, in a sheet."""
    form = ValueForm(Beast, BEAST)
    window = Sheet("Beast")
    window.set_body(column(LineInput("Before"), form, LineInput("After")))
    qtbot.addWidget(window)
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    yield form
    window.close()


def tabbed_through(form):
    form.setFocus()
    names = []
    while form.isAncestorOf(stop := QApplication.focusWidget()) and len(names) < 50:
        names.append(stop.accessibleName() or f"({stop.text()})")
        QTest.keyClick(stop, Qt.Key.Key_Tab)
    return names


def test_tab_visits_every_field_by_its_name_in_the_order_of_reading(form):
    assert tabbed_through(form) == [
        "Name", "Speed", "Uses", "Coat", "Eyes", "Races", "Flies",
        "Kind", "Words", "Kind", "Amount", "(+ Add effect)",
        "Reflex", "Amount", "Notes",
    ]  # fmt: skip


def test_fields_that_come_later_take_their_place_in_the_tab_order(form):
    adding = next(each for each in form.findChildren(QPushButton) if "Add" in each.text())
    QTest.keyClick(adding, Qt.Key.Key_Space)
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Down)
    QApplication.processEvents()
    assert tabbed_through(form)[-6:] == [
        "Kind", "Words", "(+ Add effect)", "Reflex", "Amount", "Notes",
    ]  # fmt: skip


def test_several_of_a_kind_are_ticked_by_keyboard(form):
    seen, eyes = [], field(form, Choice, "Eyes")
    watch(form, lambda: seen.append(form.value().eyes))
    QTest.keyClick(eyes, Qt.Key.Key_Space)
    for key in Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Return:
        QTest.keyClick(QApplication.activePopupWidget(), key)
    assert (seen[-1], eyes.currentText()) == ((Colour.RED, Colour.BLUE), "Red, Blue")


def test_a_list_of_one_kind_leaves_no_widget_outside_its_form(qtbot):
    class Pyre(Value):
        burns: tuple[Burn, ...] = Field(default=(Burn(), Burn()), title="Burns")

    before = set(QApplication.topLevelWidgets())
    qtbot.addWidget(form := ValueForm(Pyre))
    assert {e for e in QApplication.topLevelWidgets() if not e.parent()} - before == {form}
