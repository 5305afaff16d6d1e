"""Every game has a rules reference, and sheets that can be printed."""

from tracker.api.rules_reference import look_up
from tracker.commands.combatants import SetFate
from tracker.commands.encounters import EndEncounter, StartEncounter
from tracker.engine.timeline import Timeline
from tracker.model.encounter import Ending, Fate
from tracker.recap.documents import character_sheets


def test_each_section_of_the_reference_is_found_by_its_title(game):
    sections = game.reference()
    assert len(sections) > 3
    for section in sections:
        assert section in look_up(sections, section.title.upper())
    assert look_up(sections, "zyzzyva") == []


def test_each_character_has_a_sheet_headed_by_their_name(game, sample):
    for character, sheet in zip(sample.party, character_sheets(game, sample.party), strict=True):
        assert sheet.startswith("#")
        assert character.name in sheet.splitlines()[0]


def test_the_encounter_sheet_has_the_aftermath_until_the_next_fight_begins(game, sample):
    def aftermath():
        return game.sheet(timeline.now, timeline.log).partition("\n## Aftermath\n")[2]

    timeline, combatant = Timeline(sample), sample.combatants[0]
    timeline.run(SetFate(combatant.id, Fate.SURRENDERED))
    timeline.run(EndEncounter(Ending.OBJECTIVE, consequences="The *abbot* knows"))
    assert f"**Encounter**: {sample.running.setting.name}" in aftermath()
    assert "**Outcome**: The objective was reached" in aftermath()
    assert f"| {sample.running.label(combatant)} | surrendered | " in aftermath()
    assert r"**Consequences**: The \*abbot\* knows" in aftermath()
    timeline.run(StartEncounter("The next"))
    assert "abbot" not in aftermath()
