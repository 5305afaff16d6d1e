"""Maps work alike in every game, and what is under their fog is a secret."""

from random import Random

import pytest

from tests.support.maps import crypt
from tests.support.random_play import play
from tracker.commands.combatants import AddCombatants, RemoveCombatant, SetFate, SetHidden
from tracker.commands.encounters import EndEncounter, NextWave, StartEncounter
from tracker.commands.fog import Cover, OutlineRoom, Uncover
from tracker.commands.kept_maps import AddMap, DeleteMap, KeepMap, LayMap, RemoveMap, RenameMap
from tracker.commands.maps import LineUp, Paint, Resize
from tracker.commands.preparing import SavePrepared
from tracker.commands.running_order import GoTo
from tracker.commands.story import BeginScene, SaveScene
from tracker.commands.tokens import Place, PlaceAhead, PlaceEveryone, SizeToken
from tracker.engine.arrivals import with_summoned
from tracker.engine.map_places import MapKey
from tracker.engine.moments import moments_between
from tracker.engine.timeline import Timeline, UndoRedo
from tracker.errors import RuleError
from tracker.formats.table_json import public_json, table_json
from tracker.model.area import Area
from tracker.model.encounter import Fate, PreparedEncounter, Setting, Squad
from tracker.model.grid import Terrain
from tracker.model.story import Audience, ItemKey, Scene
from tracker.recap.drafting import drafted
from tracker.recap.evening_log import EveningLog

WEST = Area.between((1, 1), (4, 4)).grown()


class Table:
    def __init__(self, game, campaign):
        self.game, self.timeline = game, Timeline(campaign)

    @property
    def now(self):
        return self.timeline.now

    @property
    def view(self):
        return self.game.public_view(self.now)

    def do(self, *steps):
        for step in steps:
            request = self.game.grammar.parse(self.now, step) if type(step) is str else step
            receipt = self.timeline.run(request, lambda die: die.count)
        return receipt


@pytest.fixture
def table(game, sample):
    """The crypt is kept, and no encounter is running."""
    table = Table(game.as_played_in(sample), sample.without_encounter())
    table.do(AddMap(crypt()))
    table.kept, table.block, table.hero = table.now.maps[0].id, sample.library[0], sample.party[0]
    return table


@pytest.fixture
def ambush(table):
    """One foe waits in the west room, two in the east, and a second wave outside."""
    squads = Squad(block_id=table.block.id, count=3), Squad(block_id=table.block.id, wave=2)
    table.do(SavePrepared(PreparedEncounter(id=0, setting=Setting(name="Trap"), squads=squads)))
    key = MapKey.prepared(prepared := table.now.prepared[-1].id)
    table.do(
        LayMap(table.kept, key), Uncover((2.5, 2.5), of=key), Place(table.hero.id, (1, 1), key)
    )
    for squad, copy, square in (0, 0, (7, 1)), (0, 1, (3, 3)), (0, 2, (7, 3)):
        table.do(PlaceAhead(prepared, squad, copy, square))
    table.do(PlaceAhead(prepared, 1, 0, (9, 6), size=2), StartEncounter(prepared_id=prepared))
    return table


def test_an_ambush_starts_in_one_step_with_everyone_in_place(ambush):
    ambush.do(NextWave())
    squares = [ambush.now.square_of(each.id) for each in (ambush.hero, *ambush.now.combatants)]
    assert squares == [(1, 1), (7, 1), (3, 3), (7, 3), (9, 6)]
    assert ambush.now.distance_between(*(each.id for each in ambush.now.combatants[2:])) == 3
    assert ambush.now.map.tokens[-1].size == 2


def test_one_left_unplaced_does_not_give_the_ambush_away(ambush):
    prepared = ambush.now.prepared[-1].id
    ambush.do(EndEncounter(), PlaceAhead(prepared, 0, 1, None), PlaceAhead(prepared, 1, 0, None))
    receipt = ambush.do(StartEncounter(prepared_id=prepared))
    assert [each.concealment for each in ambush.now.combatants] == [*["under fog"] * 2, "hidden"]
    assert "(hidden)" in receipt.remarks[0]
    assert not ambush.view.combatants
    ambush.do(NextWave())
    assert len(ambush.view.combatants) == 1


