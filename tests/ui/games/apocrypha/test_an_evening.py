"""One evening through the real window, from the group's folder and back to it."""

from typing import NamedTuple

from PySide6.QtWidgets import QApplication

from tests.support.adventure import ORCHARD, changes, contents, copied
from tests.support.gm import drop
from tests.support.writing_back import open_write_back
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign


class Cast(NamedTuple):
    hero: str
    best: str
    """The hero's keyword at +3, which bears a light mark."""
    growing: str
    minor: str
    major: str
    weak_spot: str


def prepare(gm, name, *adversaries):
    gm.click("+ New encounter")
    gm.type(name)
    gm.press("Return")
    for each in adversaries:
        gm.click(f"Cast {each}")


def pick(gm, field, option):
    """Tabs to a list of options, and steps down it."""
    for _ in range(20):
        if QApplication.focusWidget().accessibleName() != field:
            gm.press("Tab")
    gm.press(*["Down"] * QApplication.focusWidget().findText(option))


def roll(gm, hope, fear, *clicks):
    for name in clicks:
        gm.click(name)
    gm.throw(hope, fear)
    gm.press("Return")
    return gm.log[-1].title


def play_an_evening(launch, qtbot, folder, cast):
    """Gives what changed in the folder."""
    before, gm = contents(folder), launch(ApocryphaCampaign(name="Ours"))
    best = f"{cast.hero}: {cast.best}"
    drop(gm, folder)
    gm.press("Return")

    gm.menu("Go to", "Prepare")
    prepare(gm, "Ambush", cast.minor)
    prepare(gm, "Reckoning", cast.major)
    assert [len(each.squads) for each in gm.now.prepared] == [1, 1]

    display = gm.workspace.display.window
    gm.menu("Go to", "Story")
    gm.click("Show on the display")
    assert f"{cast.hero}: {cast.best} (light)" in display.stage.view.recap

    gm.menu("Go to", "Table")
    gm.line("scene At the Gate: Will they be let in?")
    assert (display.stage.view.subtitle, display.stage.view.recap) == ("Will they be let in?", "")
    gm.line(f"{cast.hero} {cast.growing} dc 14 3 9")
    assert gm.log[-1].title == "Failure with Fear"

    gm.line("start ambush")
    assert roll(gm, 11, 3, best, f"{cast.minor} row") == "Success with Hope"
    gm.line(f"fate {cast.minor} dead", "end", "rest", "start reckoning")
    assert roll(gm, 10, 7, best, f"{cast.major}: {cast.weak_spot}") == "Success with Hope"
    gm.line(f"deep {cast.hero} {cast.best}", "end retreat")

    gm.menu("Go to", "Party")
    gm.click(f"Level up {cast.hero}")
    gm.type("Got away")
    pick(gm, f"{cast.growing} will", "Deepen by 1")
    gm.click("+ Add keyword")
    gm.type("Knows When to Run")
    gm.click("Level up")

    open_write_back(gm, qtbot)
    assert contents(folder) == before
    gm.press("Return")
    assert gm.sheet is None
    assert "agree" in open_write_back(gm, qtbot).summary.text()
    return changes(before, folder)


def test_an_evening_in_the_drowned_orchard(launch, qtbot, tmp_path):
    cast = Cast(
        hero="Zoë Fairweather",
        best="Cellarer's Nose",
        growing="Well-Liked at Fairs",
        minor="Windfall Wasps",
        major="The Grafted Reeve, Née Pippin",
        weak_spot="Bark Over the Heart",
    )
    assert play_an_evening(launch, qtbot, copied(ORCHARD, tmp_path), cast) == {
        "adventure.md": ["- fear: 5 # left from the mill", "+ fear: 4 # left from the mill"],
        "bestiary/orchard.md": [
            "- **Stress Threshold**: 3 (Current: 1)",
            "+ **Stress Threshold**: 3 (Current: 3)",
            "- **Stress Threshold**: 9 (Current: 3)",
            "+ **Stress Threshold**: 9 (Current: 5)",
            "- - Bark Over the Heart (+2) [Stress: 0]",
            "+ - Bark Over the Heart (+2) [Stress: 2]",
        ],
        "party/zoe.md": [
            "- ### Cellarer's Nose (+3) [Stress: light]",
            "+ ### Cellarer's Nose (+3) [Stress: deep]",
            "- ### Carries Two Barrels (+1) [Stress: light, deep]",
            "+ ### Carries Two Barrels (+1) [Stress: deep]",
            "- ### Well-Liked at Fairs (+1)",
            "+ ### Well-Liked at Fairs (+2)",
            "+",
            "+ ### Knows When to Run (+1)",
            "- Hope: 4/6",
            "+ Hope: 6/6",
            "- **Current Level**: 2",
            "+ **Current Level**: 3",
            "- **Max Keywords**: 6",
            "+ **Max Keywords**: 9",
            "+ | 3 | Got away | Knows When to Run | Well-Liked at Fairs |",
        ],
    }


def test_an_evening_on_the_salt_road(launch, qtbot, tmp_path, shared):
    cast = Cast(
        hero="Maren Voss",
        best="Shield of the Long Caravan",
        growing="Bell-Touched",
        minor="Flats Scavenger",
        major="The Brine Warden",
        weak_spot="Barnacled Plate",
    )
    folder = copied(shared / "samples/apocrypha/adventure", tmp_path)
    changed = play_an_evening(launch, qtbot, folder, cast)
    gone = {name: sum(line[0] == "-" for line in lines) for name, lines in changed.items()}
    come = {name: [line[2:] for line in lines if line[0] == "+"] for name, lines in changed.items()}
    assert gone == {"adventure.md": 1, "world.md": 3, "characters/maren-voss.md": 6}
    assert come["adventure.md"][0].startswith("fear: 3   # ")
    assert come["world.md"] == [
        "**Stress Threshold**: 3 (Current: 3)",
        "**Stress Threshold**: 9 (Current: 5)",
        "- Barnacled Plate (+3) [Stress: 2]",
    ]
    assert list(filter(None, come["characters/maren-voss.md"])) == [
        "### Shield of the Long Caravan (+3) [Stress: deep]",
        "### Reads the Weather (+1) [Stress: deep]",
        "### Bell-Touched (+2)",
        "### Knows When to Run (+1)",
        "Hope: 5/6",
        "**Current Level**: 3",
        "**Max Keywords**: 9",
        "## Progression Log",
        "| Level | Milestone | Keywords Gained | Keywords Deepened |",
        "|-------|-----------|-----------------|-------------------|",
        "| 3 | Got away | Knows When to Run | Bell-Touched |",
    ]
