"""Fights from start to finish."""

import subprocess
import sys
from pathlib import Path

from PySide6.QtCore import QMimeData, QUrl
from PySide6.QtWidgets import QApplication

from tracker.games import load_game
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign
from tracker.games.apocrypha.model.character import Character, Keyword
from tracker.games.apocrypha.model.stat_block import Adversary, Trait
from tracker.storage import catalog
from tracker.storage.loading import load

ROOT = Path(__file__).parents[4]


def worked_example():
    keywords = [Keyword(name=n, modifier=m) for n, m in (("Fury", 2), ("Ash", 1), ("Debt", 1))]
    traits = [Trait(name=n, modifier=m) for n, m in (("Pack", 2), ("Bite", 2), ("Hunter", 1))]
    wolf = Adversary(
        id=2, name="Wolf", tier="standard", difficulty=15, threshold=5, keywords=traits
    )
    kael = Character(id=1, name="Kael", hope=2, keywords=keywords)
    return ApocryphaCampaign(name="Example", party=[kael], library=[wolf], next_id=3)


def do(path, *lines):
    command = [sys.executable, "-m", "ui", "do", str(path), *lines]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)


def test_the_worked_example_gives_the_same_by_clicks_and_by_the_command_line(launch):
    gm = launch(worked_example())
    gm.line("add wolf")

    def figures():
        keywords = [each.stress for each in gm.foe("Wolf").block.keywords]
        return gm.log[-1].title, gm.character("Kael").hope, gm.now.fear, keywords

    def roll(hope, fear, *clicks):
        for name in clicks:
            gm.click(name)
        gm.throw(hope, fear)
        gm.press("Return")
        return figures()

    assert roll(9, 4, "Kael: Fury", "Wolf: Bite") == ("Success with Hope", 3, 0, [0, 2, 0])
    assert roll(2, 10) == ("Failure with Fear", 3, 1, [0, 2, 0])
    gm.click("Light stress")
    gm.click("Kael: Fury")
    assert figures() == ("Light stress", 3, 0, [0, 2, 0])
    gm.click("Deep stress")
    assert gm.message == "Deep stress: 2 Fear needed, 0 held."
    refusal = gm.message
    assert roll(6, 6) == ("Critical failure", 3, 0, [0, 2, 0])
    assert roll(11, 3) == ("Success with Hope", 4, 0, [1, 3, 0])
    assert roll(4, 12, "Wolf: Hunter") == ("Success with Fear", 4, 1, [1, 3, 1])
    assert gm.foe("Wolf").block.defeated

    path = catalog.create(load_game("apocrypha"), worked_example())
    bite = "kael fury vs wolf bite"
    first = do(path, "add wolf", f"{bite} 9 4", f"{bite} 2 10", "light kael fury", "deep kael fury")
    second = do(path, f"{bite} 6 6", f"{bite} 11 3", "kael fury vs wolf hunter 4 12")
    assert (first.returncode, second.returncode) == (1, 0)
    assert refusal in first.stderr
    typed = load(path).timeline
    assert typed.now == gm.now
    assert [entry.receipt for entry in typed.log] == gm.log


def test_kael_fights_vareth_to_the_end_with_a_quit_in_the_middle(launch, shared):
    gm = launch()
    gm.click("Start empty")
    files = QMimeData()
    published = shared / "samples/apocrypha/published"
    files.setUrls([QUrl.fromLocalFile(each) for each in published.glob("*.md")])
    QApplication.clipboard().setMimeData(files)
    gm.press("Ctrl+V")
    QApplication.clipboard().clear()
    assert "1 character and 3 adversaries" in gm.sheet.summary.text()
    gm.press("Return")
    gm.line("add vareth", "fear 8")
    (kael,), vareth = gm.now.party, gm.now.combatants[0].block
    light, deep, summon, recover = (each.name for each in vareth.abilities)
    fury, second, third = (f"{kael.name}: {each.name}" for each in kael.keywords)

    def strike(times):
        for _ in range(times):
            gm.throw(12, 9)
            gm.press("Return")

    for name in fury, vareth.name:
        gm.click(name)
    strike(2)
    for name in light, second, deep, third, summon, recover:
        gm.click(name)
    assert (gm.now.fear, gm.foe(vareth.name).block.stress) == (0, 1)
    assert [each.effective for each in gm.now.party[0].keywords] == [2, 0, -1]

    left, path = gm.now, gm.workspace.store.file.path
    gm.press("Ctrl+Q")
    gm = launch(catalog.last_opened())
    assert (gm.workspace.store.file.path, gm.now) == (path, left)
    assert gm.workspace.header.undo.text() == f"Undo: {recover}"

    strike(5)  # the same roller and target are still in hand
    for servant in "Undead Servant 1", "Undead Servant 2":
        gm.click(f"{servant} row")
        strike(1)
    assert gm.now.running.won
    gm.click("End encounter")
    gm.press("Return")
    assert (gm.now.encounter, gm.now.aftermath.ending) == (None, "victory")