def test_those_under_fog_take_no_number_until_they_are_seen(ambush):
    assert [(each.number, each.square) for each in ambush.view.combatants] == [(None, (3, 3))]
    receipt = ambush.do("uncover h4 h4", "uncover h2")
    assert "Now in sight" in receipt.remarks[0]
    assert [each.number for each in ambush.view.combatants] == [3, 1, 2]
    ambush.do(UndoRedo.UNDO, UndoRedo.UNDO)
    assert len(ambush.view.combatants) == 1


def test_nothing_done_under_fog_moves_the_public_view(ambush):
    ambush.do("view follow 8")
    lurker, view = ambush.now.combatants[0], ambush.view
    for secret in (
        Place(lurker.id, (6, 2)),
        SizeToken(lurker.id, 2),
        SetFate(lurker.id, Fate.DEAD),
        Paint(((8, 4),), Terrain.BLOCKING),
        Paint(((8, 3),), "Thorns"),
        OutlineRoom(Area.between((0, 0), (6, 6))),
        RenameMap(ambush.kept, "The lich's lair"),
        NextWave(),
        RemoveCombatant(lurker.id),
    ):
        ambush.do(secret)
        assert ambush.view == view, secret


@pytest.mark.parametrize("seed", range(3))
def test_in_play_an_adversary_under_fog_is_as_secret_as_a_hidden_one(ambush, seed):
    chance = Random(seed)
    for _ in range(8):
        play(ambush.game, ambush.timeline, chance, moves=4)
        hidden = ambush.now
        for each in hidden.combatants:
            hidden = hidden.with_combatant(each.but(hidden=each.unseen, fogged=False))
        assert ambush.game.public_view(hidden) == ambush.view


def _turns_in_a_round(table):
    """Who takes a turn in the next whole round."""
    start, taken = table.now.turns_taken()[0], set()
    while (now := table.now.turns_taken())[0] <= start + 1:
        taken = set(now[1])
        table.do("next")
    return taken


@pytest.mark.parametrize("game", ["sentius", "crossfire", "custom"], indirect=True)
def test_nobody_waits_for_those_in_rooms_yet_to_be_found(ambush):
    first, seen, second = (each.id for each in ambush.now.combatants)
    ambush.do(Place(seen, (7, 2)))
    assert ambush.now.unfound_ids == {first, second}
    assert _turns_in_a_round(ambush).isdisjoint({first, second})
    ambush.do("uncover h2 h2")
    taken = _turns_in_a_round(ambush) | _turns_in_a_round(ambush)
    assert taken & {first, second} == {first}


@pytest.mark.parametrize("game", ["sentius", "crossfire"], indirect=True)
def test_those_under_fog_fight_back_in_a_forecast(ambush):
    assert ambush.now.unfound_ids
    assert not ambush.game.tactics.staged(ambush.now).unfound_ids


@pytest.mark.parametrize("game", ["custom"], indirect=True)
def test_one_under_fog_can_be_given_the_last_turn_of_a_round(ambush):
    for _ in range(len(ambush.now.party) + 1):
        ambush.do("next")
    lurker = ambush.now.combatants[0].id
    ambush.do(f'next "{ambush.now.label(lurker)}"')
    assert (ambush.now.running.round, ambush.now.running.acting_id) == (1, lurker)


def test_the_json_and_the_recap_of_the_players_leave_it_out(ambush):
    ambush.do("cover all")
    assert public_json("", ambush.view)["table"] == []
    assert [each["at"] for each in table_json("", ambush.now)["table"]] == ["H2", "D4", "H4"]
    first = len(ambush.timeline.log)
    ambush.do(
        EndEncounter(), StartEncounter(prepared_id=ambush.now.prepared[-1].id), EndEncounter()
    )
    log = EveningLog.of(1, ambush.timeline.log[first + 1 :])
    assert "faced three" in drafted(log, Audience.GM)
    assert "faced" not in drafted(log, Audience.PLAYERS)


