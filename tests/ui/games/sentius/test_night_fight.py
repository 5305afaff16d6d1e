"""A fight by starlight on an imported map, in the real window with the TV on."""

from tests.support.map_gestures import bring_in_the_mill, drag, editor, tv
from ui.map.geometry import rect_of

PLACES = {
    "Mara Okonne": "C5",
    "Tobb Ironroot": "C6",
    "Scrap Raider A": "O5",
    "Scrap Raider B": "P6",
    "Glass Hound": "K5",
}


def test_a_night_fight_under_the_mill(gm, tmp_path):
    gm.workspace.store.dice = lambda die: 1
    bring_in_the_mill(gm, tmp_path)
    gm.click("Use Mill")
    gm.menu("Display", "In a window")
    gm.line("remove runner", "scene starlight")
    gm.click("Place tokens")
    for square in PLACES.values():
        drag(gm, square)
    gm.press("V")
    drag(gm, "C3")
    drag(gm, "J5")
    gm.press("Esc")
    assert [each.label for each in tv(gm).combatants] == ["Glass Hound"]

    if not gm.sees("Mara Okonne Laser rifle"):  # cards start folded where they would not fit
        gm.click("Unfold Mara Okonne")
    gm.click("Mara Okonne Laser rifle")
    drag(gm, "K5")
    assert gm.region("Distance").tip.startswith("8 Units away, measured on the map.")
    assert "target unseen" in gm.region("Particulars").tip  # starlight shows 5 Units
    drag(gm, "K5", "G5")
    assert gm.region("Distance").tip.startswith("4 Units away")
    assert "unseen" not in gm.region("Particulars").tip
    gm.throw(3, 3)
    gm.press("Return")
    assert gm.foe("Glass Hound").block.readings()["Health"] == "d2"
    [hound] = [each for each in tv(gm).map.tokens if not each.friendly]
    assert (hound.column, hound.row, bool(hound.hurt or hound.harm)) == (6, 4, True)

    gm.press("V")
    drag(gm, "R9")
    gm.press("Esc")
    assert gm.message.endswith("Now in sight: Scrap Raider 1 and Scrap Raider 2.")
    gm.click("Mara Okonne Laser rifle")
    drag(gm, "P6")
    assert gm.region("Distance").tip.startswith("13 Units away")
    assert "target unseen" in gm.region("Particulars").tip
    assert len(tv(gm).map.tokens) == len(PLACES)


def test_a_blast_is_outlined_while_it_is_aimed(gm):
    gm.line("add rocket", "map 20 12", "place rocket on a1", "place mara on j1", "place tobb on k2")
    blast = editor(gm).blast
    gm.click("Rocket Jockey 2")
    gm.click("Rocket Jockey 2 Missile launcher")
    drag(gm, "K1")
    assert blast.path().boundingRect() == rect_of((9, 0)) | rect_of((11, 1))
    assert gm.region("Blast").tip == "Mara Okonne and Tobb Ironroot"
    gm.press("Esc")
    assert blast.path().isEmpty()
