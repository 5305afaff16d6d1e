"""What a game shows of a participant, on a card of their own or a row of a shared one."""

from msgspec import Struct

from ui.paint.parts import Chip
from ui.paint.sketch import Drawing
from ui.play.gauges import Gauge


class CardContent(Struct, frozen=True):
    """A closed row shows only `vital`, `badge` and the conditions that are held."""

    facts: str
    gauges: tuple[Gauge, ...] = ()
    extra: Drawing | None = None
    """Whatever a gauge cannot show. It sets its own height."""
    badge: str = ""
    """Its state at a glance, such as `Dead`."""
    out: bool = False
    conditions: tuple[Chip, ...] = ()
    """Those that are `chosen` are held. The others are buttons, such as the one that adds one."""
    actions: tuple[Chip, ...] = ()
    """Left out while the card is folded."""
    vital: Drawing | None = None
    """How they are doing, at the right of a closed row. Without it, the first gauge tells."""
    brief: str = ""
    """The few figures that head a shared card, such as `AC 9 · level 1`."""
    owed: tuple[Chip, ...] = ()
    """What is still to be done about one who is out, which even their one line shows."""

    @property
    def held(self) -> list[Chip]:
        return [each for each in self.conditions if each.chosen]

    @property
    def buttons(self) -> list[Chip]:
        return [each for each in self.conditions if not each.chosen]
