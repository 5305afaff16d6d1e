from tests.support.ogre_dust import OgreFight, sums
from ui.paint.canvas import Canvas


def said(gm):
    canvas = next(c for c in gm.window.findChildren(Canvas) if c.accessibleName() == "Outcome")
    return " ".join(each.text for each in canvas.sketch.texts)


def test_the_tray_says_what_to_do_next(launch):
    gm = launch(OgreFight().now)
    assert said(gm).startswith("Start an encounter")
    for lines, advice in (
        (["start Ford"], "Add adversaries"),
        (["add brave"], "Place the tokens"),
        (["fight 6 1"], "Pick who is next"),
        (["next ada"], "Click an enemy"),
        (["pass ada", "pass bram", "pass brave"], "Everyone has acted"),
        (["phase", "phase anyway"], "Add latecomers"),
        (["bone brave 0"], "One side has nobody left"),
    ):
        gm.line(*lines)
        assert said(gm).startswith(advice)


def test_the_tray_says_why_a_hero_cannot_attack(launch):
    now = OgreFight("add brave", "fight 6 1", "next ada").now
    gm = launch(now.with_character(now.party[0].but(attacks=())))
    assert said(gm).startswith("Ada has no attack")
    gm.line("cover all")
    assert said(gm).startswith("No foe is in sight")


def test_tips_state_the_value(gm):
    gm.line("fight 1 6", "status halla bleed 3", "move brave 1 to f5")
    assert gm.region("Action of Orc Brave 1").tip == "Action used."
    assert gm.region("Halla Stoneway Bleed").tip.startswith("Bleed 3: deals 3 Meat as their turn")
    assert gm.region("End phase").tip.startswith("6 yet to act")
    gm.click("Place freely")
    assert gm.region("Place freely").tip.startswith("On.")


def test_whatever_can_be_clicked_in_a_fight_has_a_tip(gm):
    def untipped():
        ours = "Action", "Actions", "Turns", "Map tools", "The fight", "Party", "Adversaries"
        regions = (region for surface, region in gm.regions() if surface.accessibleName() in ours)
        return [each.name for each in regions if each.active and not each.tip]

    gm.click("Meeting")
    assert untipped() == []
    gm.press("N")
    sums(gm, 6, 1)
    gm.line("place brave 1 on f5", "move halla to d5")
    assert untipped() == []
    for keys in ("Up",), ("Esc", "A", "T"):
        gm.press(*keys)
        assert untipped() == []


def test_a_hero_without_a_class_is_offered_one_first(launch):
    gm = launch(OgreFight().now)
    gm.press("Ctrl+3")
    gm.click("Take a class Ada")
    gm.press("Space")
    gm.click("Level up Ada")
    gm.press("Tab", "Space")
    ada = gm.character("Ada")
    assert (ada.class_name, ada.meat, ada.level) == ("Warden", 80, 2)
    assert [each.name for each in ada.hooks] == ["Second Wind", "Rally"]
