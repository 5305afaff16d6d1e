"""The game's folder is dropped on the window, and a dragon from it is fought with the TV on."""

import pytest
from msgspec import Struct

from tests.support.crossfire import ADA, Table, monster, spell
from tests.support.crossfire_tree import write_tree
from tests.support.gm import drop
from tests.support.pictures import painted
from tracker.games.crossfire.game import Crossfire
from tracker.games.crossfire.model.campaign import CrossfireCampaign
from ui.paint.picture_cache import picture_cache


class Dragon(Struct):
    name: str
    breath: str
    breath_dice: str
    burn: int
    loot_dice: str
    loot: str


WYVERN = Dragon("wyvern", "breath flame", "3 4", 12, "80 30", "wyvern's steak")
DRAKE = Dragon("fen drake", "acid breath", "3 4", 14, "70 12", "fen drake's haunch")


@pytest.fixture(params=[DRAKE, WYVERN], ids=["ours", "the game's"])
def dragon(request):
    return request.param


@pytest.fixture
def gm(launch, request, dragon, tmp_path):
    if dragon is DRAKE:
        folder = write_tree(tmp_path / "arch")
    else:
        folder = request.getfixturevalue("shared") / "samples" / "crossfire-tree"
    gm = launch(CrossfireCampaign(name="Fen", party=[ADA.but(id=1, inventory=())], next_id=2))
    drop(gm, folder)
    gm.click("Import")
    return gm


def enter(gm, dice):
    gm.type("".join(f"{face} " if face in "12" else face for face in dice.split()))
    gm.press("Return")


def test_a_dragon_breathes_and_drops_its_loot(gm, dragon):
    gm.press("F5")
    tv = gm.workspace.display.window
    gm.line(f"add {dragon.name}")
    assert tv.stage.view.combatants[0].portrait == gm.foe(dragon.name).block.portrait

    gm.click(f"{dragon.name} {dragon.breath}")
    gm.click("Ada")
    enter(gm, dragon.breath_dice)
    assert gm.character("Ada").hp == 30 - dragon.burn
    assert tv.stage.view.announcement.caption == f"{dragon.name} casts a spell on Ada"

    gm.line(f"hp {dragon.name} 4")
    gm.click("Ada Sword")
    gm.click(dragon.name)
    enter(gm, f"15 9 {dragon.loot_dice}")
    assert gm.foe(dragon.name).block.dead
    assert "Share out the floor" in gm.region("What to do next").tip
    assert dragon.loot not in repr(tv.stage.view)
    gm.click(f"{dragon.loot} on the floor")
    gm.choose("Hand to Ada")
    assert [each.name for each in gm.character("Ada").inventory] == [dragon.loot]
    assert "Share out" not in gm.region("What to do next").tip


def test_its_portrait_is_whole_and_crisp_and_stays_out_of_the_gallery(gm, dragon):
    portrait = next(each for each in gm.now.library if each.name == dragon.name).portrait
    picture_cache().portrait(portrait, 400)
    picture_cache().wait()
    image = picture_cache().portrait(portrait, 400)
    assert image.width() % 72 == 0  # two tiles and a margin, enlarged a whole number of times
    times = image.width() // 72
    middle = [image.pixel(x, image.height() // 2) for x in range(image.width())]
    assert middle == [each for each in middle[::times] for _ in range(times)]
    assert len(set(middle)) > 1
    assert gm.now.gallery.pictures == ()


def test_a_dark_figure_stands_in_the_light_of_its_card_and_not_on_paper(launch, tmp_path):
    black = {"art/drake.base.x11.png": ((64, 32), "#101010")}
    gm = launch(CrossfireCampaign(name="Fen", party=[ADA.but(id=1)], next_id=2))
    drop(gm, write_tree(tmp_path / "arch", pictures=black))
    gm.click("Import")
    gm.line("add drake")
    gm.press("F5")
    seen = painted(gm.workspace.display.window)
    colours = (seen.pixelColor(x, y).name() for x in range(0, 900, 9) for y in range(0, 500, 9))
    assert {"#101010", "#f3ecdc"}.intersection(colours) == {"#101010"}


def test_spells_and_weapons_are_picked_from_a_searchable_sheet(launch):
    gm = launch(Crossfire().sample())
    before = gm.character("Wren Tallis").attacks
    gm.right_click("Wren Tallis")
    gm.choose("Spells and weapons")
    gm.type("cold")
    assert not gm.sees("Cutlass")
    gm.click("Rime breath")
    assert gm.character("Wren Tallis").attacks[-1].name == "Rime breath"
    gm.click("Remove Rime breath")
    assert gm.character("Wren Tallis").attacks == before


def test_a_heap_is_split_and_shared(launch):
    gm = launch(Crossfire().sample())
    gm.line(*["loot coin"] * 5)
    gm.click("coin on the floor")
    gm.choose("Hand some to", "Wren")
    gm.type("2")
    gm.press("Return")
    gm.click("coin on the floor")
    gm.choose("Share among the party")
    coins = [sum(e.count for e in one.inventory if e.name == "coin") for one in gm.now.party]
    assert (coins, gm.now.floor) == ([1, 3, 1], ())


def test_a_card_keeps_many_spells_in_a_menu_and_shows_reminders_and_loot(launch):
    spells = [spell(dam, "magic", f"Hex {dam}", chance=50) for dam in range(1, 7)]
    treasure = [{"name": "lich", "entries": [{"item": {"name": "ring"}}]}]
    lich = monster("lich", attacks=spells, reminders=[{"name": "call bats"}], treasure=treasure)
    gm = launch(Table(ADA, lich).now)
    gm.click("Turn of lich")
    assert (gm.region("lich also").tip, gm.region("lich loot").tip) == ("call bats", "ring")
    gm.click("lich spells")
    gm.choose("Hex 5 (50%)")
    gm.click("Ada")
    enter(gm, "3")
    assert gm.character("Ada").hp == 25


def test_the_editor_changes_a_monsters_loot(launch):
    parts = [{"item": {"name": "claw"}}, {"item": {"name": "scale"}}]
    lich = monster("lich", treasure=[{"name": "lich", "one_of": True, "entries": parts}])
    gm = launch(Table(ADA, lich).now)
    gm.click("lich menu")
    gm.choose("Notes and stat block")
    gm.fill("Loot from its treasure lists (delete a line to leave it out)", "scale")
    gm.click("+ Add loot")
    gm.type("pearl")
    gm.fill("Chance in %", "50")
    gm.fill("Up to", "6")
    gm.click("Done")
    gm.line("hp lich 1", "ada sword vs lich 20 9 150 50 4")
    assert list(map(str, gm.now.floor)) == ["scale", "pearl ×4"]
