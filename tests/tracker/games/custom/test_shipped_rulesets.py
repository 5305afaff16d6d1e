"""The worked examples of each ruleset that we ship, by quick line."""

from fractions import Fraction
from itertools import product

import pytest

from tests.support.custom import Table
from tracker.commands.party import SaveCharacter
from tracker.errors import RuleError
from tracker.games import RULESETS, load_game
from tracker.model.story import Audience
from tracker.recap.drafting import drafted
from tracker.recap.evening_log import EveningLog


def out_of(throws, chances):
    return [each * throws for each in chances]


@pytest.mark.parametrize("key", RULESETS)
def test_each_is_listed_by_its_own_name_and_has_a_credit(key):
    game = load_game(key)
    assert game.info.title == RULESETS[key]
    assert ("Creative Commons" in game.info.credit) == (key != "generic")


def test_generic_takes_any_condition_and_any_kind_of_harm():
    table = Table("generic")
    table.do("hurt wolf 2 5 fire", "heal wolf 2 3", "set wolf 2 hp -2", "set mara hp 5")
    assert (table.counts("Wolf 2"), table.counts("Mara")) == ({"hp": 4}, {"hp": 5})
    table.do("hurt wolf 2 9")
    assert table["Wolf 2"].defeated
    table.do("set wolf 2 hp 1")
    assert not table["Wolf 2"].defeated


class TestFifthEdition:
    @pytest.fixture
    def table(self):
        return Table("srd5")

    def test_fire_is_resisted_then_taken_from_temporary_points_and_asks_for_a_save(self, table):
        table.do("ilse temporary points 5", "ilse temporary points 3")
        ilse = table["Ilse"].with_condition("Concentrating")
        table.timeline.run(SaveCharacter(ilse))
        assert "Ilse takes 8 fire (resisted)." in table.do("hurt ilse 17 fire").remarks
        assert (table.counts("Ilse")["hp"], table.counts("Ilse")["temp"]) == (17, 0)
        assert table.waiting == ["Ilse: Concentration (DC 10)"]
        assert table.do("ilse concentration 7").title == "Broken"
        assert (table.waiting, table.conditions("Ilse")) == ([], [])

    @pytest.mark.parametrize(("harm", "dc"), [(21, 10), (25, 12), (70, 30)])
    def test_the_save_is_half_the_damage_from_10_to_30(self, table, harm, dc):
        table.timeline.run(SaveCharacter(table["Mara"].with_condition("Concentrating")))
        table.do("set mara temp 99", f"hurt mara {harm}")
        assert table.waiting == [f"Mara: Concentration (DC {dc})"]
        assert table.do(f"mara concentration {min(20, dc - 3)}").title == "Broken"

    @pytest.mark.parametrize(("harm", "dead"), [(18, False), (19, True)])
    def test_a_hero_dies_if_what_is_left_over_reaches_their_maximum(self, table, harm, dead):
        table.do("set tobin hp 4", f"hurt tobin {harm}")
        assert (table["Tobin"].dead, table.conditions("Tobin")) == (dead, ["Unconscious"])
        assert table.counts("Tobin")["failures"] == 0
        recap = drafted(EveningLog.of(1, table.timeline.log), Audience.PLAYERS)
        assert ("Tobin died." in recap) == dead

    def test_death_saves_of_12_1_and_9_kill(self, table):
        table.do("hurt tobin 15", "tobin death 12", "tobin death 1", "tobin death 9")
        counts = table.counts("Tobin")
        assert (counts["successes"], counts["failures"], table["Tobin"].dead) == (1, 3, True)

    @pytest.mark.parametrize(
        ("lines", "hp", "conditions"),
        [
            (["tobin death 10"] * 3, 0, ["Unconscious", "Stable"]),
            (["tobin death 20"], 1, []),
            (["heal tobin 4"], 4, []),
        ],
    )
    def test_stabilising_or_healing_clears_both_counts(self, table, lines, hp, conditions):
        table.do("hurt tobin 15", "hurt tobin 1 critical")
        assert table.counts("Tobin")["failures"] == 2
        table.do(*lines)
        assert [table.counts("Tobin")[key] for key in ("hp", "successes", "failures")] == [hp, 0, 0]
        assert table.conditions("Tobin") == conditions

    @pytest.mark.parametrize(
        ("rest", "title", "hp"),
        [
            ("10 4", "Hit", 38),
            ("9", "Miss", 45),
            ("20 4 6", "Critical hit", 32),
            ("bonus 30 1", "Miss", 45),
            ("advantage 3 10 4", "Hit", 38),
            ("disadvantage 3 20", "Miss", 45),
            ("javelin 10 6", "Hit", 36),
        ],
    )
    def test_an_attack(self, table, rest, title, hp):
        assert table.do(f"mara attack vs toll keeper {rest}").title == title
        assert table.counts("Toll Keeper")["hp"] == hp

    def test_the_odds_of_advantage_agree_with_counting_every_pair(self, table):
        best = [max(pair) for pair in product(range(1, 21), repeat=2)]
        counted = [best.count(20), sum(10 <= each < 20 for each in best), sum(e < 10 for e in best)]
        assert out_of(400, table.odds("mara attack advantage vs toll keeper")) == counted

    def test_immunity_vulnerability_and_exhaustion(self, table):
        table.do("hurt toll keeper 9 poison", "hurt brine hound 1 3 lightning")
        assert (table.counts("Toll Keeper")["hp"], table.counts("Brine Hound 1")["hp"]) == (45, 7)
        table.do("set mara exhaustion 2")
        assert table.do("mara check str dc 10 10").title == "Failure"
        table.do("set mara exhaustion 6")
        assert table["Mara"].dead

    def test_initiative_is_rolled_once_and_a_dying_hero_is_asked_for_a_save(self, table):
        table.do("hurt tobin 15", "next 10 9 20 5 1 1 1 1 1 1 1 1")
        assert table.waiting == ["Tobin: Death save"]
        assert table.do("next").subject == "Mara"
        assert table.do(*["next"] * 11).headline == "Round 2: Tobin"
        assert table.waiting == ["Tobin: Death save"]

    @pytest.mark.parametrize("help_given", ["heal tobin 4", "set tobin successes 3"])
    def test_a_death_save_stops_waiting_once_they_are_healed_or_stable(self, table, help_given):
        table.do("hurt tobin 15", "next 10 9 20 5 1 1 1 1 1 1 1 1")
        assert table.waiting == ["Tobin: Death save"]
        table.do(help_given)
        assert table.waiting == []

    def test_a_face_too_many_is_refused(self, table):
        with pytest.raises(RuleError, match="takes 1 of the 2 faces"):
            table.do("mara check 14 12")


