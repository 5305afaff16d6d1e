"""Reads files, folders and pasted text with a game's reader, for an import."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from tracker.api.game import AnyGame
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


def read_paths(
    game: AnyGame, paths: Sequence[Path], match: ColumnMatch | None = None
) -> ImportResult:
    """A bad file among good ones is a problem. Finding nothing at all is an `InputError`."""
    parts: list[ImportResult] = []
    for path in dict.fromkeys(paths):
        if finding_files.is_folder(path):
            parts += _read_folder(game, path, match)
        else:
            parts.append(_read_file(game, path, match))
    return _gathered(parts)


def read_pasted(game: AnyGame, text: str, match: ColumnMatch | None = None) -> ImportResult:
    try:
        finding_files.require_size(len(text.encode("utf-8", "replace")))
        require_text(text)
        as_text = partial(_read_text, game, Decoded(text), PASTED)
        return _gathered([read_cells_or_text(game, text, PASTED, match, as_text)])
    except Unreadable as error:
        raise InputError(str(error.problem(PASTED))) from error


def _read_folder(game: AnyGame, folder: Path, match: ColumnMatch | None) -> list[ImportResult]:
    parts: list[ImportResult] = []

    def report(error: OSError) -> None:
        parts.append(
            _only(finding_files.refusal(error).problem(normalize_text(str(error.filename))))
        )

    paths = list(finding_files.files_in(folder, game.suffixes + SUFFIXES, report))
    for place, path in enumerate(paths, start=1):
        reached("file", place, len(paths))
        found = _read_file(game, path, match)
        problems = tuple(each for each in found.problems if not isinstance(each, NothingHere))
        commands = () if isinstance(found, Summary) else found.commands
        parts.append(type(found)(found.creatures, commands, problems))
    whole = ImportResult.merged(parts)
    # A few causes may be the GM's own blocks. Many, with nothing read, are another game's.
    if whole.creatures or whole.commands or 0 < len(whole.problems) <= _FEW_CAUSES:
        return parts
    cause = (
        f"no {game.info.title} stat block was found in any {listed(game.suffixes, 'or')} file here."
    )
    return [_only(Problem(normalize_text(str(folder)), None, cause))]


def _read_file(game: AnyGame, path: Path, match: ColumnMatch | None) -> ImportResult:
    source = normalize_text(str(path))
    try:
        if is_spreadsheet(path):
            return read_spreadsheet(game, path, source, match)
        decoded = decode(finding_files.bytes_of(path))
        as_text = partial(_read_text, game, decoded, source)
        if path.suffix.lower() in (".txt", ""):  # Excel saves tabbed cells as .txt
            return read_cells_or_text(game, decoded.text, source, match, as_text)
        return as_text()
    except Unreadable as error:
        return _only(error.problem(source))


def _read_text(game: AnyGame, decoded: Decoded, source: str) -> ImportResult:
    text = normalize_text(decoded.text)
    if not text.strip():
        return _only(NothingHere(source, None, "it is empty."))
    found = game.read(text, source)
    if not (found.creatures or found.commands or found.problems):
        return _only(NothingHere(source, None, f"no {game.info.title} stat block was found in it."))
    warnings = (Problem(source, None, decoded.warning),) if decoded.warning else ()
    return type(found)(found.creatures, found.commands, warnings + found.problems)


def _only(problem: Problem) -> ImportResult:
    return ImportResult(problems=(problem,))


def _gathered(parts: list[ImportResult]) -> ImportResult:
    found = ImportResult.merged(_without_summaries(parts))
    if not (found.creatures or found.commands):
        causes = [str(problem) for problem in found.problems[:_CAUSES_SHOWN]]
        if more := len(found.problems) - len(causes):
            causes.append(f"And {counted(more, 'more problem')}.")
        raise InputError("\n".join(causes) or "There is nothing to read: name a file or a folder.")
    return ImportResult(tuple(dict.fromkeys(found.creatures)), found.commands, found.problems)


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
