from tests.support.ogre_dust import OgreFight, drag


def prepared(launch, name):
    gm = launch(OgreFight().now)
    gm.press("Ctrl+2")
    gm.click("Prepare an encounter")
    gm.type(name)
    gm.press("Return")
    gm.click("Draw an encounter's map")
    gm.choose("Draw the map of")
    return gm


def test_a_map_is_drawn_while_preparing_and_is_there_at_the_start(launch):
    gm = prepared(launch, "Crypt")
    gm.click("Map menu")
    gm.choose("Size")
    gm.type("4x3")
    gm.press("Return", "Right", "Space")
    gm.click("Paint obscuring ground")
    drag(gm, "B3", "D3")
    assert gm.now.encounter is None
    gm.click("Done")
    gm.click("Start now")
    assert gm.now.map.rows == ("~...", "....", ".:::")


def test_the_sheet_closes_when_its_encounter_is_undone(launch):
    gm = prepared(launch, "Crypt")
    assert gm.sheet
    gm.press("Ctrl+Z", "Ctrl+Z")
    assert gm.sheet is None


def test_an_encounter_without_a_name_can_have_a_map(launch):
    assert prepared(launch, "").sheet.accessibleName() == "The map of Untitled encounter"