class TestFate:
    @pytest.fixture
    def table(self):
        return Table("fate-condensed")

    def test_three_shifts_are_a_hit_with_style(self, table):
        receipt = table.do("ada attack vs purser dc 1 1 1 -1 0")
        assert receipt.title == "Hit with style"
        assert table.waiting == ["The Purser: A hit of 3"]
        table.do("absorb purser")
        assert table.counts("The Purser") == {"physical": 3, "mental": 0}

    @pytest.mark.parametrize(("slot", "boxes"), [("moderate", 4), ("severe", 2)])
    def test_six_shifts_with_two_boxes_free(self, table, slot, boxes):
        table.do("set ada physical 2", "hurt ada 6")
        with pytest.raises(RuleError, match=r"Moderate \+ 2 Physical"):
            table.do("absorb ada mild")
        table.do(f"absorb ada {slot}: Cracked ribs")
        assert table.injuries("Ada") == [(slot, "Cracked ribs")]
        assert (table.counts("Ada")["physical"], table["Ada"].defeat) == (boxes, "")

    def test_a_shift_left_over_takes_them_out(self, table):
        table.do(
            "set ada physical 3", "injure ada moderate: A", "injure ada severe: B", "hurt ada 4"
        )
        assert (table["Ada"].defeat, table.waiting) == ("taken out", [])

    def test_the_dice_from_minus_four_to_four(self, table):
        ties = [table.odds(f"ada overcome dc {total}")[2] for total in range(-4, 5)]
        assert out_of(81, ties) == [1, 4, 10, 16, 19, 16, 10, 4, 1]

    def test_boxes_follow_the_skill_and_mental_harm_has_its_own(self, table):
        assert [(m.key, m.most) for m in table["Felix"].meters[:2]] == [
            ("physical", 3),
            ("mental", 6),
        ]
        table.do("hurt felix 5 mental", "absorb felix")
        assert table.counts("Felix") == {"physical": 0, "mental": 5, "fate": 3}

    def test_scenes_and_evenings_refresh(self, table):
        table.do("set ada physical 2", "set ada fate 1", "set felix fate 5", "scene The Hold")
        assert (table.counts("Ada")["physical"], table.now.pool("gm_fate").value) == (0, 2)
        table.do("set gm_fate -1")
        assert table.now.pool("gm_fate").value == 1
        table.timeline.begin_evening()
        assert (table.counts("Ada")["fate"], table.counts("Felix")["fate"]) == (3, 5)

    def test_whoever_acts_names_who_is_next(self, table):
        assert table.do("next felix").headline == "Round 1: Felix"
        table.do("next purser", "next ada", "next deckhand 2", "next deckhand 1")
        assert table.do("next ada").headline == "Round 2: Ada"


