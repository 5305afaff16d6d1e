"""Tells the GM of a stored picture that cannot be shown."""

from PySide6.QtCore import QObject

from ui.context.game_context import AnyContext
from ui.paint.picture_cache import picture_cache


class PictureFaults(QObject):
    def __init__(self, context: AnyContext) -> None:
        super().__init__(context.store)
        self._context = context
        picture_cache().failed.connect(self._report)

    def _report(self, file: str) -> None:
        picture = self._context.store.now.gallery.with_file(file)
        which = f"The picture {picture.name}" if picture else f"A picture ({file})"
        self._context.footer.refuse(
            f"{which} cannot be shown: {picture_cache().fault(file)}. "
            "Drop the original on this window to mend it."
        )
