from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.ogre_dust import GAME, OgreFight
from tracker.engine.overriding import RuleViolation
from tracker.errors import RuleError
from tracker.games.ogre_dust.commands.attacking import Strike
from tracker.games.ogre_dust.rules.suggestions import suggestions
from tracker.model.grid import Ground, square_name, square_named

SQUARES = st.tuples(st.integers(0, 7), st.integers(0, 7))
ROWS = st.lists(st.text(".....~:#", min_size=8, max_size=8), min_size=8, max_size=8)


@settings(max_examples=400)
@given(ROWS, SQUARES, SQUARES)
def test_sight_is_the_same_both_ways(rows, one, other):
    ground = Ground(tuple(rows))
    assert (ground.obstruction(one, other) is None) == (ground.obstruction(other, one) is None)


@given(SQUARES, SQUARES)
def test_a_lone_wall_stops_exactly_the_lines_that_pass_through_it(one, other):
    points = [
        [a + (b - a) * Fraction(n, 197) for a, b in zip(one, other, strict=True)]
        for n in range(198)
    ]
    crossed = {(round(x), round(y)) for x, y in points} - {one, other}
    for wall in ((x, y) for x in range(8) for y in range(8)):
        rows = tuple("".join(".#"[(x, y) == wall] for x in range(8)) for y in range(8))
        assert (Ground(rows).obstruction(one, other) is not None) == (wall in crossed)


@pytest.mark.parametrize(
    ("sign", "enters", "sees"), [("~", False, True), (":", True, False), ("#", False, False)]
)
def test_the_three_terrains(sign, enters, sees):
    ground = Ground((f".{sign}.",))
    assert ((2, 0) in ground.paths((0, 0))) is enters
    assert (ground.obstruction((0, 0), (2, 0)) is None) is sees


def test_only_a_pair_of_squares_closes_a_corner():
    assert (1, 1) not in Ground((".#", "~.")).paths((0, 0))
    assert Ground((".#", "..")).paths((0, 0))[1, 1] == ((1, 1),)
    assert Ground((".#", ":.")).obstruction((0, 0), (1, 1))


@pytest.mark.parametrize("x", [0, 25, 26, 99])
def test_a_square_name_reads_back(x):
    assert square_named(square_name((x, 99)).lower()) == (x, 99)


@pytest.fixture
def corridor():
    return OgreFight(
        *("add brave", "map 12 1", "place brave on j1", "place bram on k1", "place ada on a1"),
        *("place bram on b1", "place brave on e1", "fight 6 1"),
    )


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (["move ada to f1"], "enemies bar every way"),
        (["place brave on l1", "move ada to h1"], "7 steps away, and Ada moves 6"),
        (["paint impassable c1", "move ada to c1"], "C1 is impassable"),
        (["paint obscuring c1", "ada bow vs brave"], "past the obscuring square C1"),
        (["ada sword vs brave"], "4 squares away"),
        (["ada sword vs bram"], "same side"),
    ],
)
def test_what_is_illegal_says_why_and_can_be_overruled(corridor, lines, reason):
    with pytest.raises(RuleViolation, match=reason):
        corridor.do(*lines)
    corridor.do(lines[-1] + (" anyway 6 20" if " vs " in lines[-1] else " anyway"))
    assert corridor.now.order.action_used


def test_friends_can_be_passed_but_not_stood_on(corridor):
    with pytest.raises(RuleError, match="Bram stands on B1"):
        corridor.do("move ada to b1 anyway")
    assert corridor.do("move ada to d1").detail == "A1 → D1"


def test_an_adjacent_enemy_costs_a_shooter_a_die_and_may_strike_a_mover(corridor):
    shot = Strike(corridor["Ada"].id, "Bow", corridor["Orc Brave"].id)
    assert str(shot.match(corridor.now).ours) == "6d6"
    corridor.do("place ada on d1")
    assert str(shot.match(corridor.now).ours) == "5d6"
    corridor.do("move ada to a1", "accept 30 10 9 1")
    assert corridor.points("Ada")[0] == 50
    assert corridor["Orc Brave"] in corridor.now.waiting()
    assert not suggestions(corridor.now)


