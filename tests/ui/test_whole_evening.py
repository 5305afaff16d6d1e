"""One evening from an empty campaign to the opening of the next, by clicks and keys alone."""

from PySide6.QtWidgets import QFileDialog

from tracker.model.running_order import Progress, running_order
from ui.pages.table.previously import Previously

PARTY = {
    "Maren": ("Caravan Shield", "Reads the Weather", "Never Forgets a Debt"),
    "Isidor": ("Unfrocked Priest", "Quick with a Lie", "Keeps the Lantern"),
    "Pell": ("Never Noticed", "Knife in the Boot", "Flood Orphan"),
    "Okoro": ("Duellist", "Disgraced Captain", "Dry Powder"),
    "Tamsin": ("Tide Witch", "Knots and Curses", "Buried Three Husbands"),
}
PREP = """# Sunday

## The Weir
Will the keeper open the gate?

[[Keeper Brandt]] has been bribed. His purse holds `roll 3d6` crowns.

> Water stands a yard above the road.

- [ ] The gate was oiled today

## The Eel Market
Who paid him?

## The Dry Cellar

## The Long Way Home
"""


def make_the_party(gm):
    for name, keywords in PARTY.items():
        gm.menu("Table", "New character")
        for words in name, *keywords:
            gm.type(words)
            gm.press("Return")
        gm.press("Esc")
    assert {e.name: tuple(k.name for k in e.keywords) for e in gm.now.party} == PARTY


def prepare_a_fight(gm, name, adversary, count, places_up):
    gm.click("+ New encounter")
    gm.type(name)
    gm.fill("Search the library", adversary)
    for _ in range(count):
        gm.click(f"Cast {adversary}")
    for _ in range(places_up):
        gm.click("Move up")


def prepare(gm):
    gm.menu("Import", "Import the starter library")
    gm.press("Return")
    gm.menu("Import", "Import notes as scenes")
    gm.click("Import 4 scenes")
    gm.press("Ctrl+2")
    prepare_a_fight(gm, "Toll at the Gate", "Toll Bravo", 2, places_up=3)
    prepare_a_fight(gm, "Among the Barrels", "Sluice Eel", 10, places_up=2)
    assert titles(gm, Progress.WAITING) == [
        "The Weir",
        "Toll at the Gate",
        "The Eel Market",
        "Among the Barrels",
        "The Dry Cellar",
        "The Long Way Home",
    ]
    gm.press("Ctrl+1")


def talk_at_the_weir(gm):
    gm.click("Next in the running order")
    gm.click("Show Water stands a yard")
    assert "a yard above the road" in on_the_display(gm)
    gm.line("person Keeper Brandt: minds the gate")
    gm.click("Open Keeper Brandt")
    gm.fill("Notes for the GM only", "A secret drinker")
    gm.press("Esc")
    gm.click("Show Keeper Brandt")
    assert "minds the gate" in on_the_display(gm)
    gm.click("The gate was oiled today")
    gm.click("roll 3d6")
    assert gm.log[-1].title == "Roll 3d6"
    gm.fill("How it was answered", "He opened it, for a price.")
    gm.press("Return")


def fight_and_correct_a_roll(gm):
    gm.click("Next in the running order")
    hope, fear = gm.character("Maren").hope, gm.now.fear
    gm.line("maren caravan vs bravo 1 11 9")
    assert gm.character("Maren").hope == hope + 1
    gm.line("condition pell: soaked", "condition okoro secret: followed", "note a bell rings")
    gm.click("Success with Hope")
    gm.choose("Correct the dice")
    gm.type("9 11")
    gm.press("Return")
    assert (gm.character("Maren").hope, gm.now.fear) == (hope, fear + 1)
    assert gm.sees("Success with Hope, struck out")
    assert gm.character("Pell").condition("soaked")
    gm.line("fate all bravo surrendered")


def fight_among_the_barrels(gm):
    gm.line("onward")
    assert len(gm.now.combatants) == 10
    gm.click("Sluice Eel 1 row")
    gm.click("Everyone rolls")
    for _ in PARTY:
        gm.throw(12, 9)
        gm.press("Return")
    assert [each.subject.split()[0] for each in gm.log[-5:]] == list(PARTY)
    gm.press("Ctrl+E")
    gm.click("End encounter")


def titles(gm, progress):
    return [each.title for each in running_order(gm.now) if each.progress is progress]


def on_the_display(gm):
    view = repr(gm.workspace.store.game.public_view(gm.now))
    assert_keeps_secrets(view)
    return view


def assert_keeps_secrets(text):
    secrets = "bribed", "drinker", "oiled", "followed", "a bell rings", "long way home"
    assert [each for each in secrets if each in text.lower()] == []


def test_an_evening_and_the_opening_of_the_next(launch, qtbot, tmp_path, monkeypatch):
    (tmp_path / "sunday.md").write_text(PREP)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (f"{tmp_path}/sunday.md", ""))
    gm = launch()
    gm.click("Start empty")
    make_the_party(gm)
    prepare(gm)
    talk_at_the_weir(gm)
    fight_and_correct_a_roll(gm)
    gm.click("Next in the running order")
    assert "Who paid him?" in on_the_display(gm)
    fight_among_the_barrels(gm)
    gm.click("Next in the running order")
    assert titles(gm, Progress.CURRENT) == ["The Dry Cellar"]
    gm.press("Ctrl+4")
    assert "The gate was oiled today" in gm.workspace.pages.current.reading.recap.gm.text.text()
    gm.click("Close the evening")
    path = gm.workspace.store.file.path
    gm.window.close()

    gm = launch(path)
    gm.press("Ctrl+1")
    qtbot.waitUntil(lambda: "The Weir" in gm.window.findChild(Previously).text.text())
    gm.click("Show on the display")
    assert "He opened it, for a price." in on_the_display(gm)
    gm.click("Next in the running order")
    assert [each.title for each in running_order(gm.now)] == titles(gm, Progress.CURRENT)
    assert gm.now.story.scene.title == "The Long Way Home"
    gm.press("Ctrl+F")
    gm.type("drinker")
    assert gm.sees("Keeper Brandt")
