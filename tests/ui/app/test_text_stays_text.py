import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QApplication, QLabel

from tests.support.random_play import AWKWARD_NAMES
from tracker.games.apocrypha.model.ability import Ability
from tracker.storage import catalog
from ui import theme
from ui.widgets.labels import tip


def rendered(tooltip):
    document = QTextDocument()
    document.setHtml(tooltip)
    return document.toPlainText().replace("\N{NO-BREAK SPACE}", " ")


def everything_called(sample, name):
    hero, foe = sample.party[0], sample.combatants[0]
    hero = hero.but(name=name, keywords=[hero.keywords[0].but(name=name)])
    keywords, abilities = [foe.block.keywords[0].but(name=name)], [Ability(name=name, cost=1)]
    block = foe.block.but(name=name, notes=name, keywords=keywords, abilities=abilities)
    encounter = sample.running.but(combatants=(), tallies=(), setting={"name": name})
    campaign = sample.with_character(hero)
    return campaign.but(name=name, encounter=encounter, library=[block], prepared=())


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_a_name_shows_literally_and_pushes_nothing_aside(launch, sample, name):
    gm = launch(everything_called(sample, name))
    assert gm.workspace.store.file.path.parent == catalog.home() / "campaigns"
    gm.press("Ctrl+A", "Return")
    gm.workspace.table.draft.choose_roller(gm.now.party[0].id, name)
    gm.workspace.table.draft.choose_target(gm.now.combatants[0].id, name)
    gm.throw(12, 9)

    start = name[:5]  # as many of the widest letter as fit beside a portrait
    for view in gm.workspace.page.party.view, gm.workspace.page.encounter.view:
        drawn = [each.text for each in view.sketch(view.cards.index(0)).texts]
        assert sum(text.startswith(start) for text in drawn) >= 2
    assert name in rendered(tip(gm.region(f"{name}: {name}").tip))
    assert name in rendered(gm.workspace.header.undo.toolTip())
    assert gm.workspace.header.title.text().startswith(start.replace("&", "&&"))

    gm.click(f"{name} menu")
    gm.choose("Clear light")
    submenu = QApplication.activePopupWidget()
    assert submenu.actions()[0].text().startswith(start.replace("&", "&&"))
    gm.choose(start.replace("&", "&&"))
    gm.click(f"{name} notes")
    assert {each.textFormat() for each in gm.window.findChildren(QLabel)} == {
        Qt.TextFormat.PlainText
    }
    assert gm.window.size() == theme.WINDOW
    assert gm.window.minimumSizeHint().width() <= 1280
    assert gm.sheet.minimumSizeHint().width() <= gm.sheet.width()
