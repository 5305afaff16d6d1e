"""Reads files, folders and pasted text with a game's reader, for an import."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from tracker.api.game import AnyGame
from tracker.api.linked_files import LinksFiles
from tracker.api.spreadsheets import is_spreadsheet, read_cells_or_text, read_spreadsheet
from tracker.commands.import_result import ImportResult, Problem
from tracker.errors import InputError
from tracker.formats import finding_files
from tracker.formats.decoding import Decoded, decode, require_text
from tracker.formats.read_problems import NothingHere, Summary, Unreadable
from tracker.formats.read_progress import reached
from tracker.formats.spreadsheet import SUFFIXES
from tracker.formats.spreadsheet.matching import ColumnMatch
from tracker.formats.typography import normalize_text
from tracker.model.creature import Creature
from tracker.words import counted, listed, name_key

PASTED = "Pasted text"
_CAUSES_SHOWN = 10
_FEW_CAUSES = 3


class NoStatBlocks(InputError):
    """The folders could be read, and hold nothing of this game's."""


def read_paths(
    game: AnyGame, paths: Sequence[Path], match: ColumnMatch | None = None
) -> ImportResult:
    """A bad file among good ones is a problem. Finding nothing at all is an `InputError`."""
    listings = [_listing(game, path) for path in dict.fromkeys(paths)]
    reading = (_Together if isinstance(game, LinksFiles) else _Reading)(game, listings, match)
    return _gathered(reading.parts())


def read_pasted(game: AnyGame, text: str, match: ColumnMatch | None = None) -> ImportResult:
    try:
        finding_files.require_size(len(text.encode("utf-8", "replace")))
        require_text(text)
        as_text = partial(_read_text, partial(_read_alone, game), Decoded(text), PASTED)
        return _gathered([read_cells_or_text(game, text, PASTED, match, as_text)])
    except Unreadable as error:
        raise InputError(str(error.problem(PASTED))) from error


class _Listing(Struct, frozen=True):
    """The files that one path of the GM's stands for."""

    folder: Path | None
    files: Sequence[Path]
    pictures: Sequence[Path] = ()
    problems: Sequence[Problem] = ()


def _listing(game: AnyGame, path: Path) -> _Listing:
    linked = game if isinstance(game, LinksFiles) else None
    pictures, skipped = (linked.picture_suffixes, linked.skipped_folders) if linked else ((), ())
    if not finding_files.is_folder(path):
        return _Listing(None, [path])
    problems: list[Problem] = []

    def report(error: OSError) -> None:
        problems.append(finding_files.refusal(error).problem(_source(error.filename)))

    found = list(finding_files.files_in(path, game.suffixes + SUFFIXES + pictures, report, skipped))
    return _Listing(
        path,
        [each for each in found if not each.name.lower().endswith(pictures)],
        [each for each in found if each.name.lower().endswith(pictures)],
        problems,
    )


class _Reading:
    """Reads each file by itself."""

    def __init__(self, game: AnyGame, listings: list[_Listing], match: ColumnMatch | None) -> None:
        self._game, self._listings, self._match = game, listings, match

    def parts(self) -> list[ImportResult]:
        parts: list[ImportResult] = []
        for each in self._listings:
            parts += self._folder(each) if each.folder else map(self._file, each.files)
        return parts

    def _folder(self, listing: _Listing) -> list[ImportResult]:
        parts = list(map(_only, listing.problems))
        for place, path in enumerate(listing.files, start=1):
            reached("file", place, len(listing.files))
            found = self._file(path)
            problems = tuple(each for each in found.problems if not isinstance(each, NothingHere))
            commands = () if isinstance(found, Summary) else found.commands
            parts.append(replace(found, commands=commands, problems=problems))
        whole = ImportResult.merged(parts)
        # A few causes may be the GM's own blocks. Many, with nothing read, are another game's.
        if whole.creatures or whole.commands or 0 < len(whole.problems) <= _FEW_CAUSES:
            return parts
        title, kinds = self._game.info.title, listed(self._game.suffixes, "or")
        cause = f"no {title} stat block was found in any {kinds} file here."
        return [_only(_EmptyFolder(_source(listing.folder), None, cause))]

    def _file(self, path: Path) -> ImportResult:
        game, source = self._game, _source(path)
        try:
            if is_spreadsheet(path):
                return read_spreadsheet(game, path, source, self._match)
            decoded = self._decoded(path)
            as_text = partial(_read_text, self._read, decoded, source)
            if path.suffix.lower() in (".txt", ""):  # Excel saves tabbed cells as .txt
                return read_cells_or_text(game, decoded.text, source, self._match, as_text)
            return as_text()
        except Unreadable as error:
            return _only(error.problem(source))

    def _decoded(self, path: Path) -> Decoded:
        return decode(finding_files.bytes_of(path))

    def _read(self, text: str, source: str) -> ImportResult:
        return _read_alone(self._game, text, source)


