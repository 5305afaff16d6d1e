import re
from fractions import Fraction

import pytest

from tests.support.crossfire import (
    ADA,
    ORC,
    REAPER,
    SCORPION,
    SKELETON,
    SWORD,
    Table,
    monster,
    resisting,
    spell,
)
from tests.support.paths import manual_page
from tracker.dice.rolling import NeedsDice, random_source
from tracker.engine.command import apply
from tracker.engine.timeline import Timeline
from tracker.errors import RuleError
from tracker.formats.public_markdown import public_markdown
from tracker.games.crossfire.commands.acting import UseAttack
from tracker.games.crossfire.game import Crossfire
from tracker.games.crossfire.model.item import Item
from tracker.games.crossfire.model.stats import Stat
from tracker.games.crossfire.rules import tables
from tracker.games.crossfire.rules.odds import odds
from tracker.quickline.verbs import SHARED_VERBS

GAME = Crossfire()
BO = ADA.but(name="Bo", exp=0, skills=())
MANUAL = manual_page("crossfire.md")
EXAMPLES = re.findall(
    r"^\| `([^`]+)` \|", MANUAL.split("## Quick lines")[1].split("\n## ")[0], re.M
)


def test_the_tables_at_their_edges():
    assert [tables.LEVEL(e) for e in (0, 1999, 2000, 7_500_000, 67_200_000_000)] == [
        1,
        1,
        2,
        20,
        115,
    ]
    assert [tables.save_number(each) for each in (0, 1, 2, 6, 89, 90)] == [18, 18, 17, 14, 2, 1]
    assert [tables.TURNING_BONUS(each) for each in (7, 8, 28, 29, 30)] == [-1, 0, 10, 12, 15]
    assert [tables.DAMAGE_BONUS(each) for each in (2, 6, 26, 30)] == [-2, 0, 6, 10]


def test_once_someone_has_acted_a_latecomer_waits_for_the_next_round():
    table = Table(ADA, ORC.but(speed=5))
    assert table.order == ["orc", "Ada", "orc", "orc", "orc"]
    table.say("next", "add orc", "afflict orc 1 paralysed 1")
    assert table.order == ["Ada"]
    table.say("next", "next")
    assert set(table.order) == {"orc 2", "Ada"}


def test_the_motionless_act_when_granted_an_action():
    table = Table(ADA, ORC.but(speed=0))
    table.say("grant orc")
    assert table.order == ["orc", "Ada"]


def test_fear_and_confusion_take_actions_unless_the_gm_says_otherwise():
    table = Table(ADA, ORC)
    table.say("afflict orc afraid", "afflict ada confused")
    assert table.say("orc vs ada 19").title == "Flees"
    for word in "regardless", "anyway":
        assert "needing 16 (afraid -3)" in table.say(f"orc vs ada {word} 15").detail
    assert table.say("ada vs orc 2").title == "Too confused"
    assert "needing 8 (confused -3, target afraid +1)" in table.say("ada vs orc 3 7").detail
    table.say("move orc 20", "cure ada confused", "afflict ada afraid", "move ada 1 16")
    assert table.conditions("orc") == table.conditions("Ada") == []


def test_darkness_and_flight():
    table = Table(ADA, ORC.but(movement=["fly_low"], unaggressive=True))
    assert "needing 11" in table.say("dark 3", "ada vs orc mod -1 1").detail
    assert "needing 17" in table.say("afflict orc invisible", "ada vs orc 1").detail


def test_a_poison_death_credits_the_poisoner_and_the_skill():
    table = Table(ADA.but(attacks=[spell(30, "poison")]), ORC)
    table.say("ada vs orc 1 1 1", "round", "round")
    assert table["Ada"].exp_in("sorcery") == 5


def test_poison_runs_on_after_the_fight():
    table = Table(ADA, SCORPION)
    table.say("scorpion vs ada 10 6 2 17", "end", "round", "round")
    assert table["Ada"].hp == 24


def test_the_party_shares_a_kill_by_level():
    table = Table(ADA, BO, ORC.but(exp=100), party_exp=True)
    table.say("hp orc -1 by bo punching", "hp orc -30 by bo punching")
    assert (table["Ada"].exp, table["Bo"].exp, table["Ada"].exp_in("punching")) == (5056, 44, 56)


def test_a_death_by_hand_credits_nobody_until_a_killer_is_named():
    table = Table(ADA, ORC.but(inventory=[Item(name="Club"), Item(name="Hide", no_drop=True)]))
    table.say("hp orc -21", "hp orc 5", "hp orc -21")
    assert (table["Ada"].exp, len(table.now.floor)) == (5000, 1)
    table.say("credit orc to ada karate", "end", "give club to ada")
    assert (table["Ada"].exp, table["Ada"].inventory[-1].name, table.now.floor) == (
        5005,
        "Club",
        (),
    )


