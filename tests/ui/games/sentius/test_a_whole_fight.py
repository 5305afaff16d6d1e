"""Four rounds by clicks and keys. The players' dice are typed, and the app rolls the rest."""


def state(gm, label, *counters):
    creature = (
        gm.character(label) if label in ("Mara Okonne", "Tobb Ironroot") else gm.foe(label).block
    )
    return tuple(creature.readings()[each] for each in counters)


def acting(gm):
    return gm.now.who(gm.now.running.acting.id).label


def test_four_rounds_in_fog(gm, app_rolls):
    def initiative(*rolled):
        app_rolls.extend(rolled)
        gm.press("N")
        gm.throw(8, 11)
        gm.press("Return")

    def pass_turns(count):
        gm.press(*"N" * count)

    gm.click("Surroundings")
    gm.choose("Fog", "Light fog")
    for name, seat in ("Mara", "Driver"), ("Tobb", "Passenger"):
        gm.click("Dune Runner crew")
        gm.choose(name, seat)
    gm.click("Dune Runner speed")
    gm.choose("Cruising")

    initiative(6, 5, 1)
    gm.click("Drive")
    gm.press("N")
    assert acting(gm) == "Tobb Ironroot"
    gm.click("Scrap Raider 1")
    assert "light fog -1 · downgraded: moving vehicle" in gm.region("Particulars").tip
    app_rolls += [3, 6, 5]
    gm.throw(5, 4)
    gm.press("Return")
    assert state(gm, "Scrap Raider 1", "Conditions") == ("Burning 3",)
    app_rolls += [1]
    gm.press("N", "Return")
    assert state(gm, "Scrap Raider 1", "Armor", "Conditions") == ("1/d4", "Burning 2")
    gm.click("What Scrap Raider 1 does")
    gm.choose("Extinguish")
    gm.click("Scrap Raider 1")
    gm.press("Return")
    pass_turns(3)

    initiative(6, 5, 1)
    gm.press("N")  # Mara has let go of the wheel
    gm.throw(2, 3, 3, 2, 1, 4, 2, 5, 4, 2)
    gm.press("Return")
    assert state(gm, "Dune Runner", "Armor") == ("1/d4",)
    assert state(gm, "Mara Okonne", "Health", "Wound penalty") == ("d2", "1")
    assert state(gm, "Tobb Ironroot", "Cybernetic") == ("d2",)
    gm.press("N")
    app_rolls += [5, 3]
    gm.click("Bolster")
    gm.press("R", "Return")
    pass_turns(3)

    app_rolls += [2, 2, 2]
    gm.click("Check morale")
    gm.press("Return")
    assert gm.log[-1].headline == "Morale breaks: Scrap Raider 1"
    initiative(6, 5, 1)
    pass_turns(5)
    assert gm.foe("Scrap Raider 1").fate == "retreated"

    app_rolls += [6, 4]
    gm.press("N", "N")
    initiative(5, 1)
    assert gm.now.round == 4
    assert not gm.sees("Turn of Scrap Raider 1")
    assert gm.sees("Turn of Scrap Raider 2")
