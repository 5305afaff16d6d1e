"""An ambush is prepared on an imported map, and fought in the real window with the TV on."""

from tests.support.map_gestures import bring_in_the_mill, drag, hover, tv, uncovered, where
from tests.support.ogre_dust import OgreFight, points, sums

PLACES = {
    "Ada": "G5",
    "Bram": "F6",
    "Orc Brave 1": "M5",
    "Orc Brave 2": "P3",
    "Orc Cultist": "R9",
}


def prepare(gm, folder):
    bring_in_the_mill(gm, folder)
    gm.press("Esc", "Ctrl+2")
    gm.click("Prepare an encounter")
    gm.type("Under the Mill")
    gm.press("Return")
    for name in "Orc Brave", "Orc Brave", "Orc Cultist":
        gm.click(f"Cast {name}")
    gm.click("Orc Cultist wave")
    gm.choose("Wave 2")
    gm.click("+ Map")
    gm.click("Use Mill")
    gm.click("Place Ada")
    for square in PLACES.values():
        drag(gm, square)
    gm.click("Uncover tool")
    drag(gm, "C3")
    gm.click("Terrain tool")
    gm.click("Paint obscuring ground")
    drag(gm, "N2", "O4")
    gm.click("Done")


def on_the_tv(gm):
    return {each.name + f" {each.number}" * bool(each.number) for each in tv(gm).map.tokens}


def test_an_ambush_under_the_mill(launch, tmp_path):
    gm = launch(OgreFight().now)
    prepare(gm, tmp_path)
    gm.menu("Display", "In a window")
    gm.click("Start now")
    assert (where(gm, "Ada"), where(gm, "Orc Brave A")) == ("G5", "M5")
    assert on_the_tv(gm) == {"Ada", "Bram"}

    gm.line("fight 6 1", "next ada")
    assert hover(gm, "L5") == "L5 · under fog · 5 steps · in sight"
    gm.press("V")
    drag(gm, "J5")
    gm.press("Esc")
    assert (11, 4) in tv(gm).map.reach
    drag(gm, "G5", "L5")
    gm.press("V")
    drag(gm, "P6")
    gm.press("Esc")
    assert gm.message.endswith("Now in sight: Orc Brave 1 and Orc Brave 2.")
    assert on_the_tv(gm) == {"Ada", "Bram", "Orc Brave 1", "Orc Brave 2"}

    gm.click("Turn of Orc Brave 1")
    drag(gm, "L5")
    sums(gm, 30, 12, 9, 4)
    assert points(gm.now, "Ada")[0] < 60
    gm.click("Turn of Orc Brave 2")
    assert "sight stopped at O3" in hover(gm, "L5")

    gm.click("Next wave")
    assert where(gm, "Orc Cultist") == "R9"
    gm.line("hurt brave 1 200M", "leave brave 2 surrendered anyway", "leave cultist fled anyway")
    assert [each.status for each in tv(gm).map.tokens[2:]] == ["dead", "surrendered", "retreated"]
    assert hover(gm, "R9").startswith("R9 · Orc Cultist · retreated")
    gm.press("Ctrl+E", "Return")
    assert gm.now.encounter is None
    assert {"C3", "J5", "P6"} <= uncovered(gm.now.maps[0])


def test_a_large_token_is_beside_and_in_sight_by_any_of_its_squares(launch):
    fight = OgreFight("add ogre", "place ogre on c3", "size ogre 2", "place ada on e4")
    fight.do("place bram on h4", "paint blocking e3 g3", "fight 1 6", "next ogre")
    gm = launch(fight.now)
    assert hover(gm, "E4").endswith("Ada · adjacent · in sight")
    assert hover(gm, "H4").endswith("Bram · in sight")


def test_steps_and_sight_are_counted_from_where_a_new_map_puts_them(launch, tmp_path):
    gm = launch(OgreFight("add brave", "place ada on h2", "fight 6 1", "next ada").now)
    bring_in_the_mill(gm, tmp_path)
    gm.click("Use Mill")
    assert where(gm, "Ada") == "A7"
    assert hover(gm, "H2").endswith("out of reach · in sight")
