import pytest

from tracker.engine.timeline import Timeline
from tracker.errors import RuleError
from tracker.model.grid import square_named
from tracker.model.map import BattleMap, MapToken


def lay(table, **squares):
    tokens = [
        MapToken(id=table.who(name).id, square=square_named(at)) for name, at in squares.items()
    ]
    battle_map = BattleMap(rows=("." * 60,) * 12, tokens=tokens)
    table.timeline = Timeline(table.now.but(encounter=table.now.running.with_map(battle_map)))


@pytest.fixture
def mapped(table):
    lay(table, Mara="A1", Tobb="A5", Raider="N1", Hound="O3", Runner="A9")
    return table


def reasons(table, line):
    return table.read(line).check(table.now).reasons[1:]


def caught(table, line):
    return [table.now.label(each) for each in table.read(line).affected(table.now)]


def test_a_distance_is_remembered_both_ways_and_for_that_pair_alone(table):
    table.do("mara laser vs raider at 14 1 1")
    assert reasons(table, "raider slug vs mara") == ["range -1"]
    assert reasons(table, "raider slug vs tobb") == []
    table.do("distance raider to mara 30")
    assert reasons(table, "mara laser vs raider") == ["range -1"]


def test_melee_closes_a_remembered_distance(table):
    table.do("distance hound mara 30", "hound vs mara 1 1")
    assert reasons(table, "mara laser vs hound") == []


def test_a_power_uses_the_remembered_distance(casters):
    casters.do("distance ilse raider 13")
    with pytest.raises(RuleError, match="reaches 12 Units, not 13"):
        casters.do("cast ilse scorch on raider")


def test_range_comes_from_the_tokens_unless_it_is_given(mapped):
    assert reasons(mapped, "raider slug vs mara") == ["range -1"]
    assert "is 13 Units away" in str(mapped.do("raider slug vs mara 1 1"))
    assert reasons(mapped, "raider slug vs mara at 2") == []
    mapped.do("raider slug vs mara at 2 1 1")
    assert reasons(mapped, "raider slug vs mara") == ["range -1"]
    with pytest.raises(RuleError, match="Move a token"):
        mapped.do("distance mara raider 3")


def test_night_sight_comes_from_the_tokens(mapped):
    mapped.do("scene full moon")
    assert reasons(mapped, "mara laser vs raider") == ["downgraded: target unseen"]
    mapped.do("mark raider lit")
    assert reasons(mapped, "mara laser vs raider") == []


def test_melee_and_short_weapons_must_reach(mapped):
    with pytest.raises(RuleError, match="reaches 1 Unit, not 13"):
        mapped.do("tobb sword vs raider")
    lay(mapped, Mara="A1", Raider="BA1")
    with pytest.raises(RuleError, match="reaches 48 Units, not 52"):
        mapped.do("raider slug vs mara")


def test_a_crew_is_where_its_vehicle_is(mapped):
    lay(mapped, Mara="A1", Runner="M1", Raider="N1")
    mapped.do("board mara runner")
    assert reasons(mapped, "raider slug vs mara") == []


def test_a_blast_catches_friend_and_foe_within_its_radius(mapped):
    lay(mapped, Mara="L3", Tobb="J1", Raider="N1", Hound="O3", Runner="Q1")
    mapped.do("give tobb grenade 2")
    assert caught(mapped, "tobb grenade vs raider") == [
        "Scrap Raider",
        "Mara Okonne",
        "Glass Hound",
    ]
    assert caught(mapped, "tobb grenade on p2") == ["Scrap Raider", "Glass Hound", "Dune Runner"]
    assert mapped.do("tobb grenade vs raider 4 5  6 6 6").title == "Hits 1 of 3"
    assert mapped.do("tobb grenade on e5 4 5").subject == "Tobb Ironroot, Grenade → E5"


def test_the_tv_is_not_told_of_someone_hidden_in_a_blast(mapped, game):
    mapped.do("give tobb grenade", "hide hound", "tobb grenade vs raider 1 1")
    assert "Hound" not in repr(game.public_view(mapped.now))


def test_a_blast_on_a_bare_square_looks_the_same_with_someone_hidden_there(mapped, game):
    mapped.do("give tobb grenade", "hide hound", "tobb grenade on p5 1 1")
    with_the_hound = game.public_view(mapped.now).announcement
    mapped.do("undo", "remove hound", "tobb grenade on p5 1 1")
    assert with_the_hound == game.public_view(mapped.now).announcement
    assert with_the_hound.headline == "Hits nobody"


def test_the_tv_shows_how_far_a_hero_can_stride(mapped, game):
    def furthest():
        return max((x for x, _ in game.public_view(mapped.now).map.reach), default=None)

    mapped.begin_round("mara", "raider")
    assert furthest() == 7
    mapped.do("scene underwater")
    assert furthest() == 3
    mapped.do("next")
    assert furthest() is None


def test_the_forecast_fights_at_close_range_whatever_the_map(mapped, game):
    mapped.begin_round("hound")
    staged = game.tactics.staged(mapped.now)
    assert game.tactics.next_command(staged).range(staged).units == 1


def test_melee_out_of_reach_says_what_to_do_and_can_be_overruled(mapped):
    with pytest.raises(RuleError, match="Move the token closer"):
        mapped.do("tobb sword vs raider")
    assert mapped.do("tobb sword vs hound anyway 1 1").title == "Miss"


@pytest.mark.parametrize("line", ["treat mara on tobb 5 5", "extinguish mara on tobb"])
def test_first_aid_needs_a_neighbour_only_in_combat(mapped, line):
    mapped.do("set tobb health d4", "mark tobb burning", line, "undo")
    mapped.begin_round("mara")
    with pytest.raises(RuleError, match="reaches 1 Unit, not 4"):
        mapped.do(line)
    mapped.do("place mara on b4", line)


def test_a_thrower_in_their_own_blast_is_named(mapped):
    mapped.do("give tobb grenade")
    assert mapped.read("tobb grenade on a3").whom(mapped.now) == "Mara Okonne and Tobb Ironroot"
    with pytest.raises(RuleError, match="a square of the map"):
        mapped.read("tobb grenade on a13")