@pytest.mark.parametrize(
    "first",
    [["hp orc -21", "credit orc to ada karate"], ["hp orc -21 by ada karate"]],
)
def test_a_kill_is_credited_once(first):
    table = Table(ADA, ORC)
    table.say(*first)
    with pytest.raises(RuleError, match="credited already"):
        table.say("hp orc -1", "credit orc to ada karate")
    assert table["Ada"].exp == 5005
    table.say("hp orc 1", "ada vs orc 20 9")
    assert table["Ada"].exp == 5010


def test_a_monster_credited_while_it_lives_pays_nothing_at_its_death():
    table = Table(ADA, ORC)
    table.say("credit orc to ada karate", "hp orc 1", "ada vs orc 20 9")
    assert table["Ada"].exp == 5005


def test_a_character_credited_afterwards_pays_what_they_had_and_once_for_each_death():
    table = Table(ADA, BO)
    table.say("hp ada -31 1", "credit ada to bo karate")
    assert table["Bo"].exp == 5000
    with pytest.raises(RuleError, match="credited already"):
        table.say("credit ada to bo karate")
    with pytest.raises(RuleError, match="has not died"):
        table.say("return ada", "credit ada to bo karate")
    table.say("hp ada -31 by bo karate 1")
    assert table["Bo"].exp == 9000


def test_the_players_order_has_a_place_for_each_action():
    table = Table(ADA, monster("spider", speed=0.4))
    table.say("grant ada", "move ada")
    order = [name for name, _ in GAME.public_view(table.now).turns.order]
    assert order == ["Ada", "spider", "Ada", "spider"]


def test_a_character_is_worth_their_total_before_the_penalty_and_dies_once():
    table = Table(ADA.but(hp_left=0), BO, ORC)
    table.say("afflict ada blind", "bo vs ada 20 5 1")
    assert (table["Bo"].exp, "Ada" in table.order) == (5000, False)
    with pytest.raises(RuleError, match="already died"):
        table.say("hp ada -99 1")
    table.say("return ada", "round")
    assert (table["Ada"].exp, table.conditions("Ada"), "Ada" in table.order) == (4000, [], True)


def test_missiles_are_spent_hit_or_miss():
    table = Table(ADA.but(attacks=[SWORD.but(skill="throwing", ammunition=1)]), ORC)
    table.say("ada vs orc 1")
    with pytest.raises(RuleError, match="out of ammunition"):
        table.say("ada vs orc 1")


@pytest.mark.parametrize(
    ("god", "line", "refusal"),
    [
        ("Devourers", "altar ada 1", "restore nobody"),
        ("Gaea", "altar ada sorig 1", "Only an altar of Gaea"),
        (None, "altar ada 1", "follows no god"),
        (None, "potion ada", "has no potion"),
        (None, "stat ada str 17", "1 to 16"),
        (None, "credit ada to ada karate", "their own experience"),
        (None, "ada vs ada", "Nobody strikes themselves"),
        (None, "ada vs orc 21", "1 to 20, not 21"),
    ],
)
def test_refusals(god, line, refusal):
    with pytest.raises(RuleError, match=refusal):
        Table(ADA.but(god=god), ORC).say(line)


def test_a_new_maximum_leaves_no_contradiction():
    assert (ADA.but(maxhp=50).hp, ADA.with_hp(20).but(maxhp=5).hp, ADA.with_hp(99).hp) == (
        50,
        5,
        30,
    )


def test_a_number_after_a_name_is_a_die_unless_copies_need_telling_apart():
    table = Table(ADA, SKELETON)
    assert table.say("ada vs skel 1").title == "Miss"
    assert table.say("add skel", "ada vs skel 2 7 1").subject.endswith("skeleton 2")


def mean_loss(campaign, command, target_id, faces=()):
    """By throwing every face of every die."""
    done = apply(campaign, UseAttack(*command, faces=faces))
    if not isinstance(done, NeedsDice):
        return campaign.in_play[target_id].hp - done.campaign.in_play[target_id].hp
    sides = done.dice[0].sides
    losses = (mean_loss(campaign, command, target_id, (*faces, f + 1)) for f in range(sides))
    return Fraction(sum(losses), sides)


