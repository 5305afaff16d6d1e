import pytest

from tests.support.crossfire import ADA, MAIL, ORC, Table, resisting
from tests.support.gm import drop
from tests.support.paths import FIXTURES
from tracker.games.crossfire.game import Crossfire
from tracker.games.crossfire.model.attack import AttackType
from tracker.games.crossfire.model.campaign import CrossfireCampaign
from tracker.games.crossfire.model.item import Item
from tracker.games.crossfire.model.stats import Stat

CRYPT = FIXTURES / "crossfire" / "crypt.arc"


@pytest.fixture
def gm(launch):
    return launch(Crossfire().sample())


@pytest.fixture(params=["ours", "the game's"])
def arc_files(request):
    if request.param == "ours":
        return [CRYPT]
    folder = request.getfixturevalue("shared") / "samples" / "crossfire"
    return [folder / "skeleton.arc", folder / "scorpion.arc"]


def enter(gm, *faces):
    gm.type("".join(f"{face} " if face in (1, 2) else str(face) for face in faces))
    gm.press("Return")


def test_a_fight_against_imported_monsters_from_first_spell_to_potion(launch, arc_files):
    ada = ADA.but(id=1, inventory=[MAIL, Item(name="Potion of life")])
    gm = launch(CrossfireCampaign(name="Crypt", party=[ada], next_id=2))
    for path in arc_files:
        drop(gm, path)
        gm.click("Import")
    gm.line("add skeleton", "add scorpion")

    gm.click("Ada Fireball")
    gm.click("skeleton")
    gm.click("scorpion")
    assert gm.region("Chances").tip == "75% to land, 6.0 damage expected"
    enter(gm, 15, 3)
    assert (gm.foe("skeleton").block.hp, gm.foe("scorpion").block.hp) == (37, 30)

    gm.click("Ada")  # the skeleton's strike is already in hand
    enter(gm, 13, 5)
    gm.press("T")
    enter(gm, 10, 6, 2, 17)
    assert gm.character("Ada").hp == 21
    assert "6 rounds left" in gm.region("Ada Poisoned").tip

    gm.press("Return")
    gm.click("Ada Sword")
    enter(gm, 15, 9)
    enter(gm, 3)
    gm.press("Return")
    assert (gm.now.running.round.number, gm.character("Ada").hp) == (3, 19)
    enter(gm, 15, 9)
    gm.click("Turn of Ada")
    enter(gm, 15, 9)
    assert gm.foe("skeleton").block.defeated
    assert gm.character("Ada").exp_in("one handed weapons") == 3035

    gm.click("Ada hp")
    gm.type("2")
    gm.press("Return")
    enter(gm, 12, 10, 6, 1)
    assert (gm.character("Ada").out, gm.character("Ada").exp) == (True, 4028)
    assert gm.sees("Gravestone of Ada, killed by scorpion on the floor")
    gm.click("Bring back Ada")
    assert gm.character("Ada").stat(Stat.STRENGTH) == 15
    gm.click("Restore Ada")
    gm.choose("Drink a potion of life")
    assert (gm.character("Ada").stat(Stat.STRENGTH), gm.character("Ada").inventory) == (16, (MAIL,))


def test_a_death_by_hand_asks_the_tray_for_the_stat(gm):
    gm.click("Brann Holloway hp")
    gm.type("-50")
    gm.press("Return")
    gm.click("Rolled 2")
    gm.click("Apply")
    assert gm.character("Brann Holloway").lost == (Stat.DEXTERITY,)


def test_loot_is_handed_over_after_the_fight(gm):
    gm.line("hp sexton -60")
    gm.click("Drowned Sexton menu")
    gm.choose("Credit the kill", "Wren", "Missile")
    gm.line("end")
    gm.click("Bell key on the floor")
    gm.choose("Hand to Wren")
    wren = gm.character("Wren Tallis")
    assert (wren.exp, wren.inventory[-1].name) == (4620, "Bell key")


def test_modifiers_change_the_odds_before_any_die(gm):
    gm.press("T")
    gm.click("Harder to hit")
    gm.click("Darkness")
    gm.choose("Darkness −2")
    assert gm.region("Chances").tip.startswith("60% to hit")


def test_every_quick_click_on_a_modifier_counts(gm):
    gm.press("T")
    gm.double_click("Harder to hit")
    assert gm.region("Harder to hit").tip == "Your modifier to hit is -2."


def test_an_attack_in_hand_survives_the_loss_of_anyone_in_it(gm):
    gm.click("Drowned Sexton Knell")
    gm.click("Brine Adder")
    gm.throw(5)
    gm.line("remove brine", "remove sexton", "undo", "end")
    gm.press("R", "Return", "A", "T", "N")
    assert gm.log[-1].title == "A round passes"


def test_a_condition_is_given_and_lifted_on_the_card_and_moves_no_card(gm):
    before = gm.region("Cellar Gnawer 1").rect
    gm.click("Afflict Drowned Sexton")
    gm.choose("Blind", "Until lifted")
    assert gm.region("Cellar Gnawer 1").rect == before
    gm.click("Drowned Sexton Blind")
    gm.choose("Lift it")
    assert not gm.foe("Drowned Sexton").block.conditions


def test_editing_a_monster_keeps_its_wounds(gm):
    gm.line("hp brine -5")
    gm.click("Brine Adder menu")
    gm.choose("Notes and stat block")
    gm.fill("Max hp", "40")
    gm.click("Done")
    assert gm.foe("Brine Adder").block.wounds == "13 of 40 hp"


