from tracker.commands.counters import SetCounter
from tracker.engine.corrections import StrikeEntry
from tracker.engine.timeline import Timeline
from tracker.games import load_game


def test_a_die_is_given_back_by_the_step_and_not_by_its_sides():
    timeline = Timeline(load_game("sentius").sample())
    for sides in 4, 2, 1:
        timeline.run(SetCounter(timeline.now.party[0].id, "health", sides))
    timeline.run(StrikeEntry(2))
    assert timeline.now.party[0].counters()["health"].shown == "d2"
