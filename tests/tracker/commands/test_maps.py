import pytest

from tests.support.ogre_dust import GAME, OgreFight
from tracker.commands.encounters import StartEncounter
from tracker.commands.maps import Paint, Resize
from tracker.commands.preparing import DeletePrepared, SavePrepared
from tracker.engine.map_places import MapKey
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