def test_a_new_character_needs_only_a_name(gm):
    gm.click("+ New")
    gm.type("Odo")
    gm.press("Return")
    odo = gm.character("Odo")
    assert (odo.hp, odo.ac, odo.speed, odo.level, odo.attacks[0].wc) == (20, 10, 0.2, 1, 20)


def test_the_tray_promises_only_the_saves_that_the_house_rule_allows(launch):
    gm = launch(Crossfire().sample().but(house_rules={"save_for_half": True}))
    gm.click("Ysolde Marsh Ember fan")
    gm.click("Drowned Sexton")
    assert gm.region("Particulars").tip.split(" · ")[0] == "Drowned Sexton saves for half on 15"
    gm.click("Ysolde Marsh Rebuke")
    assert gm.region("Particulars").tip.split(" · ")[0] == "Drowned Sexton has no save"


def test_a_card_has_room_for_every_resistance(launch):
    warded = ORC.but(name="demon", resistances=resisting(**dict.fromkeys(AttackType, 100)))
    gm = launch(Table(ADA, warded, ORC.but(resistances=resisting(fire=5))).now)
    assert gm.region("demon resists").rect.height() > 5 * gm.region("orc resists").rect.height()


def test_a_spell_takes_several_targets_and_fear_is_overruled_by_keys_alone(launch):
    gm = launch(Table(ADA, ORC, ORC.but(name="goblin")).now)
    gm.line("afflict ada afraid")
    gm.press("A", "T", "Shift+T", "O")
    enter(gm, 3, 4)
    assert (gm.foe("orc").block.hp, gm.foe("goblin").block.hp) == (12, 12)


def test_the_tray_says_what_the_dice_so_far_have_done(launch):
    gm = launch(Table(ADA, ORC).now)
    gm.press("T")
    gm.throw(9)
    assert gm.region("So far").tip == "Hit\n  Rolled 9, needing 6."


def test_the_tray_says_what_to_do_whenever_there_is_nothing_to_attack(launch):
    gm = launch(CrossfireCampaign(name="Empty"))
    assert "Make a character" in gm.region("What to do next").tip
    gm = launch(Table(ADA, ORC).now)
    gm.line("next", "next")
    assert "next round" in gm.region("Particulars").tip
    gm.line("hp orc -21")
    assert gm.region("What to do next").tip == "No monster is left standing. End the encounter."
    gm.line("loot club")
    assert "Share out the floor" in gm.region("What to do next").tip
    gm.line("hp orc 5", "round", "hp ada -31 1")
    assert "Bring them back" in gm.region("What to do next").tip
    gm.line("return ada", "end")
    assert "Add adversaries" in gm.region("What to do next").tip


def test_a_kill_by_hand_is_offered_on_its_card_until_it_is_credited(launch):
    gm = launch(Table(ADA, ORC).now)
    gm.line("hp orc -21")
    gm.click("Credit the kill of orc")
    gm.choose("Ada", "Pyromancy")
    assert gm.character("Ada").exp_in("pyromancy") == 2005
    assert not gm.sees("Credit the kill of orc")


def test_neither_a_first_kill_nor_loot_moves_a_card(launch):
    novice = ADA.but(skills=(), inventory=())
    gm = launch(Table(novice, novice.but(name="Bo"), ORC).now)
    if gm.sees("Unfold Ada"):  # in a tall font the two start folded
        gm.click("Unfold Ada")
    assert gm.sees("Fold Ada")
    before = gm.region("Bo").rect
    gm.line(
        "hp orc -21 by ada one handed", *["loot A long and winding rope", "give rope to ada"] * 3
    )
    assert gm.region("Bo").rect == before


def test_the_party_page_offers_a_potion_only_to_those_who_have_lost_something(launch):
    gm = launch(Table(ADA).now)
    gm.click("Party")

    def offered():
        return any("Drink a potion" in region.name for _, region in gm.regions())

    assert not offered()
    gm.line("stat ada str -1")
    assert offered()


def test_every_spot_at_the_table_has_a_tip(gm):
    gm.line("hp brann -50 1", "hp sexton -60", "afflict wren blind", *[f"loot {n}" for n in "abcd"])
    gm.press("T")
    gm.throw(19)
    assert [region.name for _, region in gm.regions() if not region.tip] == []


def test_a_move_that_paralysis_bars_can_be_overruled(gm):
    gm.line("afflict brann paralysed 3")
    gm.click("Brann Holloway menu")
    gm.choose("Spend an action on moving")
    gm.press("O", "Return")
    assert gm.log[-1].title == "Move"
    gm.line("potion brann anyway")
    assert gm.log[-1].title == "Potion of life"


def test_a_slain_monster_is_not_offered_as_alive_at_the_end(gm):
    gm.line("hp adder -30")
    gm.press("Ctrl+E")
    assert gm.sheet.fates[gm.foe("Brine Adder").id].currentText() == "Dead of its wounds"


def test_whoever_is_given_the_action_out_of_turn_is_marked_and_opened(gm):
    gm.click("Turn of Cellar Gnawer 2")
    assert gm.sees("Details of Cellar Gnawer 2")
    assert [each.name for _, each in gm.regions() if "· Acting" in each.tip] == ["Cellar Gnawer 2"]


def test_targets_who_save_alike_are_told_of_once(launch):
    gm = launch(Table(ADA, ORC, ORC.but(name="goblin")).now)
    gm.click("Ada Fireball")
    gm.press("T", "Shift+T")
    assert gm.region("Particulars").tip.startswith("Each saves on 18 (6.8) · ")
