import pytest

from tests.support.ogre_dust import GAME, OgreFight
from tracker.commands.preparing import DeletePrepared, SavePrepared
from tracker.errors import RuleError
from tracker.games.ogre_dust.commands.drawing import Paint, Resize
from tracker.games.ogre_dust.model.map import BattleMap
from tracker.games.ogre_dust.model.terrain import Terrain
from tracker.model.encounter import PreparedEncounter, Setting

CRYPT = ("...", "#..", "...")


def prepare(table, name):
    table.run(SavePrepared(PreparedEncounter(id=0, setting=Setting(name=name))))
    return table.now.prepared[-1].id


@pytest.fixture
def table():
    table = OgreFight()
    crypt = prepare(table, "Crypt")
    table.run(Resize(3, 3, prepared_id=crypt))
    table.run(Paint(((0, 1),), Terrain.BLOCKING, prepared_id=crypt))
    return table


def test_drawing_shows_the_players_nothing(table):
    assert GAME.public_view(table.now) == GAME.public_view(OgreFight().now)


def test_the_encounter_starts_on_it_with_nobody_in_a_wall(table):
    table.do("start crypt")
    assert table.now.board.rows == CRYPT
    assert list(map(table.now.board.ground.enterable, table.now.occupants())) == [True, True]


def test_what_is_painted_in_play_leaves_it_as_it_was_drawn(table):
    table.do("start crypt", "paint obscuring c3")
    assert table.now.board.rows != CRYPT
    table.do("end", "start crypt")
    assert table.now.board.rows == CRYPT


@pytest.mark.parametrize("line", ["start Elsewhere", "add brave"])
def test_other_encounters_start_on_open_ground(table, line):
    table.do(line)
    assert table.now.board.rows == BattleMap().rows


def test_it_follows_a_new_name_and_is_deleted_with_its_encounter(table):
    (crypt,) = table.now.prepared
    table.run(SavePrepared(crypt.but(setting=Setting(name="Vault"))))
    table.do("start vault")
    table.run(DeletePrepared(crypt.id))
    assert (table.now.board.rows, table.now.maps) == (CRYPT, ())


def test_encounters_of_one_name_share_a_map(table):
    table.run(Paint(((2, 2),), Terrain.IMPASSABLE, prepared_id=prepare(table, "Crypt")))
    assert [each.board.rows for each in table.now.maps] == [("...", "#..", "..~")]


def test_an_encounter_needs_a_name_to_have_a_map(table):
    with pytest.raises(RuleError, match="Name the encounter first"):
        table.run(Resize(5, 5, prepared_id=prepare(table, "")))
