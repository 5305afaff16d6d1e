import pytest

from tests.support.evening import HOUND, RAT, TAMSIN, Evening, adversary, fight
from tracker.games.apocrypha.commands.fear import UseAbility
from tracker.games.apocrypha.model.ability import Ability, Rally, Summon, SummonedKeyword
from tracker.games.apocrypha.model.character import Mark
from tracker.model.receipt import Spend

COSTS = {
    "light tamsin spear": 1,
    "deep tamsin spear": 2,
    "complication the rope frays": 1,
    "interrupt a horn sounds": 3,
    "use knight mend": 2,
    "use knight gate": 1,
}


def with_piper(effect, *lines):
    piper = adversary("Piper", abilities=[Ability(name="Tune", cost=1, effects=[effect])])
    evening = Evening(TAMSIN, piper, RAT, HOUND, fear=5)
    evening.say("add piper", *lines, "use piper tune")
    return evening


@pytest.mark.parametrize(("line", "cost"), COSTS.items())
def test_each_spend_is_paid_and_entered_in_the_ledger(line, cost):
    evening = fight(fear=3)
    assert evening.say(line).spend == Spend(pool="Fear", cost=cost, remainder=3 - cost)
    assert evening.now.fear == 3 - cost


@pytest.mark.parametrize(("line", "cost"), COSTS.items())
def test_nobody_spends_what_they_lack(line, cost):
    assert f"{cost} Fear needed, {cost - 1} held" in fight(fear=cost - 1).refusal(line)


def test_fear_is_spent_outside_a_fight_too():
    receipt = Evening(fear=1).say("complication The rope frays.")
    assert receipt.lines == ["The rope frays.", "Fear 1 → 0"]


def test_free_stress_needs_no_fear_and_stays_out_of_the_ledger():
    evening = Evening()
    assert evening.say("deep tamsin spear free").spend is None
    assert evening.tamsin.keyword("Boar Spear").marks == (Mark.DEEP,)


def test_a_second_mark_of_a_kind_is_refused_with_an_offer():
    assert fight("light tamsin spear", fear=5).refusal("light tamsin spear") == (
        "Boar Spear already has light stress. Try Reads the River or Owed a Favour."
    )


def test_an_ability_marks_its_targets_in_order():
    evening = fight("use knight red on tamsin owed and emile lamp", fear=3)
    assert evening.tamsin.keyword("Owed a Favour").marks == (Mark.DEEP,)
    assert evening.emile.keyword("Keeps the Lamp").marks == (Mark.LIGHT,)


def test_an_ability_is_refused_whole_if_one_mark_cannot_land():
    evening = fight("light emile lamp free", fear=3)
    assert "already has light" in evening.refusal("use knight red on tamsin owed and emile lamp")


def test_an_ability_takes_as_many_targets_as_it_has_marks():
    evening = fight(fear=3)
    assert "needs 2 keywords" in evening.refusal("use knight red on tamsin owed")
    assert "takes no target" in evening.refusal("use knight mend on tamsin owed")


def test_an_ability_that_was_edited_away_is_refused():
    evening = fight(fear=3)
    assert "no longer has" in evening.refusal(UseAbility(evening.foe("Mire Hound").id, 0))


def test_the_defeated_use_no_abilities():
    assert "cannot use abilities" in fight("stress knight 10", fear=3).refusal("use knight mend")


def test_recovery_comes_from_the_most_stressed_keyword_unless_the_gm_picks():
    evening = fight("stress knight plate 1", "stress knight vow 3", "use knight mend", fear=4)
    assert evening.stress("The Rust Knight") == [1, 0, 1, 0]
    evening.say("undo")
    evening.run(UseAbility(evening.foe("The Rust Knight").id, 2, recover_keyword="Flaking Plate"))
    assert evening.stress("The Rust Knight") == [0, 0, 2, 0]


@pytest.mark.parametrize(
    ("effect", "rats"),
    [(Rally(amount=1), [0, 1, 3]), (Rally(), [0, 0, 3]), (Rally(allies=1), [1, 0, 3])],
)
def test_a_rally_reaches_only_minors_that_still_stand(effect, rats):
    wounds = [f"stress rat {number} {number}" for number in (1, 2, 3)]
    evening = with_piper(effect, "add hound", "stress hound 2", "add 3 rat", *wounds)
    assert [each.block.stress for each in evening.now.combatants] == [0, 2, *rats]


def test_a_summons_brings_what_its_text_describes_at_the_default_difficulty():
    keywords = [SummonedKeyword(name="Pecks", modifier=1)]
    evening = with_piper(Summon(name="Crow", count=2, threshold=3, keywords=keywords))
    assert evening.labels == ["Piper", "Crow 1", "Crow 2"]
    crow = evening.foe("Crow 2").block
    assert (crow.summary, crow.keywords[0].name) == ("Minor · difficulty 12 · threshold 3", "Pecks")


def test_a_summons_by_name_brings_the_library_entry_and_numbers_on():
    evening = with_piper(Summon(name="barge rat"), "add rat")
    assert evening.foe("Barge Rat 2").block == evening.stat_block("Barge Rat")


def test_what_a_hidden_adversary_summons_is_hidden():
    assert with_piper(Summon(name="Crow"), "hide piper").foe("Crow").hidden
