"""Reads the topics in an adventure folder, and notes which file holds each."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from tracker.adventure.folder import Folder
from tracker.api.adventure_format import AdventureFormat, AnyFormat
from tracker.api.adventure_topic import AnyTopic
from tracker.api.game import AnyGame
from tracker.formats import finding_files
from tracker.formats.read_problems import Unreadable
from tracker.formats.source_file import SourceFile
from tracker.formats.typography import normalize_text


class FolderPage(Struct, frozen=True, eq=False):
    name: str
    """Its path within the folder."""
    source_file: SourceFile
    topics: Sequence[AnyTopic]
    on_disk: bool = True


class Survey:
    def __init__(self, game: AnyGame, path: Path) -> None:
        assert isinstance(game, AdventureFormat)
        self.format: AnyFormat = game
        self.folder = Folder(path)
        self._suffixes = game.suffixes
        self._read: dict[tuple[str, bytes], FolderPage] = {}
        self.refresh()

    def page(self, name: str, content: bytes) -> FolderPage:
        """Parses a file's content. Cached, since one write reads the same content several times."""
        if (name, content) not in self._read:
            source_file = SourceFile(content)
            topics = self.format.topics_in(normalize_text(source_file.text), name)
            self._read[name, content] = FolderPage(name, source_file, topics)
        return self._read[name, content]

    def refresh(self) -> None:
        self.pages: list[FolderPage] = []
        # What cannot be read holds no topic, and so is never written.
        for file in finding_files.files_in(
            self.folder.path, self._suffixes, on_error=lambda _: None
        ):
            with suppress(Unreadable):
                name = file.relative_to(self.folder.path).as_posix()
                self.pages.append(self.page(name, finding_files.bytes_of(file)))
        self.topics: dict[str, AnyTopic] = {}
        self.page_of: dict[str, FolderPage] = {}
        found = ((topic, page) for page in self.pages for topic in page.topics)
        for topic, page in sorted(found, key=lambda pair: pair[0].is_summary):
            self.topics.setdefault(topic.key, topic)  # the first wins, as in an import
            self.page_of.setdefault(topic.key, page)


def surveys_of(game: AnyGame, paths: Sequence[Path]) -> list[Survey]:
    """A survey of each folder among the paths, if the game has adventure folders."""
    if not isinstance(game, AdventureFormat):
        return []
    return [Survey(game, path) for path in paths if finding_files.is_folder(path)]
