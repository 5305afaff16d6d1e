from fractions import Fraction

import pytest

from tracker.errors import RuleError


def adept(table, *lines):
    table.bring(
        "\n".join(["## Adept", "Kind: player", "Abilities: Willpower 6", "Pool: Mana d8", *lines])
    )


def notation(table, line):
    return table.read(line).check(table.now).notation


@pytest.fixture
def begun(casters):
    """Ilse has put one action into Scorch, and has another left."""
    casters.begin_round("ilse", "raider")
    casters.do("channel ilse scorch")
    return casters


@pytest.mark.parametrize(
    "line",
    [
        "aim ilse",
        "stride ilse",
        "ilse knife vs raider 1 1",
        "channel ilse veil",
        "bench ilse",
        "set ilse health 0",
        "set ilse channeled scorch 0",
        "end",
        "harm ilse 2  6 6  1 1",
        "fall ilse 2  1 1  6  1 1",
    ],
)
def test_what_breaks_channeling_costs_no_pool_check(begun, line):
    receipt = begun.do(line)
    ilse = next(each for each in begun.now.characters if each.name == "Ilse Varrow")
    assert (ilse.readings()["Scorch channeled"], ilse.readings()["Psychic"]) == ("0", "d6")
    assert "Scorch channeled 1 → 0" in str(receipt)


@pytest.mark.parametrize("line", ["next", "hit ilse 2  6", "check ilse perception 1 1"])
def test_what_does_not_break_it(begun, line):
    begun.do(line)
    assert begun.state("Ilse", "Scorch channeled") == "1"


def test_a_turn_without_channeling_breaks_it(begun):
    begun.finish_round()
    begun.begin_round("ilse")
    assert "lets the turn pass, and loses Scorch" in str(begun.do("next"))


def test_treating_oneself_breaks_it(begun):
    begun.do("set ilse health d4", "treat ilse 12 1")
    assert begun.state("Ilse", "Health", "Scorch channeled") == ("d6", "0")


@pytest.mark.parametrize("line", ["mark waste fleeing", "fate waste surrendered"])
def test_an_enemy_who_is_no_longer_active_loses_it(table, line):
    table.do("add waste")
    table.begin_round("waste")
    table.do("cast waste kindle")
    assert table.state("Waste", "Kindle channeled") == "2"
    table.do(line)
    assert table.state("Waste", "Kindle channeled") == "0"


def test_cast_spends_what_the_turn_has_left(casters):
    casters.begin_round("ilse")
    assert casters.do("cast ilse veil on hound 1 6 6").title == "Failure"
    assert casters.now.running.acting.actions == 0
    with pytest.raises(RuleError, match="no action left"):
        casters.do("cast ilse veil")


def test_outside_a_fight_a_power_is_cast_at_once(casters):
    casters.do("end", "set tobb health d2", "cast oren knit on tobb 4 4 8")
    assert casters.state("Tobb", "Health") == "d6"


def test_the_last_action_needs_a_target(begun):
    begun.do("set ilse channeled scorch 2")
    with pytest.raises(RuleError, match="Choose the target"):
        begun.do("channel ilse")


def test_healing_raises_the_dying_and_has_no_limit(casters):
    casters.do("mark tobb dying", "cast oren knit on tobb 4 4 8")
    assert casters.state("Tobb", "Health", "Conditions") == ("d2", "none")
    casters.do(*["cast oren knit on tobb 4 4 8"] * 2)
    assert casters.state("Tobb", "Health") == "d8"


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ("cast oren knit on mara", "is dead"),
        ("cast oren knit on runner", "is a vehicle"),
        ("cast oren knit on tobb at 2", "reaches 1 Unit, not 2"),
        ("cast oren omen on tobb", "works only on Oren"),
        ("cast ilse scorch on mara", "already down"),
        ("cast tobb", "someone with a power"),
        ("rest 7 hours", "8 hours of rest"),
    ],
)
def test_refusals(casters, line, refusal):
    casters.do("set mara health 0")
    with pytest.raises(RuleError, match=refusal):
        casters.do(line)


def test_mend_lowers_the_wound_penalty(table):
    table.do("add totem", "set mara penalty 2", "cast totem draw on mara 4 4 8 8")
    assert table.state("Mara", "Wound penalty") == "1"


def test_a_narrative_is_logged(casters):
    assert "Omen: senses spirits" in casters.do("cast oren omen 6 4 8").remarks


