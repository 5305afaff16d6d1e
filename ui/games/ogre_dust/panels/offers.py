"""Lists the free attacks and hooks that are on offer."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF

from tracker.games.ogre_dust.commands.powers import Decline
from tracker.games.ogre_dust.rules.suggestions import Suggestion
from ui import theme
from ui.games.ogre_dust.draft import OgreDraft
from ui.paint import parts
from ui.paint.parts import Chip
from ui.paint.sketch import Sketch
from ui.theme import Ink

_MOST_OFFERS = 4


def draw_offers(draft: OgreDraft, offered: Sequence[Suggestion], sketch: Sketch) -> None:
    if not offered:
        return
    sketch.text(QRectF(0, 0, sketch.width, 22), "ON OFFER", theme.CAPTION, Ink.MUTED)
    top = 24.0
    for each in offered[:_MOST_OFFERS]:
        words = QRectF(9, top + 5, sketch.width - 46, 0)
        height = sketch.paragraph(words, str(each), theme.SMALL, most_lines=2) + 10
        box = QRectF(0, top, sketch.width - 30, max(height, parts.CHIP_HEIGHT))
        parts.highlight(sketch, box)
        sketch.region(
            box,
            str(each),
            partial(draft.take_up, each.command),
            tip=f"On offer: {each}. Click to see what it will do.",
        )
        if each.offer:
            declining = partial(draft.run, Decline((each.offer,)))
            cross = Chip("×", declining, dimmed=True, tip=f"Decline {each}", name=f"Decline {each}")
            parts.chip(sketch, QRectF(box.right() + 3, top, 27, box.height()), cross)
        top += box.height() + 4
    if (more := len(offered) - _MOST_OFFERS) > 0:
        top += sketch.paragraph(
            QRectF(0, top, sketch.width, 0), f"{more} more", theme.SMALL, Ink.MUTED
        )
    sketch.height = top