class TestForgedInTheDark:
    @pytest.fixture
    def table(self):
        return Table("forged-in-the-dark")

    def test_a_partial_success_ticks_two_and_has_a_consequence(self, table):
        receipt = table.do("vey action skirmish vs night watch 2 4 5")
        assert (receipt.title, table.counts("Night Watch")) == ("Partial success", {"clock": 2})
        assert "Vey: There is a consequence." in receipt.remarks

    @pytest.mark.parametrize(("full", "slot"), [(0, "lesser"), (2, "moderate")])
    def test_resisting_level_two_harm(self, table, full, slot):
        table.do(*["hurt vey 1: Bruised"] * full, "vey resist prowess level 2 1 4")
        assert (table.counts("Vey")["stress"], table.injuries("Vey")[-1][0]) == (2, slot)

    def test_no_dice_take_the_lower_and_are_never_critical(self, table):
        assert table.do("vey action attune 6 3").title == "Bad outcome"
        assert table.do("vey action attune 6 6").title == "Full success"

    def test_two_dice_out_of_36(self, table):
        assert out_of(36, table.odds("vey action prowl")) == [1, 10, 16, 9]

    def test_pushing_a_critical_trauma_and_fatal_harm(self, table):
        table.do("set vey stress 7", "vey action hunt push die vs vault door 6 6")
        assert (table.counts("Vey"), table.counts("Vault Door")["clock"]) == (
            {"stress": 0, "trauma": 1},
            3,
        )
        table.do("hurt vey 4")
        assert table["Vey"].dead
        with pytest.raises(RuleError, match="has no turns"):
            table.do("next")


class TestDungeonWorld:
    @pytest.fixture
    def table(self):
        return Table("dungeon-world")

    def test_an_eight_kills_and_draws_an_attack(self, table):
        receipt = table.do("brannoc melee vs barrow rat 1 4 3 6")
        assert (receipt.title, receipt.detail) == ("At a cost", "4, 3 → 8")
        assert table["Barrow Rat 1"].dead
        assert table.waiting == ["Barrow Rat 1: Attack"]
        table.do("barrow rat 1 strike vs brannoc 5")
        assert (table.counts("Brannoc")["hp"], table.waiting) == (22, [])

    def test_plus_one_out_of_36(self, table):
        assert out_of(36, table.odds("brannoc move str")) == [10, 16, 10]

    def test_a_debility_forward_trouble_and_piercing(self, table):
        brannoc = table["Brannoc"].with_condition("Weak").with_condition("Forward", 2)
        table.timeline.run(SaveCharacter(brannoc))
        assert table.odds("brannoc move str")[0] == Fraction(15, 36)
        assert table.do("brannoc move str 2 2").title == "Trouble"
        assert (table.conditions("Brannoc"), table.counts("Brannoc")["xp"]) == (["Weak"], 1)
        table.do("sorrel damage vs root wight 5")
        assert table.counts("Root Wight") == {"hp": 8}

    def test_the_last_breath_stops_waiting_once_they_are_healed(self, table):
        table.do("hurt sorrel 30")
        assert table.waiting == ["Sorrel: Last breath"]
        table.do("heal sorrel 1")
        assert table.waiting == []

    def test_the_last_breath_offers_a_bargain(self, table):
        table.do("hurt sorrel 30", "sorrel breath 4 4")
        assert table.waiting == ["Sorrel: Does the hero take Death's bargain?"]
        table.do("choose refuse")
        assert table["Sorrel"].dead
