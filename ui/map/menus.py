"""The menus of a map as a whole, and of one of its squares."""

from collections.abc import Callable
from functools import partial

from tracker.commands.fog import Cover, Uncover
from tracker.commands.kept_maps import KeepMap, RemoveMap, RenameMap
from tracker.commands.map_view import PointAt
from tracker.commands.maps import Resize, require_size
from tracker.engine.map_places import IN_PLAY, MapKey, MapPlace
from tracker.errors import RuleError
from tracker.formats.map_file import squares_typed
from tracker.model.grid import Point, square_at, square_name
from tracker.model.map import BattleMap
from tracker.model.value import find
from ui.context.game_context import AnyContext
from ui.map.actions import choose_map
from ui.map.roster import Roster
from ui.map.scene import MapScene
from ui.widgets.actions import Action, Item, Items, Submenu


def ask_for_a_size(
    context: AnyContext, question: str, then: Callable[[int, int], object], shown: str
) -> None:
    def answer(text: str) -> None:
        columns, rows = squares_typed(text) or (0, None)
        try:
            if not rows:
                raise RuleError("Type the width and the height, such as 20x14.")
            require_size(columns, rows)
        except RuleError as refusal:
            context.footer.refuse(str(refusal))
        else:
            then(columns, rows)

    context.footer.ask(question, answer, shown)


def map_menu(context: AnyContext, of: MapKey, battle_map: BattleMap) -> Items:
    run, ask = context.store.try_apply, context.footer.ask
    size = "{}x{}".format(*battle_map.size)

    def resize(columns: int, rows: int) -> None:
        run(Resize(columns, rows, of=of))

    def name(text: str) -> None:
        run(RenameMap(battle_map.id, text) if kept else KeepMap(text, of))

    kept = find(context.store.now.maps, battle_map.id)
    naming = partial(ask, "The map's name:", name, battle_map.name)
    items = [
        Action("Size…", partial(ask_for_a_size, context, "The map's size:", resize, size)),
        Action("Rename…" if kept else "Keep it for use again…", naming),
    ]
    if of.place is not MapPlace.KEPT:
        items += [
            Action("Use another map…", partial(choose_map, context, of)),
            Action("Take the map away", partial(run, RemoveMap(of))),
        ]
    return items


def square_menu(context: AnyContext, roster: Roster, scene: MapScene, point: Point) -> Items:
    """That of whoever stands there, or else of the ground."""
    square, battle_map, run = square_at(point), scene.map, context.store.try_apply
    if who := scene.on_square.get(square):
        return roster.menu(who)
    if square not in battle_map.ground:
        return ()
    name = square_name(square)
    verb, fog = ("Uncover", Uncover) if square in battle_map.fog else ("Cover", Cover)
    what = "this room" if battle_map.room_at(point) else name
    items: list[Item] = [Action(f"{verb} {what}", partial(run, fog(point, of=roster.of)))]
    if roster.of == IN_PLAY:
        items.append(Action(f"Point at {name}", partial(run, PointAt(square))))
        items += [Action("Stop pointing", partial(run, PointAt(None)))] * bool(battle_map.pointer)
    if waiting := [each for each in scene.looks if not each.placed]:
        placing = [Action(each.label, partial(roster.place, each, square)) for each in waiting]
        items.append(Submenu(f"Place on {name}", placing))
    return items
