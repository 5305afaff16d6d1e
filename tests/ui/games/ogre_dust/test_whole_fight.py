from tests.support.map_gestures import drag, hover
from tests.support.ogre_dust import OgreFight, named, points, square, sums


def objection(gm):
    return str(gm.workspace.table.draft.dice.preview)


def test_two_heroes_against_three_braves_and_a_cultist(launch):
    gm = launch(OgreFight().now)
    gm.line("start The Ford", "add 3 brave", "add cultist")
    gm.click("Terrain tool")
    for terrain, stroke in (
        ("impassable", ("H1", "H5")),
        ("obscuring", ("F9", "F11")),
        ("blocking", ("J9", "K9")),
    ):
        gm.click(f"Paint {terrain} ground")
        drag(gm, *stroke)
    gm.press("Esc")
    places = {
        "Ada": "E4",
        "Bram": "E10",
        "Orc Brave 1": "J4",
        "Orc Brave 2": "J3",
        "Orc Brave 3": "J10",
        "Orc Cultist": "M4",
    }
    for label, place in places.items():
        drag(gm, square(gm, label), place)

    gm.click("Meeting")
    gm.click("Party's approach")
    gm.choose("Talk")
    gm.click("Foes' approach")
    gm.choose("Attack")
    gm.press("Return", "N")
    sums(gm, 3, 3)
    assert gm.log[-1].title == "The foes go first"

    for brave in "Orc Brave 1", "Orc Brave 2":  # across the water
        gm.click(f"Turn of {brave}")
        drag(gm, "E4")
        sums(gm, 30, 12, 9, 4)
    assert (points(gm.now, "Ada")[0], named(gm.now, "Ada").creature.grade("Bleed")) == (36, 6)

    gm.click("Turn of Orc Brave 3")
    gm.click("Ragged Shot")
    drag(gm, "E10")
    assert "cannot see Bram past the obscuring square F10" in objection(gm)
    drag(gm, "J10", "J9")
    assert "J9 is blocking" in objection(gm)
    drag(gm, "J10", "F10")
    gm.click("Turn of Ada")
    assert points(gm.now, "Ada")[0] == 30
    drag(gm, "J4")
    sums(gm, 30, 12, 5, 6)
    assert points(gm.now, "Orc Brave 1") == (20, 30, 30, 40)

    gm.click("Turn of Bram")
    gm.press("Left", "Left", "Return")
    gm.click("Orc Brave 3: free attack on Bram")
    sums(gm, 30, 12, 9, 4)
    assert (square(gm, "Bram"), points(gm.now, "Bram")[0]) == ("C10", 30)
    gm.click("Turn of Orc Cultist")
    gm.press("P")

    gm.click("Turn of Ada")
    assert (gm.now.order.caption, points(gm.now, "Ada")[0]) == ("Round 1, phase 2", 30)
    drag(gm, "J4")
    sums(gm, 30, 12, 9, 4)
    gm.click("Orc Cultist: Spirit Shackle on Orc Brave 1")
    gm.press("Return")
    assert hover(gm, "J4") == "J4 open · Zombie · in sight"
    gm.click("Turn of Zombie")
    gm.click("Zombie: Slam on Orc Brave 2")
    sums(gm, 12, 4, 9, 4)
    assert points(gm.now, "Orc Brave 2")[0] == 34

    for label in "Bram", "Orc Brave 2", "Orc Brave 3", "Orc Cultist":
        gm.click(f"Turn of {label}")
    gm.click("End phase")
    gm.click("Bram menu")
    gm.choose("Leave the fight", "Flee")
    gm.click("Next round")
    assert not gm.sees("Turn of Bram")
    seen = gm.workspace.store.game.public_view(gm.now)
    assert (seen.turns.caption, seen.party[1].badge) == ("Round 2, phase 1", "fled")
    assert [each.mark for each in seen.map.tokens if not each.out] == [
        "Ad",
        "B2",
        "B3",
        "Cu",
        "Zo",
    ]
