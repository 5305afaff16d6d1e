"""The card for an ally who comes into sight."""

from tracker.engine.moments import moments_between
from tracker.engine.timeline import Timeline
from tracker.games import load_game


def test_allies_are_not_counted_among_a_wave_of_foes():
    game = load_game("sentius")
    timeline = Timeline(game.sample())
    before = game.public_view(timeline.now)
    for line in "add militia", "add field medic", "add ash zealot":
        timeline.run(game.grammar.parse(timeline.now, line))
    found = moments_between(before, game.public_view(timeline.now))
    assert [(each.lead, each.title, each.line) for each in found] == [
        ("Enter", "Ash Zealot", ""),
        ("On your side", "2 allies", "Enclave Militia and Field Medic"),
    ]
