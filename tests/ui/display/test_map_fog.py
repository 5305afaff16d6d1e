"""Nothing under the fog changes a pixel of the players' screen, or of the GM's preview of it."""

from itertools import combinations

import pytest
from PySide6.QtGui import QColor

from tests.support.maps import EAST, WEST, crypt, crypt_picture
from tracker.commands.combatants import AddCombatants, SetFate
from tracker.commands.encounters import StartEncounter
from tracker.commands.kept_maps import AddMap
from tracker.commands.map_view import SetTrueScale
from tracker.commands.maps import Paint
from tracker.commands.tokens import Place, SizeToken
from tracker.engine.map_places import IN_PLAY
from tracker.games import GAMES, load_game
from tracker.model.encounter import Fate
from tracker.model.grid import Terrain
from tracker.model.true_scale import TrueScale
from tracker.storage.pictures import keep_picture, picture_path, pictures_folder
from ui.paint.picture_cache import picture_cache


def in_the_crypt(launch, game="apocrypha", size=(1280, 720)):
    gm = launch(load_game(game).sample().without_encounter())
    gm.store, gm.tv = gm.workspace.context.store, gm.workspace.display.window
    gm.tv.animated = False
    gm.press("F5")
    gm.tv.resize(*size)
    gm.store.try_apply(StartEncounter("Below"))
    enter(gm, side=16)
    return gm


def enter(gm, **picture):
    """Lays a new crypt, with only its west room uncovered."""
    gm.picture = keep_picture(gm.store.file.path, crypt_picture(**picture))
    gm.store.try_apply(AddMap(crypt(gm.picture.file), IN_PLAY))
    gm.line("uncover c4")
    gm.store.try_apply(Place(gm.now.party[0].id, (2, 2)))


def pixels(gm):
    screens = gm.tv, gm.workspace.display.preview
    for _ in range(2):
        picture_cache().wait()
        images = [each.grab().toImage() for each in screens]
    return images


def has_colour(image, colour):
    wanted = QColor(*colour).rgb()
    points = ((x, y) for x in range(0, image.width(), 7) for y in range(0, image.height(), 7))
    return any(image.pixel(*each) == wanted for each in points)


@pytest.mark.parametrize(
    ("side", "size"), [(8, (1280, 720)), (40, (1920, 1080)), (264, (1280, 720)), (96, (853, 481))]
)
def test_the_picture_under_the_fog_changes_no_pixel(launch, side, size):
    """Whether it is enlarged or shrunk, and even at the very edge of the fog."""
    gm = in_the_crypt(launch, size=size)

    def screens(east):
        gm.store.try_apply(SetTrueScale(TrueScale()))
        enter(gm, side=side, east=east)
        whole = pixels(gm)
        gm.line("view f4 7")
        close = pixels(gm)
        gm.store.try_apply(SetTrueScale(TrueScale(on=True, diagonal=23)))
        flat = pixels(gm)
        gm.line("uncover g3")
        return [whole, close, flat], pixels(gm)

    (fogged, lifted), (other_fogged, other_lifted) = screens(EAST), screens((255, 255, 255))
    assert fogged == other_fogged
    assert has_colour(fogged[0][0], WEST)
    assert lifted != other_lifted
    assert has_colour(lifted[0], EAST)


@pytest.mark.parametrize("game", GAMES)
def test_adversaries_and_terrain_under_the_fog_change_no_pixel(launch, game):
    gm = in_the_crypt(launch, game)
    gm.line("view follow 8")
    before = pixels(gm)
    gm.store.try_apply(AddCombatants(gm.now.library[0].id, hidden=True))
    lurker = gm.now.combatants[0].id
    gm.store.try_apply(Place(lurker, (5, 2)))
    gm.line("reveal all")
    for secret in SizeToken(lurker, 2), Paint(((5, 4),), Terrain.BLOCKING), Place(lurker, (7, 1)):
        assert gm.store.try_apply(secret)
        assert pixels(gm) == before
    gm.line("uncover h2")
    assert [each.square for each in gm.tv.stage.view.combatants] == [(7, 1)]


def test_with_its_picture_missing_the_map_is_a_grid_under_the_same_fog(launch):
    gm = in_the_crypt(launch)
    pixels(gm)
    picture_path(gm.store.file.path, gm.picture.file).unlink()
    picture_cache().use_folder(pictures_folder(gm.store.file.path))
    gm.line("point a1")
    tv, _ = pixels(gm)
    assert not has_colour(tv, WEST)
    gm.line("uncover all")
    assert pixels(gm)[0] != tv


def test_the_view_comes_back_to_the_same_place_after_words_on_the_screen(launch):
    gm = in_the_crypt(launch)
    gm.line("view d4 6", "point c2")
    before = pixels(gm)
    gm.line("say A bell tolls")
    assert pixels(gm) != before
    gm.line("show off")
    assert pixels(gm) == before


def test_the_window_is_handed_neither_the_pictures_file_nor_a_fogged_pixel(launch):
    gm = in_the_crypt(launch)
    for size in (1280, 720), (900, 700):
        gm.tv.resize(*size)
        pixels(gm)
        held = gm.tv.stage.map_picture.image
        assert has_colour(held, WEST)
        assert not has_colour(held, EAST)
    assert gm.picture.file not in repr(gm.tv.stage)
    gm.line("break 5")
    assert gm.tv.stage.map_picture is None


def test_the_fled_the_dead_and_the_surrendered_look_different(launch):
    gm = in_the_crypt(launch, "ogre-dust")
    gm.store.try_apply(AddCombatants(gm.now.library[0].id))
    foe, looks = gm.now.combatants[0].id, []
    gm.store.try_apply(Place(foe, (3, 3)))
    for fate in None, *Fate:
        gm.store.try_apply(SetFate(foe, fate))
        tv, _ = pixels(gm)
        looks.append(tv.copy(0, 100, tv.width() // 2, tv.height() // 2))
        assert [each.column for each in gm.tv.stage.view.map.tokens if not each.friendly] == [3]
    assert all(one != other for one, other in combinations(looks, 2))


@pytest.mark.parametrize("flat", [False, True])
def test_no_card_covers_a_map_that_miniatures_stand_on(launch, flat):
    gm = in_the_crypt(launch)
    gm.store.try_apply(SetTrueScale(TrueScale(on=flat)))
    gm.menu("Display", "Cards for big moments")
    gm.store.try_apply(AddCombatants(gm.now.library[0].id))
    assert (gm.tv.cover is None) == flat
