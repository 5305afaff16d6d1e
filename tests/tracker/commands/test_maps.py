import pytest

from tests.support.maps import crypt
from tests.support.ogre_dust import GAME, OgreFight
from tracker.commands.encounters import StartEncounter
from tracker.commands.fog import OutlineRoom, RemoveRoom
from tracker.commands.kept_maps import KeepMap
from tracker.commands.maps import LineUp, Paint, Resize
from tracker.commands.preparing import DeletePrepared, SavePrepared
from tracker.engine.map_places import MapKey
from tracker.errors import RuleError
from tracker.model.area import Area
from tracker.model.encounter import PreparedEncounter, Setting
from tracker.model.grid import Terrain
from tracker.model.map import BattleMap

CRYPT = ("...", "#..", "...")


def prepare(table, name):
    table.run(SavePrepared(PreparedEncounter(id=0, setting=Setting(name=name))))
    return table.now.prepared[-1].id


@pytest.fixture
def table():
    table = OgreFight()
    crypt = prepare(table, "Crypt")
    table.run(Resize(3, 3, of=MapKey.prepared(crypt)))
    table.run(Paint(((0, 1),), Terrain.BLOCKING, of=MapKey.prepared(crypt)))
    return table


def test_drawing_shows_the_players_nothing(table):
    assert GAME.public_view(table.now) == GAME.public_view(OgreFight().now)


def test_the_encounter_starts_on_it_with_nobody_in_a_wall(table):
    table.do("start crypt")
    assert table.now.map.rows == CRYPT
    assert list(map(table.now.map.ground.enterable, table.now.occupants())) == [True, True]


def test_what_is_painted_in_play_leaves_it_as_it_was_drawn(table):
    table.do("start crypt", "paint obscuring c3")
    assert table.now.map.rows != CRYPT
    table.do("end", "start crypt")
    assert table.now.map.rows == CRYPT


@pytest.mark.parametrize("line", ["start Elsewhere", "add brave"])
def test_other_encounters_start_on_open_ground(table, line):
    table.do(line)
    assert table.now.map.rows == BattleMap().rows


def test_it_follows_a_new_name_and_is_deleted_with_its_encounter(table):
    (crypt,) = table.now.prepared
    table.run(SavePrepared(crypt.but(setting=Setting(name="Vault"))))
    table.do("start vault")
    table.run(DeletePrepared(crypt.id))
    assert (table.now.map.rows, table.now.prepared) == (CRYPT, ())


def test_encounters_of_one_name_each_have_their_own(table):
    table.run(Resize(2, 1, of=MapKey.prepared(prepare(table, "Crypt"))))
    assert [each.map.rows for each in table.now.prepared] == [CRYPT, ("..",)]


def test_an_encounter_with_no_name_starts_on_its_map(table):
    table.run(Resize(2, 1, of=MapKey.prepared(unnamed := prepare(table, ""))))
    table.run(StartEncounter(prepared_id=unnamed))
    assert table.now.map.rows == ("..",)


def lined_up(battle_map, *args):
    return LineUp(*args).redrawn(battle_map)[0]


def test_lining_up_by_a_count_keeps_walls_and_fog_on_their_part_of_the_picture():
    west = crypt().but(fog=crypt().whole - Area.between((1, 1), (4, 4)))
    doubled = lined_up(west, 24, 16)
    assert doubled.whole - doubled.fog == Area.between((2, 2), (9, 9))
    assert doubled.room_at((3, 3)) == Area.between((2, 2), (9, 9)).grown()


def test_a_drag_over_several_squares_sets_their_size_and_where_they_begin():
    shifted = lined_up(crypt(), 8, 4, ((5.25, 3.5), (1.25, 1.5)))
    picture = shifted.picture
    assert (picture.left, picture.top, picture.width, picture.height) == (0.5, 0, 24, 16)
    assert (shifted.size, shifted.fog) == ((25, 16), shifted.whole)


@pytest.mark.parametrize(
    ("corners", "cause"),
    [(((1, 1), (1, 5)), "opposite corner"), (((0, 0), (0.1, 1)), "not 480x32")],
)
def test_a_drag_that_makes_no_map_is_refused(corners, cause):
    with pytest.raises(RuleError, match=cause):
        lined_up(crypt(), 4, 4, corners)


def test_a_map_drawn_on_an_encounter_can_be_kept_for_another(table):
    table.run(KeepMap("Crypt", MapKey.prepared(table.now.prepared[0].id)))
    table.do("start Elsewhere", "map crypt as left")
    assert table.now.map.rows == CRYPT


def test_outlines_can_be_joined_and_removed():
    hall, alcove = Area.between((0, 0), (3, 0)), Area.between((3, 1), (3, 2))
    outlined, _ = OutlineRoom(hall).redrawn(crypt())
    joined, _ = OutlineRoom(alcove, joining=(0.5, 0.5)).redrawn(outlined)
    assert joined.rooms == (hall | alcove,)
    assert RemoveRoom((3.5, 2.5)).redrawn(joined)[0] == crypt()
