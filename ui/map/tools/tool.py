"""What every tool of the map has in common."""

from abc import abstractmethod
from collections.abc import Callable, Sequence

from msgspec import Struct

from tracker.engine.map_places import MapKey
from tracker.model.grid import Point, Square, square_at
from ui.context.game_context import AnyContext
from ui.keymap import ActionId
from ui.map.scene import MapScene
from ui.paint.parts import Chip


class Drag(Struct, frozen=True):
    start: Point
    end: Point
    shifted: bool = False

    @property
    def squares(self) -> tuple[Square, Square]:
        return square_at(self.start), square_at(self.end)


class Tool:
    """`hover` and `drag` draw what the gesture would do, and return words for it."""

    title: str
    key: ActionId | None = None

    def __init__(
        self, context: AnyContext, of: MapKey, scene: MapScene, changed: Callable[[], object]
    ) -> None:
        """It calls `changed` when its options have changed."""
        self.context, self.of, self.scene, self.changed = context, of, scene, changed
        self.run = context.store.try_apply

    @property
    @abstractmethod
    def advice(self) -> str:
        """How to use it. It is shown while the tool has nothing else to say."""

    def options(self) -> Sequence[Chip]:
        return ()

    def take_up(self) -> None:
        """It has been chosen."""

    def next_mode(self) -> bool:
        """Its key has been pressed again. With False, it is put down."""
        return False

    def put_down(self) -> None:
        self.clear()

    def clear(self) -> None:
        """Forgets the gesture, and rubs out what it drew."""

    def hover(self, point: Point | None) -> str:
        return " · ".join(self.scene.describe(square_at(point))) if point else ""

    def click(self, point: Point, shifted: bool) -> None:
        self.release(Drag(point, point, shifted))

    def takes(self, point: Point) -> bool:
        """Whether a drag from there is the tool's. Any other drag pans."""
        return True

    def drag(self, drag: Drag) -> str:
        return self.hover(drag.end)

    def release(self, drag: Drag) -> None:
        """The drag has ended."""

    def nudge(self, step: tuple[int, int], shifted: bool) -> bool:
        """For an arrow key. Returns whether the tool has taken it from the cursor."""
        return False

    def step(self, square: Square, shifted: bool) -> bool:
        """An arrow key leads to this square. Returns whether the tool has dealt with that."""
        return False

    def on_the_map(self, drag: Drag) -> tuple[Square, Square]:
        """The drag's two squares, each brought in from beyond the edge."""
        start, end = map(self.scene.map.nearest_square, drag.squares)
        return start, end