@pytest.mark.parametrize("house_rules", [{}, {"server_types": True, "save_for_half": True}])
@pytest.mark.parametrize(
    "attack",
    [
        SWORD.but(wc=30, dam=3),
        SWORD.but(wc=30, dam=2, types=["drain"]),
        spell(7, "magic cold", slaying=["goblin"]),
        spell(9, "chaos"),
    ],
)
def test_the_odds_agree_with_throwing_every_die(attack, house_rules):
    armour = resisting(physical=60, fire=100, magic=20, cold=-50)
    table = Table(
        ADA.but(attacks=[attack]),
        ORC.but(maxhp=99, speed=0, races=["goblin"], resistances=armour),
        **house_rules,
    )
    (ada, attacker), (orc, defender) = table.now.in_play.items()
    expected = odds(table.now, attacker, defender, attack).damage
    assert 0 < expected == mean_loss(table.now, (ada, 0, (orc,)), orc)


def test_the_players_see_the_last_attack_but_nothing_of_the_hidden():
    table = Table(ADA, ORC, REAPER, monster("bat", speed=1))
    table.say("hide bat", "ada vs orc 6 7")
    view = GAME.public_view(table.now)
    assert (view.announcement.caption, view.announcement.headline) == ("Ada · Sword\n→ orc", "Hit")
    table.say("move bat", "hp bat -3")
    assert GAME.public_view(table.now) == view
    table.say("bat vs ada 20 1")
    assert "bat" not in public_markdown(GAME.public_view(table.now))


def test_the_tactics_play_the_sample_to_its_end():
    tactics, results = GAME.tactics, []
    start = tactics.staged(GAME.sample())
    for seed in range(40):
        campaign, dice = start, random_source(seed)
        while (won := tactics.party_won(campaign)) is None:
            campaign = apply(campaign, tactics.next_command(campaign), dice).campaign
            assert tactics.clock(campaign) < 100
        results.append((won, bool(tactics.casualties(campaign))))
    assert sum(won for won, _ in results) > 20
    assert any(casualties for _, casualties in results)


def test_the_manual_shows_every_verb():
    own = {form.verb for form in GAME.grammar.verbs if form not in SHARED_VERBS}
    assert own <= {line.split()[0] for line in EXAMPLES}


@pytest.mark.parametrize("line", EXAMPLES)
def test_the_manuals_examples_work_in_the_sample_campaign(line):
    timeline = Timeline(GAME.sample())
    death = "hp brann -99" if line.startswith("return") else "dark 1"
    for each in "loot Bell key", *["loot coin"] * 3, death, line:
        assert timeline.run(GAME.grammar.parse(timeline.now, each), random_source(1)).title


@pytest.mark.parametrize(
    ("types", "change"),
    [
        ("fire", {"resistances": resisting(fire=50)}),
        ("fire", {"races": ["goblin"]}),
        ("turn_undead", {"undead": True}),
        ("magic", {"level": 9}),
        ("life_stealing", {"hp_left": 1}),
        ("death", {"hp_left": 1}),
        ("drain", {"exp": 5000}),
    ],
)
def test_the_odds_follow_whatever_changes_the_damage(types, change):
    campaign = Table(ADA, save_for_half=True).now
    attack = spell(300, types, slaying=[] if types == "death" else ["goblin"])
    mage = monster("mage", level=90, exp=100)
    before, after = (odds(campaign, mage, each, attack) for each in (ORC, ORC.but(**change)))
    assert before.damage != after.damage


def test_the_receipt_shows_what_the_house_rules_take_off():
    table = Table(
        ADA, ORC.but(resistances=resisting(magic=50)), server_types=True, save_for_half=True
    )
    assert table.say("ada fireball vs orc 18").detail == (
        "Damage 8 to orc, 4 after magic at 50%: fire 4 at 0% (counts). "
        "orc saves (18, needing 18). That halves 4 to 2."
    )


def test_the_players_see_lost_hit_points_and_stats_and_conditions():
    table = Table(ADA)
    table.say("hp ada -3", "stat ada wis -1", "afflict ada blind 2")
    (hero,) = GAME.public_view(table.now).party
    assert [(each.value, each.most) for each in hero.gauges] == [(27, 30)]
    assert (hero.rows[-1].name, hero.rows[-1].trouble, hero.tags) == ("Wis", "1 lost", ("Blind 2",))
    assert hero.wounds == ("hit points (3 lost)", "Blind (2 rounds)", "Wis (1 lost)")


def test_the_players_see_no_poison_running_in_the_dead():
    table = Table(ADA, ORC)
    table.say("afflict ada poisoned 4", "hp ada -31 5")
    (hero,) = GAME.public_view(table.now).party
    assert hero.summary == "30/30 hp"
    assert (hero.gauges[0].value, hero.tags, hero.out) == (0, (), True)


def test_what_carries_over_is_only_what_a_fight_can_have_changed():
    assert ADA.depleted(Stat.STRENGTH).carried() == {
        "hp": "30",
        "conditions": "none",
        Stat.STRENGTH: "15",
        "level": "3",
        "exp": "5000",
    }