@pytest.mark.parametrize("how", ["map off", RemoveMap(), "map other", "map 6 6"])
def test_taking_the_map_away_reveals_nobody(ambush, how):
    ambush.do(AddMap(crypt().but(name="Other", fog=Area())), how)
    assert [each.hidden for each in ambush.now.combatants] == [True, False, True]


def test_shrinking_another_copy_of_the_map_reveals_nobody(ambush):
    receipt = ambush.do(Resize(6, 6, of=MapKey.kept(ambush.kept)))
    assert len(ambush.view.combatants) == 1
    assert receipt.remarks[0].startswith("Hidden, now that no fog covers them")


def test_lining_the_map_up_again_reveals_nobody(ambush):
    ambush.do(LineUp(24, 16))
    assert [each.square for each in ambush.view.combatants] == [(7, 7)]


def test_a_hazard_that_lasts_some_rounds_does_not_outlast_the_fight(table):
    table.do(SaveScene(Scene(title="Below", map=table.now.maps[0])))
    table.do(BeginScene(table.now.story.planned[-1]), "start Fight")
    table.do(Paint(((1, 1),), "Thorns"), Paint(((2, 2),), "Embers", 3), KeepMap("Burnt"))
    assert table.now.maps[-1].hazard_squares == {(1, 1)}
    table.do(LayMap(table.kept), Paint(((2, 2),), "Embers", 3), EndEncounter())
    assert [each.name for each in table.now.map.hazards] == ["Thorns"]


def test_what_an_adversary_summons_from_under_fog_is_a_secret_too(ambush):
    after = with_summoned(ambush.now, ambush.block, 2, ambush.now.combatants[0], hidden=False)
    assert ambush.game.public_view(after).combatants == ambush.view.combatants


def test_a_hazard_shows_where_it_is_uncovered(ambush):
    ambush.do(Paint(((4, 2), (5, 2)), "Thorns"))
    assert ambush.view.map.hazards == ((4, 2),)


def test_a_large_token_is_seen_by_any_of_its_squares(ambush):
    lurker = ambush.now.combatants[0].id
    ambush.do(Place(lurker, (3, 0)))
    assert ambush.now.combatants[0].fogged
    ambush.do(SizeToken(lurker, 2))
    assert not ambush.now.combatants[0].fogged


def test_a_hidden_adversary_stays_hidden_when_its_room_is_uncovered(ambush):
    ambush.do(SetHidden((ambush.now.combatants[0].id,), True), "uncover all")
    assert {each.square for each in ambush.view.combatants} == {(3, 3), (7, 3)}


@pytest.mark.parametrize(
    ("lines", "uncovered"),
    [
        ([], Area()),
        (["uncover c4"], WEST),
        (["uncover C 4", "cover b2"], Area()),
        (["uncover c4", "uncover g3", "cover g3"], WEST),
        (["uncover f6 c4"], Area.between((2, 3), (5, 5))),
        (["uncover c4-f6", "cover d4 to f6"], Area.between((2, 3), (2, 5))),
        (["room a1 b2", "uncover b2"], Area.between((0, 0), (1, 1))),
        (["uncover a1 b2", "uncover g7 h8", "strike 2"], Area.between((6, 6), (7, 7))),
        (["uncover all"], crypt().whole),
        (["uncover all", "cover all"], Area()),
        (["uncover c4", "end", "map crypt"], Area()),
        (["uncover c4", "end", "map crypt", "map crypt as left"], WEST),
    ],
)
def test_the_quick_lines_for_fog(table, lines, uncovered):
    table.do("start Fight", "map crypt", *lines)
    assert table.view.map.fog == crypt().whole - uncovered


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("uncover m1", "runs from A1 to L8"),
        ("uncover", "a square, two corners"),
        ("uncover a1 b2 c3", "a square, two corners"),
        ("point z99", "off the map"),
        ("view m1", "off the map"),
        ("view c4 0", "from 1 to 100 squares across"),
        ("map cellar", r"a map \(Crypt\)"),
    ],
)
def test_a_line_that_cannot_work_says_why(table, line, cause):
    table.do("map crypt")
    with pytest.raises(RuleError, match=cause):
        table.do(line)


