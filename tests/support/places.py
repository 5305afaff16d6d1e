"""The sheets and the states of a page that tests sweep, each with the way to it from a sample."""

from collections.abc import Callable
from typing import NamedTuple

from tests.support.gm import drop, settle
from tests.support.map_gestures import bring_in_the_mill, wait_for
from tests.support.pictures import written
from tracker.engine.map_places import MapKey
from tracker.games import load_game
from tracker.storage import catalog
from ui.map.sheet import MapSheet
from ui.map.true_scale_sheet import TrueScaleSheet
from ui.pages.notes.picture_sheet import PictureSheet
from ui.pages.people.cards import open_person
from ui.pages.sheets.scene_import import preview_scenes
from ui.pictures.actions import open_attachments


class Place(NamedTuple):
    game: str
    go: Callable
    """Given the GM and a folder for files."""

    def visit(self, launch, folder):
        """Returns the GM, and the sheet if there is one, or else the whole workspace."""
        gm = launch(catalog.create_sample(load_game(self.game)))
        self.go(gm, folder)
        settle()
        return gm, gm.sheet or gm.workspace


def _menu(*titles):
    return lambda gm, _: gm.menu(*titles)


def _keys(*keys):
    return lambda gm, _: gm.press(*keys)


def _through(name, *titles):
    def go(gm, _):
        gm.click(name)
        gm.choose(*titles)

    return go


def _portrait(gm, _):
    gm.press("Ctrl+3")
    gm.click("Portrait of Odile Thorne")


def _attachments(gm, _):
    open_attachments(gm.workspace.context, gm.now.story.scenes[0].id)


def _one_picture(gm, _):
    context = gm.workspace.context
    context.drawer.open(PictureSheet(context, gm.now.gallery.pictures[0]))


def _person(gm, _):
    open_person(gm.workspace.context, gm.now.people[0])


def _scene(gm, _):
    gm.line("end")


def _words_on_the_tv(gm, _):
    gm.line("say The rope hums", "break 10")


def _corrected_log(gm, _):
    gm.line("condition odile: on fire", "condition queen secret: cursed", "note Rain", "strike 1")


def _search(gm, _):
    gm.press("Ctrl+F")
    gm.type("wat")


def _scene_being_prepared(gm, _):
    gm.press("Ctrl+2")
    gm.click(gm.now.story.scenes[-1].title)


def _notes_as_scenes(gm, folder):
    (path := folder / "Ferry.md").write_text("## The ferry\n\nThe rope hums.\n", encoding="utf-8")
    preview_scenes(gm.workspace.context, path)
    wait_for(lambda: gm.sheet)


def _spreadsheet(gm, folder):
    (path := folder / "foes.csv").write_text("Monster,Tier,DC,Grit\nEel,minor,12,3\n", "utf-8")
    drop(gm, path)


def _columns(gm, folder):
    _spreadsheet(gm, folder)
    gm.click("Match columns…")


def _kept_map(gm, folder):
    bring_in_the_mill(gm, folder)
    gm.click("More for Mill")
    gm.choose("Edit")


def _starting_places(gm, _):
    context = gm.workspace.context
    context.drawer.open(MapSheet(context, MapKey.prepared(gm.now.prepared[0].id)))


def _lining_up(gm, folder):
    gm.menu("Map", "Choose a map…")
    gm.sheet.take_files([written(folder / "Yard.png", size=(600, 400))])
    wait_for(lambda: gm.now.maps)
    gm.press("Return")  # takes the size that is offered


def _fog(gm, folder):
    bring_in_the_mill(gm, folder)
    gm.click("Use Mill")
    gm.press("V")


def _true_scale(gm, _):
    gm.workspace.context.drawer.open(TrueScaleSheet(gm.workspace.context))


def _rules_as_text(gm, _):
    gm.click("Edit the rules")
    gm.click("Text")


def _powers(gm, _):
    gm.line("add psychic")
    gm.click("Waste Psychic")


def _loot(gm, _):
    gm.line("hp adder -30 by wren karate", "loot Silver key")


PLACES = {
    "gallery": Place("apocrypha", _keys("Ctrl+G")),
    "portrait": Place("apocrypha", _portrait),
    "backdrop": Place("apocrypha", _menu("Display", "Backdrop of the campaign")),
    "attachments": Place("apocrypha", _attachments),
    "one picture": Place("apocrypha", _one_picture),
    "person": Place("apocrypha", _person),
    "scene": Place("apocrypha", _scene),
    "notes in a fight": Place("apocrypha", _through("Notes")),
    "writing notes": Place("apocrypha", _keys("Ctrl+J")),
    "words on the TV": Place("apocrypha", _words_on_the_tv),
    "corrected log": Place("apocrypha", _corrected_log),
    "search": Place("apocrypha", _search),
    "scene being prepared": Place("apocrypha", _scene_being_prepared),
    "notes as scenes": Place("apocrypha", _notes_as_scenes),
    "spreadsheet": Place("apocrypha", _spreadsheet),
    "columns": Place("apocrypha", _columns),
    "settings": Place("apocrypha", _keys("Ctrl+,")),
    "maps": Place("apocrypha", bring_in_the_mill),
    "kept map": Place("apocrypha", _kept_map),
    "starting places": Place("ogre-dust", _starting_places),
    "lining up": Place("apocrypha", _lining_up),
    "fog": Place("apocrypha", _fog),
    "terrain": Place("ogre-dust", _keys("B")),
    "TV's view": Place("ogre-dust", _keys("W")),
    "true scale": Place("ogre-dust", _true_scale),
    "open foe": Place("sentius", _through("Scrap Raider 1")),
    "powers": Place("sentius", _powers),
    "loot": Place("crossfire", _loot),
    "armoury": Place("crossfire", _through("Ysolde Marsh menu", "Spells and weapons")),
    "rules as a form": Place("custom", _through("Edit the rules")),
    "rules as text": Place("custom", _rules_as_text),
    "reading": Place("custom", _through("Read Mara")),
}
