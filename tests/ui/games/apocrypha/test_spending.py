"""Fear, Hope and counters set by hand, through real clicks and keys."""

import pytest

from tracker.games.apocrypha.model.ability import Ability, Inflict, InflictEveryone
from tracker.games.apocrypha.model.character import Mark

ODILE, ALLEY = "Odile Thorne", "Odile Thorne: Knows Every Alley"
QUEEN = "The Tallow Queen"


def alley(gm):
    return gm.character(ODILE).keyword("Knows Every Alley")


def test_an_ability_takes_one_input_and_one_more_for_each_keyword(launch, sample):
    queen = sample.combatants[0]
    both = Ability(name="Deluge", cost=3, effects=[Inflict(mark="deep"), Inflict(mark="light")])
    howl = Ability(name="Howl", cost=1)
    gm = launch(sample.with_combatant(queen.but(block=queen.block.but(abilities=[both, howl]))))
    gm.click("Howl")
    assert (gm.inputs, gm.now.fear) == (1, 3)

    gm.inputs = 0
    gm.click("Deluge")
    gm.click(ALLEY)
    gm.click("Bram Tackett: Born in the Fen")
    assert (gm.inputs, gm.now.fear) == (3, 0)
    assert alley(gm).marks == (Mark.DEEP,)
    assert gm.character("Bram Tackett").keyword("Born in the Fen").marks == (Mark.LIGHT,)


def test_a_mark_that_cannot_land_is_refused_with_an_offer_and_costs_nothing(gm):
    gm.click("Hot Wax")
    gm.click("Odile Thorne: Last of the Night Watch")
    assert "already has light stress. Try Knows Every Alley" in gm.message
    assert gm.now.fear == 4
    gm.click(ALLEY)
    assert (gm.now.fear, alley(gm).light) == (3, True)


def test_escape_cancels_a_spend(gm):
    gm.click("Deep stress")
    gm.press("Esc")
    gm.click(ALLEY)
    assert (gm.now.fear, gm.log) == (4, [])


def test_what_cannot_be_afforded_is_dimmed_and_refused_at_once(gm):
    gm.click("Fear 2")
    assert gm.workspace.page.encounter.view.cards.cards[0].affordable == (True, True, False)
    gm.click("Snuff Out")
    assert gm.message == "Snuff Out: 3 Fear needed, 2 held."


def test_an_ability_brings_in_minions(gm):
    gm.click("Fresh Batch")
    assert gm.sees("Candle Thrall 6 row")


def test_a_spend_carries_its_narration_into_the_ledger(gm):
    gm.fill("Narration", "The rope frays")
    gm.click("Complication")
    gm.click("Interrupt")
    gm.line("note not a spend")
    gm.click("Fear ledger")
    shown = [card.entry.receipt for card in gm.workspace.page.log.view.cards.cards]
    assert [(r.title, r.narration, r.spend.cost, r.spend.remainder) for r in shown] == [
        ("Interrupt", "", 3, 0),
        ("Complication", "The rope frays", 1, 3),
    ]


def test_the_nudge_begins_at_six(gm):
    gm.click("Fear 5")
    assert not gm.workspace.table.spends.nudge
    gm.click("Fear 6")
    assert "6 in hand" in gm.workspace.table.spends.nudge


def test_hope_clears_a_mark_and_declares(gm):
    gm.click("Odile Thorne menu")
    gm.choose("Clear light", "Last of the Night Watch")
    gm.click("Odile Thorne menu")
    gm.choose("Declare")
    gm.type("There is a ladder")
    gm.press("Return")
    odile = gm.character(ODILE)
    assert (odile.hope, odile.keywords[0].light) == (0, False)
    assert gm.log[-1].narration == "There is a ladder"


def test_a_keywords_menu_gives_free_stress_and_resolves_it(gm):
    gm.right_click(ALLEY)
    gm.choose("Deep stress as a consequence")
    assert (alley(gm).deep, gm.now.fear) == (True, 4)
    gm.right_click(ALLEY)
    gm.choose("Resolve")
    assert not alley(gm).deep


def test_rest_and_montage(gm):
    gm.click("Rest")
    assert [k.marks for c in gm.now.party for k in c.keywords if k.marks] == [(Mark.DEEP,)]
    gm.click("Montage")
    assert ([each.hope for each in gm.now.party], gm.now.fear) == ([1, 1, 1], 1)


def test_any_counter_is_set_by_a_click_and_the_last_token_toggles(gm):
    gm.click("Odile Thorne Hope 6")
    gm.click("Fear 4")
    gm.click(f"{ALLEY} deep")
    gm.click(f"{QUEEN}: Forty Years of Layers stress 3")
    gm.click("Wickhound stress 4")
    gm.click("Candle Thrall 3 stress 1")
    assert (gm.character(ODILE).hope, gm.now.fear, alley(gm).deep) == (6, 3, True)
    assert [gm.foe(each).block.stress for each in (QUEEN, "Wickhound", "Candle Thrall 3")] == [
        3,
        4,
        1,
    ]


def test_lowering_stress_brings_the_defeated_back(gm):
    gm.click("Wickhound stress 5")
    gm.click("Remould")
    assert "cannot use abilities" in gm.message
    gm.click("Wickhound stress 5")
    gm.click("Remould")
    assert gm.foe("Wickhound").block.stress < 4


def test_a_house_rule_changes_the_stress_of_a_critical(gm):
    gm.menu("House rules")
    gm.fill("Stress from a critical success", "3")
    gm.press("Return", "Esc")
    gm.line("odile vs queen 12 12")
    assert gm.foe(QUEEN).block.stress == 3


@pytest.fixture
def flood(launch, sample):
    queen, (odile, *_) = sample.combatants[0], sample.party
    wave = Ability(name="Flood", cost=1, effects=[InflictEveryone(mark="light")])
    spent = odile.but(keywords=[each.but(light=True) for each in odile.keywords])
    armed = queen.but(block=queen.block.but(abilities=[wave]))
    return launch(sample.with_combatant(armed).with_character(spent))


def lights(gm):
    return [sum(each.light for each in who.keywords) for who in gm.now.party]


def test_a_mark_on_everyone_takes_a_click_for_each_who_can_take_it_in_any_order(flood):
    before = lights(flood)
    flood.click("Flood")
    assert "for Bram Tackett and Suvi Lark" in flood.message
    flood.click("Suvi Lark: Quick as a Draught")
    flood.click("Suvi Lark: Quick as a Draught")
    assert "Suvi Lark takes no more" in flood.message
    flood.click("Bram Tackett: Born in the Fen")
    assert lights(flood) == [before[0], before[1] + 1, before[2] + 1]
    assert flood.character("Bram Tackett").keyword("Born in the Fen").light
    assert flood.log[-1].remarks == ("No keyword of Odile Thorne can take light stress.",)
    assert flood.now.fear == 3


def test_a_quick_line_marks_those_whom_it_does_not_name_too(flood):
    before = lights(flood)
    flood.line("use queen flood on bram born")
    assert lights(flood) == [before[0], before[1] + 1, before[2] + 1]
    assert flood.character("Bram Tackett").keyword("Born in the Fen").light
