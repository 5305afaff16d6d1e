from tests.support.evening import HOUND, RAT, TAMSIN, Evening, adversary, character, fight
from tracker.commands.counters import SetCounter
from tracker.commands.import_result import ImportResult
from tracker.commands.importing import Import, ImportStatus, import_statuses

TOUGHER = HOUND.but(name="MIRE HOUND", difficulty=17)


def test_an_import_is_one_step():
    evening = Evening()
    before = evening.now
    receipt = evening.run(
        Import(
            ImportResult((character("Nell"), adversary("Goose")), (SetCounter(None, "fear", 4),))
        )
    )
    assert receipt.lines == ["Fear 0 → 4", "New in the party: Nell.", "New in the library: Goose."]
    evening.say("undo")
    assert evening.now == before


def test_the_same_again_changes_nothing():
    evening = Evening()
    receipt = evening.run(Import(ImportResult((TAMSIN, HOUND))))
    assert receipt.remarks == ("Already here: Tamsin Reed and Mire Hound.", "Nothing changed.")


def test_on_a_clash_ours_is_kept_and_the_rest_comes_in():
    evening = Evening()
    receipt = evening.run(Import(ImportResult((TOUGHER, adversary("Goose")))))
    assert "Kept in this campaign's version: MIRE HOUND." in receipt.remarks
    assert evening.stat_block("Mire Hound").difficulty == 15
    assert evening.stat_block("Goose")


def test_replacing_keeps_the_id_and_leaves_the_table_alone():
    evening = fight()
    ours = evening.stat_block("Mire Hound")
    evening.run(Import(ImportResult((TOUGHER,)), replace=True))
    assert evening.now.stat_block(ours.id).difficulty == 17
    assert evening.foe("Mire Hound").block == ours


def test_standings_compare_with_the_campaign_and_with_the_import_itself():
    goose = adversary("Goose")
    creatures = [HOUND, TOUGHER, character("Mire Hound"), goose, goose.but(threshold=6)]
    assert import_statuses(Evening().now, creatures) == [
        ImportStatus.SAME,
        ImportStatus.CLASH,
        ImportStatus.NEW,
        ImportStatus.NEW,
        ImportStatus.CLASH,
    ]


def test_imported_stress_is_carried_by_the_first_copy_even_of_a_minor():
    evening = Evening(RAT.stressed(1))
    assert import_statuses(evening.now, [RAT.stressed(1)]) == [ImportStatus.SAME]
    evening.say("add 2 rat")
    assert [each.block.stress for each in evening.now.combatants] == [1, 0]
    assert evening.stat_block("Barge Rat").stress == 0
