from tests.support.map_gestures import drag, hover
from tests.support.ogre_dust import GAME, named, points, square


def test_the_gm_writes_a_hazard_paints_it_and_walks_into_it(gm):
    gm.menu("Play", "Hazards")
    gm.click("+ Add hazard")
    gm.type("Brambles")
    gm.click("Done")
    gm.press("B")
    gm.click("Hazard")
    gm.choose("Brambles")
    drag(gm, "A1", "B2")
    gm.press("Esc")
    assert "Brambles" in hover(gm, "B2")
    assert GAME.public_view(gm.now).map.hazards == ((0, 0), (0, 1), (1, 0), (1, 1))
    gm.line("place wick on c1", "move wick to b1")
    assert square(gm, "Wick Marrow") == "B1"
    assert named(gm.now, "Wick Marrow").creature.grade("Bleed") == 1


def test_a_hazard_under_fog_is_not_given_to_the_display(gm):
    gm.line("paint thorns a1 b1", "cover b1 b1")
    assert GAME.public_view(gm.now).map.hazards == ((0, 0),)


def test_the_gm_makes_a_status_deadly(gm):
    gm.menu("Play", "Statuses")
    gm.fill("Dies at grade", "3")
    gm.click("Done")
    assert [each.kills_at for each in gm.now.definitions.statuses].count(3) == 1


def test_a_rest_with_bleed_owed_waits_for_enter(gm):
    gm.line("end", "meat halla 0", "status halla bleed 3")
    gm.click("Rest")
    assert points(gm.now, "Halla Stoneway")[:2] == (0, 40)
    assert "costs 6 Bone" in gm.workspace.table.draft.dice.preview.receipt.remarks[0]
    gm.press("Return")
    assert points(gm.now, "Halla Stoneway")[:2] == (60, 34)
