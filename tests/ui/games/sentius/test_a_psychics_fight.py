"""A fight to its end with the TV on, in which a psychic is interrupted and tries again."""

import pytest


@pytest.fixture
def gm(launch, with_casters):
    gm = launch(with_casters)
    gm.line("bench mara", "bench tobb", "remove raider 2")
    gm.press("F5")
    return gm


def on_tv(gm):
    return gm.workspace.display.window.stage.view


def seen(gm, name):
    return next(each for each in (*on_tv(gm).party, *on_tv(gm).combatants) if each.name == name)


def test_she_is_interrupted_healed_and_then_routs_them(gm, app_rolls):
    def initiative():
        """Ilse, the raider, Oren and then the hound."""
        app_rolls.extend([8, 1])
        gm.press("N")
        gm.throw(10, 6)
        gm.press("Return")

    def ilse(*counters):
        return [gm.character("Ilse Varrow").readings()[each] for each in counters]

    initiative()
    gm.click("Channel Scorch")
    assert seen(gm, "Ilse Varrow").tags == ("Scorch 2 of 3",)
    assert gm.sees("Ilse Varrow channeling")
    gm.press("N")
    app_rolls += [4, 4]
    gm.click("Ilse Varrow")
    gm.press("Return")
    gm.throw(3, 4, 2)
    gm.throw(3, 4)
    gm.press("Return")
    assert gm.message.startswith("Ilse Varrow loses Scorch: Hit: ")
    assert ilse("Scorch channeled", "Health", "Psychic") == ["0", "d4", "d6"]
    assert on_tv(gm).announcement.events == ("Ilse Varrow is wounded and loses the power",)
    assert not seen(gm, "Ilse Varrow").tags

    gm.press("N", "C", "T")
    gm.throw(4, 4, 2)
    gm.press("Return")
    assert gm.log[-1].headline == "Healed: Oren Tallow, Knit → Ilse Varrow"
    assert ilse("Health") == ["d6"]
    assert [(e.name, e.left) for e in seen(gm, "Oren Tallow").ladders][-1] == ("Faith", 6)
    gm.press("N", "N")

    initiative()
    gm.press("C", "Return", *"NNNN")
    app_rolls += [6, 4]
    gm.press("N", "Return")
    initiative()
    gm.click("Scrap Raider 1")  # which goes on with the power, and is no attack
    gm.press("U")
    gm.type("9")
    gm.press("Return")
    assert "72% to cast" in gm.region("Chances").tip
    app_rolls += [7, 5, 2, 5, 1]
    gm.throw(3, 3, 2, 3)
    gm.press("Return")
    assert seen(gm, "Scrap Raider").conditions == ("Burning",)
    assert ilse("Psychic") == ["d4"]

    app_rolls += [4, 4, 4]
    gm.press("N", "Return", *"NNN")
    app_rolls += [1, 1]
    gm.press("N", "Return")
    gm.click("End encounter")
    assert (gm.sheet.ending.currentIndex(), gm.sheet.ending.currentText()) == (0, "The enemy fled")
    gm.click("End encounter")
    assert {each.fate for each in gm.now.aftermath.encounter.combatants if not each.block.ally} == {
        "retreated"
    }
    gm.click("Rest")
    gm.type("8 hours")
    gm.press("Return")
    assert (gm.now.encounter, ilse("Psychic")) == (None, ["d6"])