class _Together(_Reading):
    """Shows the game every file before it reads any."""

    def __init__(self, game: AnyGame, listings: list[_Listing], match: ColumnMatch | None) -> None:
        super().__init__(game, listings, match)
        assert isinstance(game, LinksFiles)
        paths = [path for each in listings for path in sorted(each.files, key=Path.as_posix)]
        self._texts: dict[Path, Decoded] = {}
        for place, path in enumerate(paths, start=1):
            reached("file", place, len(paths))
            with suppress(Unreadable):  # its turn to be read will say why
                if not is_spreadsheet(path):
                    self._texts[path] = super()._decoded(path)
        self._linked = game.linked(
            {_source(path): normalize_text(each.text) for path, each in self._texts.items()},
            [path for each in listings for path in sorted(each.pictures, key=Path.as_posix)],
            any(each.folder for each in listings),
        )

    def parts(self) -> list[ImportResult]:
        parts = [*super().parts(), self._linked.rest()]
        if not parts[-1].commands:
            return parts
        # A folder with no creature may have been named for the sake of what is in the rest.
        return [e for e in parts if not any(isinstance(p, _EmptyFolder) for p in e.problems)]

    def _decoded(self, path: Path) -> Decoded:
        return self._texts.get(path) or super()._decoded(path)

    def _read(self, text: str, source: str) -> ImportResult:
        return self._linked.read(source)


class _EmptyFolder(Problem, frozen=True):
    pass


def _source(path: object) -> str:
    return normalize_text(str(path))


def _read_text(
    read: Callable[[str, str], ImportResult], decoded: Decoded, source: str
) -> ImportResult:
    text = normalize_text(decoded.text)
    if not text.strip():
        return _only(NothingHere(source, None, "it is empty."))
    found = read(text, source)
    told = any(not isinstance(each, NothingHere) for each in found.problems)
    if decoded.warning and (found.creatures or found.commands or told):
        return replace(found, problems=(Problem(source, None, decoded.warning), *found.problems))
    return found


def _read_alone(game: AnyGame, text: str, source: str) -> ImportResult:
    found = game.read(text, source)
    if found.creatures or found.commands or found.problems:
        return found
    return _only(NothingHere(source, None, f"no {game.info.title} stat block was found in it."))


def _only(problem: Problem) -> ImportResult:
    return ImportResult(problems=(problem,))


def _gathered(parts: list[ImportResult]) -> ImportResult:
    found = ImportResult.merged(_without_summaries(parts))
    if not (found.creatures or found.commands):
        causes = [str(problem) for problem in found.problems[:_CAUSES_SHOWN]]
        if more := len(found.problems) - len(causes):
            causes.append(f"And {counted(more, 'more problem')}.")
        empty = all(isinstance(each, _EmptyFolder) for each in found.problems)
        refusal = NoStatBlocks if empty else InputError
        raise refusal("\n".join(causes) or "There is nothing to read: name a file or a folder.")
    return replace(found, creatures=tuple(dict.fromkeys(found.creatures)))


def _without_summaries(parts: list[ImportResult]) -> Iterator[ImportResult]:
    in_full = {
        _identity(creature)
        for part in parts
        if not isinstance(part, Summary)
        for creature in part.creatures
    }
    for part in parts:
        if not (isinstance(part, Summary) and part.creatures):
            yield part
        else:
            only_here = tuple(each for each in part.creatures if _identity(each) not in in_full)
            yield ImportResult(only_here, part.commands, part.problems if only_here else ())


def _identity(creature: Creature) -> tuple[type[Creature], str]:
    return type(creature), name_key(creature.name)