def test_a_size_lays_a_blank_grid_or_resizes_the_one_that_is_laid(table):
    table.do("map 20 14")
    assert table.now.map.size == (20, 14)
    table.do("map 9 7")
    assert [each.size for each in (table.now.map, *table.now.maps[1:])] == [(9, 7)] * 2


def test_striking_out_a_cover_uncovers_no_other_map(table):
    table.do(AddMap(crypt().but(name="Other")), "start Fight", "map crypt", "uncover all")
    table.do("cover c4", "map other", "strike 2")
    assert table.view.map.fog == crypt().whole
    assert table.now.maps[0].fog == Area()


def test_revealing_an_adversary_under_fog_says_why_it_is_not_seen(ambush):
    receipt = ambush.do(SetHidden((ambush.now.combatants[0].id,), False))
    assert receipt.remarks[0].startswith("Still under fog")


@pytest.mark.parametrize("where", ["on c4", "at C 4"])
def test_a_token_is_placed_by_a_quick_line(table, where):
    table.do("map crypt", f'place "{table.hero.name}" {where}')
    assert public_json("", table.view)["party"][0]["at"] == "C4"


def test_all_who_use_a_map_share_its_fog_and_outlast_it(ambush):
    ambush.do("uncover g3", EndEncounter())
    fog = ambush.now.maps[0].fog
    assert (6, 2) not in fog
    ambush.do(DeleteMap(ambush.kept), StartEncounter(prepared_id=ambush.now.prepared[-1].id))
    assert ambush.now.map.fog == fog


def test_all_who_use_a_map_share_what_is_painted_for_good(ambush):
    ambush.do(Paint(((2, 2),), Terrain.BLOCKING), Paint(((3, 2),), Terrain.OBSCURING, 2))
    ambush.do(Paint(((1, 2),), "Thorns"), Paint(((1, 3),), "Embers", 3))
    for copy in ambush.now.maps[0], ambush.now.prepared[-1].map:
        assert (copy.ground.rows[2][:5], copy.hazard_squares) == ("..#..", {(1, 2)})
    ambush.do(Paint(((1, 2), (2, 2)), Terrain.OPEN, of=MapKey.kept(ambush.kept)))
    in_play = ambush.now.map
    assert (in_play.ground.rows[2][:5], in_play.hazard_squares) == ("...:.", {(1, 3)})


def test_on_a_picture_a_character_with_no_square_joins_the_party(table):
    squad = Squad(block_id=table.block.id)
    table.do(SavePrepared(PreparedEncounter(id=0, setting=Setting(name="Trap"), squads=(squad,))))
    key = MapKey.prepared(prepared := table.now.prepared[-1].id)
    table.do(LayMap(table.kept, key), Place(table.hero.id, (7, 2), key))
    table.do(StartEncounter(prepared_id=prepared), PlaceEveryone())
    others = table.now.party[1:]
    assert {table.now.distance_between(table.hero.id, each.id) for each in others} == {1}


def test_the_tv_announces_no_fight_while_every_foe_is_under_fog(ambush):
    ambush.do(EndEncounter())
    before, start = ambush.view, StartEncounter(prepared_id=ambush.now.prepared[-1].id)
    ambush.do(start)
    assert moments_between(before, ambush.view)[0].lead == "The fight begins"
    ambush.do("cover all", EndEncounter(), start)
    [card] = moments_between(before, ambush.view)
    assert (card.lead, card.title) == ("A new scene", "Trap")