@pytest.mark.parametrize(
    ("before", "ending", "dice"),
    [
        ("scene daylight", "", "d6 + d6 +6"),
        ("scene moderate fog and light rain", "", "d6 + d6 +3"),
        ("scene heavy fog", "", "d4 + d6 +4"),
        ("scene storm", "", "d6 + d6 +6"),
        ("scene starlight", "at 5", "d6 + d6 +6"),
        ("scene starlight", "at 6", "d4 + d6 +4"),
        ("mark raider invisible", "", "d4 + d6 +4"),
        ("mark ilse blind", "", "d4 + d6 +4"),
        ("set ilse penalty 2", "", "d6 + d6 +4"),
    ],
)
def test_what_bears_on_the_check(casters, before, ending, dice):
    casters.do(before)
    assert notation(casters, f"cast ilse scorch on raider {ending}") == dice


def test_each_augment_costs_one_and_a_spell_has_its_lowest_word(table):
    spell = "Power: Spark; Mana; Master/Apprentice/Expert; cost 6; narrative"
    adept(table, "Cybernetic parts: 1", "Augments: 2", spell)
    assert notation(table, "cast adept") == "d10 + d6 -1"


def test_the_fearless_and_vehicles_are_immune_to_fright(table):
    adept(table, "Power: Awe; Mana; Expert; cost 6; range 9; condition Frightened 1")
    table.do("add zealot")
    assert {table.do(f"cast adept on {who} 6 6 8").title for who in ("zealot", "runner")} == {
        "Immune"
    }


def test_fright_ends_with_its_turns_or_with_a_check(table):
    adept(table, "Power: Awe; Mana; Expert; cost 6; range 9; condition Frightened 2")
    table.do("cast adept on mara 6 6 8")
    table.begin_round("mara")
    assert "Frightened 2 → none" in str(table.do("next 12 6"))
    assert "Frightened 2 → Frightened 1" in str(table.do("undo", "next 5 5"))
    table.begin_round("mara")
    assert "Frightened 1 → none" in str(table.do("next"))


def test_a_power_does_not_shorten_blindness_and_its_own_ends_with_the_fight(casters):
    casters.do(
        "mark mara blind", *(f"cast ilse veil on {who} 8 6 1 1 6" for who in ("mara", "tobb"))
    )
    casters.do("end")
    assert [casters.state(each, "Conditions") for each in ("Mara", "Tobb")] == ["Blind", "none"]


def test_pools_carry_over_and_a_night_restores_nothing_else(casters):
    casters.do("set ilse psychic d2", "set ilse health d4", "end")
    assert casters.state("Ilse", "Psychic") == "d2"
    casters.do("bench ilse", "rest 1", "unbench ilse")
    assert casters.state("Ilse", "Psychic", "Health") == ("d6", "d4")


def test_the_chances_multiply(casters):
    chances = casters.read("cast ilse scorch on raider").chances(casters.now)
    assert chances["to cast"] == Fraction(26, 36)
    assert chances["unresisted"] == Fraction(26, 36) * Fraction(51, 72)
    assert chances["to wound"] == chances["unresisted"] / 3


def test_a_character_named_for_a_new_verb_still_attacks(table):
    table.bring("## Castor\nKind: player\nAbilities: Agility 2\nWeapon: Knife")
    assert table.do("cast vs raider 1 1").title == "Miss"


def test_the_forecast_uses_a_power_that_beats_a_weapon_while_the_pool_lasts(begun, game):
    begun.do("remove hound")
    assert game.tactics.next_command(begun.now).name == "Scorch"
    begun.do("set ilse psychic 0")
    assert game.tactics.next_command(begun.now).name == "Knife"


def test_the_tv_shows_an_enemy_channeling_but_not_its_pool(table, game):
    table.do("add waste", "channel waste kindle")
    view = game.public_view(table.now)
    assert view.combatants[-1].details == ("Channeling 1 of 3",)
    table.do("set waste psychic d2")
    assert game.public_view(table.now).combatants == view.combatants


def test_a_skill_of_their_own_is_not_mistaken_for_resistance_to_magic(table):
    adept(table, "Skills: Magic Expert")
    lines = "check adept mag", "check adept res mag", "check mara mag"
    assert [table.read(each).name for each in lines] == ["Magic", *["Resistance: Magic"] * 2]


def test_a_long_name_leaves_room_on_the_tv_for_the_progress(table, game):
    adept(table, "Power: Unravelling of the Ninth Seal; Mana; Expert; cost 20; mend")
    table.do("channel adept")
    assert game.public_view(table.now).party[-1].tags == ("Unravelling… 1 of 4",)