def test_painted_terrain_gives_way_to_what_lay_under_it(corridor):
    corridor.do("paint impassable h1", "paint blocking 2 h1")
    seen = []
    for _ in range(3):
        seen.append(corridor.now.map.ground[7, 0])
        corridor.do(*["phase anyway"] * 3)
    assert seen == ["blocking", "blocking", "impassable"]


def test_a_full_table_finds_room_on_the_largest_map():
    fight = OgreFight("start Crowd", "map 100 100", "add 200 zombie")
    assert len(fight.now.occupants()) == 202
    with pytest.raises(RuleError, match="100x100, not 101x5"):
        fight.do("map 101 5")


@pytest.mark.parametrize(
    ("line", "title"), [("ada bow vs brave 6 20", "Miss"), ("move ada to c1", "Move")]
)
def test_whoever_opens_a_round_by_acting_finds_worn_off_terrain_gone(line, title):
    fight = OgreFight("add brave", "place ada on a1", "place brave on e1", "paint blocking 1 c1")
    fight.do("fight 6 1", *["pass ada", "pass bram", "pass brave"] * 2)
    assert fight.do(line).title == title
    assert fight.now.order.round == 2


def test_someone_who_comes_back_to_a_taken_square_stands_beside_it():
    fight = OgreFight("add brave", "place ada on c3", "leave ada hiding", "place brave on c3")
    fight.do("leave ada back")
    assert [each.label for each in fight.now.adjacent(fight["Orc Brave"])] == ["Ada"]
    assert fight.now.square(fight["Ada"]) != fight.now.square(fight["Orc Brave"])


def test_someone_raised_under_another_stands_beside_them():
    fight = OgreFight("add brave", "place ada on c3", "bone ada 0", "place brave on c3")
    fight.do("bone ada 5")
    assert square_name(fight.now.square(fight["Orc Brave"])) == "C3"
    assert fight.now.square(fight["Ada"]) != fight.now.square(fight["Orc Brave"])
    assert [each.label for each in fight.now.adjacent(fight["Orc Brave"])] == ["Ada"]


def test_nobody_is_seen_to_step_aside_for_the_hidden():
    fight = OgreFight("add brave hidden", "place ada on c3", "bone ada 0", "place brave on c3")
    fight.do("bone ada 5")
    assert square_name(fight.now.square(fight["Ada"])) == "C3"
    assert len(fight.now.occupants()) == 3


def test_a_large_token_reaches_from_all_its_squares_and_needs_room_to_pass():
    fight = OgreFight("add brave", "map 8 4", "place bram on a1", "place brave on f1")
    fight.do("size brave 2", "place ada on h3", "paint blocking d1 d3")
    ada, brave = fight["Ada"], fight["Orc Brave"]
    assert fight.now.adjacent(fight.now.who(brave.id)) == [fight.now.who(ada.id)]
    with pytest.raises(RuleError, match="Ada stands on H3"):
        fight.do("place brave on g2")
    with pytest.raises(RuleViolation, match="bar every way"):
        fight.do("move brave to b2")
    fight.do("paint open d3", "move brave to c3")


def test_the_tv_marks_the_acting_heros_reach_by_what_the_players_know():
    fight = OgreFight("add brave", "map 12 1", "place brave on k1", "place bram on l1")
    fight.do("place ada on b1", "fight 5 2", "next ada")

    def reach():
        return "".join(square_name(each)[0] for each in GAME.public_view(fight.now).map.reach)

    assert reach() == "ABCDEFGH"
    fight.do("hide brave", "place brave on e1", "condition ada secret: Chill")
    assert reach() == "ABCDEFGH"
    fight.do("cover g1 l1")
    assert reach() == "ABCDEF"
    fight.do("reveal brave")
    assert reach() == "ABCD"
    fight.do("move ada to c1")
    assert reach() == ""
