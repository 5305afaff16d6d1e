from tracker.commands.combatants import SetHidden
from tracker.commands.tokens import Place
from tracker.engine.timeline import Timeline
from tracker.games import load_game
from tracker.model.grid import around


def test_the_tv_marks_one_stride_for_whoever_it_shows_as_acting():
    game = load_game("sentius")
    timeline = Timeline(game.sample())

    def do(line):
        timeline.run(game.grammar.parse(timeline.now, line), lambda die: die.count)

    do("map 40 40")
    timeline.run(SetHidden(tuple(each.id for each in timeline.now.combatants), True))
    for hero in timeline.now.party:
        timeline.run(Place(hero.id, (20, 20)))
    assert game.public_view(timeline.now).map.reach == ()
    for _ in range(len(timeline.now.party) + len(timeline.now.combatants)):
        do("next")
        shown = game.public_view(timeline.now).map
        acting = [each.name for each in shown.tokens if each.acting]
        paces = [each.pace for each in timeline.now.party if each.name in acting]
        assert set(shown.reach) == {square for pace in paces for square in around((20, 20), pace)}
        if paces:
            break
    assert shown.reach