def test_renaming_a_map_does_not_uncover_the_copy_in_play(table):
    table.do(Uncover(of=MapKey.kept(table.kept)), "map crypt", RenameMap(table.kept, "Tomb"))
    assert (table.now.map.name, table.now.map.fog) == ("Tomb", crypt().whole)


def test_a_scene_has_its_map_and_a_fight_in_it_is_fought_there(table):
    table.do(SaveScene(Scene(title="Below")))
    scene = table.now.story.planned[-1]
    table.do(LayMap(table.kept, MapKey.scene(scene.id)))
    assert table.view.map is None
    table.do(BeginScene(scene), "uncover c4", Place(table.hero.id, (1, 1)))
    view = table.view
    table.do(AddCombatants(table.block.id, hidden=True))
    assert table.view == view
    table.do(Place(table.hero.id, (4, 4)), Cover(Area.between((1, 1), (1, 1))), EndEncounter())
    assert table.now.square_of(table.hero.id) == (4, 4)
    assert (1, 1) in table.view.map.fog


@pytest.mark.parametrize(
    "start", [lambda at: StartEncounter(prepared_id=at), lambda at: GoTo(ItemKey.encounter(at))]
)
def test_a_fight_prepared_on_the_scenes_map_finds_the_party_where_it_stands(table, start):
    table.do(SaveScene(Scene(title="Below", map=table.now.maps[0])))
    squads = (Squad(block_id=table.block.id),)
    table.do(SavePrepared(PreparedEncounter(id=0, setting=Setting(name="Trap"), squads=squads)))
    key = MapKey.prepared(prepared := table.now.prepared[-1].id)
    hero, other = (each.id for each in table.now.party[:2])
    table.do(LayMap(table.kept, key), Place(other, (7, 2), key))
    table.do(BeginScene(table.now.story.planned[-1]), Place(hero, (4, 4)), Place(other, (2, 2)))
    table.do("view c4 8", start(prepared))
    assert [table.now.square_of(each) for each in (hero, other)] == [(4, 4), (7, 2)]
    assert (table.view.map.centre, table.view.map.across) == ((2, 3), 8)


def test_the_party_keeps_its_squares_from_a_won_fight_into_a_scene_on_that_map(ambush):
    ambush.do(SaveScene(Scene(title="After", map=ambush.now.maps[0])), NextWave())
    ambush.do(*(SetFate(each.id, Fate.DEAD) for each in ambush.now.combatants))
    scene = ItemKey.scene(ambush.now.story.planned[-1].id)
    ambush.do(Place(ambush.hero.id, (4, 4)), GoTo(scene))
    assert ambush.now.square_of(ambush.hero.id) == (4, 4)
    assert {each.id for each in ambush.now.map.tokens} <= {each.id for each in ambush.now.party}


def test_a_hidden_adversary_does_not_keep_a_new_scenes_map_off_the_screen(table):
    table.do(SaveScene(Scene(title="Below")))
    scene = table.now.story.planned[-1]
    table.do(LayMap(table.kept, MapKey.scene(scene.id)))
    other = Table(table.game, table.now)
    other.do(AddCombatants(table.block.id, hidden=True), BeginScene(scene))
    table.do(BeginScene(scene))
    assert other.view == table.view


def test_the_view_moves_only_when_it_is_asked_to(ambush):
    ambush.do("view c4 8", "uncover all", Place(ambush.hero.id, (10, 7)))
    assert (ambush.view.map.centre, ambush.view.map.across) == ((2, 3), 8)
    ambush.do("view follow")
    assert ambush.view.map.centre != (2, 3)
    ambush.do("view all")
    assert (ambush.view.map.centre, ambush.view.map.across) == (None, 0)


def test_a_copy_answers_to_its_whole_label_in_quotes(table):
    table.do("map crypt", "uncover all", AddCombatants(table.block.id, 2))
    labels = [each["name"] for each in table_json("", table.now)["table"]]
    table.do(f'place "{labels[1]}" on c4', f'place "{table.block.name}" 1 on d4')
    assert [each["at"] for each in table_json("", table.now)["table"]] == ["D4", "C4"]
