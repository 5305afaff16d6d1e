"""Every game has a rules reference, and sheets that can be printed."""

from tracker.core.reference import look_up, reference_of
from tracker.core.story.papers import character_sheets


def test_each_section_of_the_reference_is_found_by_its_title(game):
    sections = reference_of(game.key)
    assert len(sections) > 3
    for section in sections:
        assert section in look_up(sections, section.title.upper())
    assert look_up(sections, "zyzzyva") == []


def test_each_character_has_a_sheet_headed_by_their_name(game, sample):
    for character, sheet in zip(sample.party, character_sheets(game, sample.party), strict=True):
        assert sheet.startswith("#")
        assert character.name in sheet.splitlines()[0]
