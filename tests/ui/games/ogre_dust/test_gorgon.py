"""A Gorgon is fought to the end in the real window, with the TV on."""

from tests.support.map_gestures import drag, tv
from tests.support.ogre_dust import OgreFight, named, points, square, sums


def gaze_at(gm, hero):
    gm.click("Turn of Gorgon")
    gm.click("Stone Gaze")
    drag(gm, square(gm, hero))
    sums(gm, 30, 6)


def strike(gm, *totals):
    gm.click("Turn of Ada")
    drag(gm, square(gm, "Gorgon"))
    sums(gm, *totals)


def test_a_gorgon_turns_one_hero_to_stone_and_falls_to_the_other(launch):
    places = "place ada on c3", "place bram on c6", "place gorgon on d3"
    gm = launch(OgreFight("add gorgon", *places).now)
    gm.menu("Display", "In a window")
    gm.press("N")
    sums(gm, 2, 5)

    gaze_at(gm, "Bram")
    assert tv(gm).announcement.events == ("Bram gets Petrify 3",)
    assert "-3 movement" in gm.region("Bram Petrify").tip
    gm.click("Turn of Bram")
    drag(gm, "C6", "G6")
    assert "Bram moves 3" in str(gm.workspace.table.draft.dice.preview)
    gm.press("Esc", "P")
    strike(gm, 30, 10, 20, 5)

    gaze_at(gm, "Bram")
    gm.click("Turn of Bram")
    assert tv(gm).announcement.headline == "Bram cannot act"
    assert (tv(gm).party[1].tags, tv(gm).map.reach) == (("Petrify 5",), ())
    assert gm.region("Action of Bram").tip == "Action lost to Petrify 5."
    gm.press("P")
    strike(gm, 30, 10, 20, 5)

    gaze_at(gm, "Bram")
    assert named(gm.now, "Bram").creature.dead
    assert tv(gm).announcement.events == ("Bram gets Petrify 3 and dies",)
    strike(gm, 30, 10, 20, 5)
    assert points(gm.now, "Gorgon")[:2] == (0, 30)

    gm.click("Turn of Gorgon")
    gm.press("P")
    strike(gm, 30, 10, 20, 5)
    strike(gm, 30, 10)
    assert [each.state for each in tv(gm).combatants] == ["Dead"]
    gm.press("Ctrl+E", "Return")
    assert (gm.now.encounter, gm.now.survivors) == (None, ())


def test_a_card_counts_what_statuses_take(launch):
    gm = launch(OgreFight("add gorgon", "status gorgon chill 2").now)
    assert gm.region("Figures of Gorgon").tip.endswith("Move 3 of 5")


def test_the_gm_is_reminded_of_a_foe_in_hiding(launch):
    gm = launch(OgreFight("add gorgon", "leave gorgon hiding").now)
    assert gm.region("What to do next").tip.startswith("Gorgon is still in hiding.")


def test_a_long_name_gives_way_to_a_status(gm):
    gm.line("status halla petrify 5")
    assert gm.sees("Halla Stoneway Petrify")
