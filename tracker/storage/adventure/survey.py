"""What a folder says at one moment, and in which file it says it."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from tracker.core.adventure.format import AnyTopic
from tracker.core.adventure.manuscript import Manuscript
from tracker.core.adventure.protocol import AdventureFormat, AnyFormat
from tracker.core.game import AnyGame
from tracker.core.reading import disk
from tracker.core.reading.signals import Unreadable
from tracker.core.reading.typography import tidy
from tracker.storage.adventure.folder import Folder


class Page(Struct, frozen=True, eq=False):
    name: str
    """Its path within the folder."""
    manuscript: Manuscript
    topics: Sequence[AnyTopic]
    on_disk: bool = True


class Survey:
    def __init__(self, game: AnyGame, path: Path) -> None:
        assert isinstance(game, AdventureFormat)
        self.format: AnyFormat = game
        self.folder = Folder(path)
        self._suffixes = game.suffixes
        self._read: dict[tuple[str, bytes], Page] = {}
        self.refresh()

    def page(self, name: str, content: bytes) -> Page:
        """A revision is read to propose it, to write it and to record it, and parsed only once."""
        if (name, content) not in self._read:
            manuscript = Manuscript(content)
            topics = self.format.topics_in(tidy(manuscript.text), name)
            self._read[name, content] = Page(name, manuscript, topics)
        return self._read[name, content]

    def refresh(self) -> None:
        self.pages: list[Page] = []
        # What cannot be read holds no topic, and so is never written.
        for file in disk.files_in(self.folder.path, self._suffixes, on_error=lambda _: None):
            with suppress(Unreadable):
                name = file.relative_to(self.folder.path).as_posix()
                self.pages.append(self.page(name, disk.bytes_of(file)))
        self.topics: dict[str, AnyTopic] = {}
        self.page_of: dict[str, Page] = {}
        found = ((topic, page) for page in self.pages for topic in page.topics)
        for topic, page in sorted(found, key=lambda pair: pair[0].is_summary):
            self.topics.setdefault(topic.key, topic)  # the first stands, as in an import
            self.page_of.setdefault(topic.key, page)


def surveys_of(game: AnyGame, paths: Sequence[Path]) -> list[Survey]:
    """Of the folders among the paths, if the game has adventure folders."""
    if not isinstance(game, AdventureFormat):
        return []
    return [Survey(game, path) for path in paths if disk.is_folder(path)]
