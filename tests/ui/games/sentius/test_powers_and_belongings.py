import pytest

from tests.support.clipping import clipped
from tests.support.map_gestures import drag
from tracker.commands.party import SaveCharacter
from tracker.engine.command import apply
from tracker.games.sentius.model.character import Character
from tracker.games.sentius.model.powers import Heal, PoolName, Power, PowerPool
from tracker.model.grid import square_named
from tracker.model.map import BattleMap, MapToken
from tracker.model.participant import participants_of


def test_a_pool_and_a_power_are_written_in_the_form(gm):
    gm.click("+ New")
    gm.type("Ines")
    gm.click("+ Add pool")
    gm.press("End")
    gm.click("+ Add power")
    gm.type("Knit")
    gm.fill("Cost", "13")
    gm.press("Tab", "Tab", "Tab", "Down")
    assert "Faith d4" in gm.sheet.figures.text()
    assert not clipped(gm.window)
    gm.press("Ctrl+Return")
    ines = gm.character("Ines")
    assert ines.power_pools == (PowerPool(name="Faith"),)
    assert ines.powers == (Power(name="Knit", pool="Faith", cost=13, range=1, effect=Heal()),)


def test_saving_a_caster_unchanged_changes_nothing(launch, with_casters):
    gm = launch(with_casters)
    gm.line("channel ilse scorch", "set ilse psychic d2")
    before = gm.character("Ilse Varrow")
    gm.click("Ilse Varrow menu")
    gm.choose("Edit")
    gm.press("Ctrl+Return")
    assert (gm.sheet, gm.character("Ilse Varrow")) == (None, before)


def test_an_enemys_power_by_its_menu_and_its_pool_by_a_click(gm):
    gm.line("add waste", "round", "turn waste")
    gm.right_click("Channel Kindle")
    gm.choose("Channel for one action")
    assert gm.foe("Waste Psychic").block.readings()["Kindle channeled"] == "1"
    gm.click("Waste Psychic Psychic d4")
    gm.click("Waste Psychic channeling")
    gm.choose("Break it off")
    readings = gm.foe("Waste Psychic").block.readings()
    assert (readings["Kindle channeled"], readings["Psychic"]) == ("0", "d4")


def test_the_tray_says_where_its_distance_comes_from(gm):
    gm.click("Mara Okonne Laser rifle")
    gm.click("Glass Hound")
    assert "nothing says how far" in gm.region("Distance").tip
    gm.press("U")
    gm.type("30")
    gm.press("Return")
    gm.throw(1, 1)
    gm.press("Return")
    gm.line("distance mara raider 1 7")
    gm.click("Mara Okonne Laser rifle")
    assert "30 Units away, as it was last set" in gm.region("Distance").tip
    gm.click("Scrap Raider 1")
    assert "7 Units away" in gm.region("Distance").tip


def test_a_blast_on_a_map_finds_its_own_targets(launch, sample):
    squares = map(square_named, ["A1", "C5", "H5", "J6", "G3", "A9"])
    everyone = zip(participants_of(sample), squares, strict=True)
    laid = BattleMap(tokens=[MapToken(id=who.id, square=at) for who, at in everyone])
    gm = launch(sample.but(encounter=sample.running.with_map(laid)))
    gm.line("give tobb grenade 2")
    gm.click("Tobb Ironroot menu")
    gm.choose("Attack", "Grenade")
    gm.click("Scrap Raider 1")
    assert "5 Units away, measured" in gm.region("Distance").tip
    gm.click("Blast")
    gm.choose("Glass Hound")
    assert gm.region("Blast").tip.endswith("Scrap Raider 1 and Scrap Raider 2")
    drag(gm, "L8")
    assert gm.region("Blast").tip.endswith("Scrap Raider 2")
    gm.click("Terms")
    gm.choose("Modifier", "-2")
    assert "the GM's call -2" in gm.region("Particulars").tip
    gm.click("Blast")
    gm.choose("Aim at a square")
    gm.type("e2")
    gm.press("Return")
    gm.throw(1, 1)
    gm.press("Return")
    assert gm.log[-1].subject == "Tobb Ironroot, Grenade → Glass Hound"


@pytest.mark.layout
def test_the_partys_vehicle_between_fights(gm):
    gm.line("hit runner 4 1 1", "remove runner")
    assert gm.sees("The party's Dune Runner")
    gm.line("round 1 1 1 1 1")
    assert not gm.sees("The party's Dune Runner")
    gm.line("end")
    gm.click("Repair Dune Runner")
    gm.choose("Mara")
    gm.throw(4, 4)
    assert not clipped(gm.window)
    gm.press("Return")
    gm.click("The party's Dune Runner")
    gm.choose("Bring it")
    assert gm.foe("Dune Runner").block.armor == "2/d6"
    gm.click("Dune Runner menu")
    gm.choose("The party owns it")
    assert not gm.now.owned


@pytest.mark.layout
def test_five_characters_and_a_dozen_foes_with_a_power_in_hand(launch, with_casters):
    powers = [Power(name=f"A Very Long Invocation {n}", pool="Mana", cost=40) for n in range(6)]
    pools = [PowerPool(name=each, most=12) for each in PoolName]
    adept = Character(
        name="Adept", cybernetic_parts=2, armor_die=6, power_pools=pools, powers=powers
    )
    gm = launch(apply(with_casters, SaveCharacter(adept)).campaign)
    gm.line(
        "add 5 waste", "add 4 zealot", "scene starlight", "channel adept a very long invocation 1"
    )
    gm.click("Ilse Varrow menu")
    gm.choose("Channel", "Scorch")
    gm.press("T")
    assert not clipped(gm.window)
    gm.press("Esc")
    gm.workspace.store.dice = lambda die: 1
    gm.line("round", "turn adept")
    assert not clipped(gm.window)
    assert gm.sees("Unfold Adept")
    assert gm.region("Adept channeling").value.endswith("1 of 7")
    gm.line("turn waste 2")
    gm.press("C", "C", "T")
    assert not clipped(gm.window)
    gm.press("Esc", "Ctrl+3")
    assert not clipped(gm.window)
