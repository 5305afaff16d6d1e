"""A fight without the mouse."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.gm import settle


@pytest.fixture
def fight(gm):
    """Mara is acting."""
    gm.line("round 8 1 1 1 1")
    return gm


def drafted(gm):
    return gm.region("Chosen action").tip


def test_a_changes_the_weapon_and_keeps_the_target(fight):
    fight.press("A", "T", "A")
    assert drafted(fight) == "Mara Okonne · Particle rifle → Scrap Raider 1"


def test_t_reaches_an_enemy_vehicle_and_not_the_partys_own(fight):
    fight.line("add hauler")
    fight.press("A", *"TTTT")
    assert drafted(fight).endswith("→ Iron Hauler")


def test_a_blast_gathers_its_targets_by_key(fight):
    fight.line("give mara grenade")
    fight.press(*"AAA", "T", "Shift+T", "T")
    assert drafted(fight).endswith("Grenade → Scrap Raider 1 and Glass Hound")
    fight.press("A")
    assert drafted(fight).endswith("Unarmed → Scrap Raider 1")


@pytest.mark.parametrize(
    ("damage", "action", "target"),
    [
        ("set tobb health d4", "Treat", "Tobb Ironroot"),
        ("set runner rating 1", "Repair armor", "Dune Runner"),
        ("mark tobb burning", "Extinguish", "Tobb Ironroot"),
    ],
)
def test_m_offers_help_and_t_finds_who_needs_it(fight, damage, action, target):
    fight.line("set hound health d2", "set raider 1 rating 1", damage)
    fight.press("M")
    menu = QApplication.activePopupWidget()
    for _ in menu.actions():
        QTest.keyClick(menu, Qt.Key.Key_Down)
        if menu.activeAction().text().startswith(action):
            break
    QTest.keyClick(menu, Qt.Key.Key_Return)
    fight.window.activateWindow()
    settle()
    fight.press("T")
    assert drafted(fight) == f"Mara Okonne · {action} → {target}"


def test_t_says_so_when_nobody_is_in_need(fight):
    fight.click("What Mara Okonne does")
    fight.choose("Treat")
    fight.press("T")
    assert "Nobody else" in fight.message
