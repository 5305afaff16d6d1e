"""Parses the arguments of `dreadsheet`. Wrong usage exits with status 2."""

import os
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from tracker import __version__

if TYPE_CHECKING:
    from tracker.api.game import AnyGame

_CAMPAIGN = "a path ending in .json, or the name of a stored campaign"
_PLAIN_PATH = re.compile(r"[^-].*\.json")
_SUBTRACTED_DICE = re.compile(r"-[0-9]*[dDwW][0-9%fF]|-[0-9]+[-+*x/]|-\(")


def parse(argv: Sequence[str]) -> Namespace:
    """`subcommand` is None for the bare command, which opens the window."""
    if not argv or (len(argv) == 1 and _PLAIN_PATH.fullmatch(argv[0])):
        # The usual ways to open the window do not wait for a dozen parsers to be made.
        return Namespace(subcommand=None, campaign=next(iter(argv), None))
    subcommands = _subcommands()
    if argv[0] not in subcommands:
        if all(map(_is_dropped, argv)):
            return Namespace(subcommand="drop", paths=tuple(map(Path, argv)))
        return _bare(subcommands).parse_args(argv, Namespace(subcommand=None))
    name, *rest = argv
    if name == "roll":  # with a space before it, -1d4+3 does not look like an option
        rest = [f" {word}" if _SUBTRACTED_DICE.match(word) else word for word in rest]
    # Subparsers of argparse's own would refuse `do CAMPAIGN --seed 1 LINE`.
    given = subcommands[name].parse_intermixed_args(rest, Namespace(subcommand=name))
    if name == "import" and given.squares and given.form != "map":
        subcommands[name].error("--squares goes with --as map")
    return given


def _is_dropped(word: str) -> bool:
    """A bare word stays the name of a stored campaign, even beside a folder of that name."""
    path = Path(word)
    return (path.is_absolute() or bool(path.suffix)) and os.path.lexists(path)


def _bare(subcommands: dict[str, ArgumentParser]) -> ArgumentParser:
    rows = (f"  {name:<12}{each.description}" for name, each in subcommands.items())
    parser = ArgumentParser(
        prog="dreadsheet",
        usage="%(prog)s [CAMPAIGN | FILE...]\n       %(prog)s COMMAND ...",
        description="Opens the window, on the last campaign if none is named.",
        epilog="\n".join(["commands (each has its own --help):", *rows]),
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("campaign", metavar="CAMPAIGN", nargs="?", help=_CAMPAIGN)
    parser.add_argument("--version", action="version", version=f"Dreadsheet {__version__}")
    return parser


def _subcommands() -> dict[str, ArgumentParser]:
    parsers: dict[str, ArgumentParser] = {}

    def subcommand(name: str, purpose: str) -> ArgumentParser:
        parsers[name] = ArgumentParser(prog=f"dreadsheet {name}", description=purpose)
        return parsers[name]

    new = subcommand("new", "Makes a campaign. It never overwrites one.")
    _add_campaign(new)
    _add_game(new)
    new.add_argument("--sample", action="store_true", help="the game's sample, with a fight ready")

    import_ = subcommand("import", "Brings in creatures, pictures, maps or scenes.")
    _add_campaign(import_)
    _add_paths(import_)
    import_.add_argument("--replace", action="store_true", help="on a clash, take the file's")
    import_.add_argument(
        "--as",
        dest="form",
        choices=["scenes", "map"],
        help="scenes: notes in which each second-level heading is one; map: a plain picture",
    )
    import_.add_argument(
        "--squares", metavar="27x16", type=_squares, help="with --as map: across, and perhaps down"
    )

    read = subcommand("read", "Prints as JSON what an import would bring in.")
    _add_paths(read)
    _add_game(read)

    export = subcommand("export", "Writes a campaign as Markdown, or updates its adventure folder.")
    _add_campaign(export)
    export.add_argument("path", metavar="PATH", type=Path, help="a folder, made if it is not there")
    export.add_argument(
        "--as",
        dest="form",
        choices=["spreadsheet"],
        help="the library alone, to a PATH that ends in .csv, .tsv or .xlsx",
    )

    do = subcommand("do", "Runs quick lines, and stops at the first refusal.")
    _add_campaign(do)
    do.add_argument("lines", metavar="LINE", nargs="*", default=[], help="stdin, if none is given")
    _add_seed(do)

    show = subcommand("show", "Prints the encounter sheet and the log as Markdown.")
    _add_campaign(show)
    show.add_argument("--players", action="store_true", help="only what the display shows")
    show.add_argument("--json", dest="as_json", action="store_true", help="the table, as JSON")

    roll = subcommand("roll", "Rolls dice, and prints the answer as JSON.")
    roll.add_argument("dice", metavar="DICE", nargs="+", help="like 2d6+3, or a JSON dice request")
    _add_seed(roll)

    forecast = subcommand("forecast", "Prints how the running encounter will go, as JSON.")
    _add_campaign(forecast)
    _add_seed(forecast)
    forecast.add_argument("--fights", metavar="N", type=_fights, help="how many to play (400)")

    check = subcommand("self-check", "Paints the real window once and exits, changing nothing.")
    check.add_argument("campaign", metavar="CAMPAIGN", nargs="?", help=_CAMPAIGN)
    check.add_argument("--screenshots", metavar="DIR", type=Path, help="where to save pictures")
    return parsers


def _add_campaign(parser: ArgumentParser) -> None:
    parser.add_argument("campaign", metavar="CAMPAIGN", help=_CAMPAIGN)


def _add_paths(parser: ArgumentParser) -> None:
    parser.add_argument("paths", metavar="PATH", nargs="+", type=Path, help="a file or a folder")


def _add_seed(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", metavar="N", type=int, help="the same seed rolls the same dice")


def _add_game(parser: ArgumentParser) -> None:
    parser.add_argument("--game", required=True, type=_game, help="which game's rules apply")


def _squares(text: str) -> tuple[int, int | None]:
    from tracker.formats.map_file import squares_typed

    if not (squares := squares_typed(text)):
        raise ArgumentTypeError(f"give the squares across and down, such as 27x16, not {text!r}")
    return squares


def _fights(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 6 and int(text)):
        raise ArgumentTypeError(f"give a whole number from 1 to 999999, not {text!r}")
    return int(text)


def _game(key: str) -> "AnyGame":
    from tracker.games import GAMES, RULESETS, load_game, load_ruleset_file  # `roll` needs none

    if key.lower().endswith(".toml"):
        return load_ruleset_file(key)
    if key not in (names := [*GAMES, *RULESETS]):
        raise ArgumentTypeError(f"choose from {', '.join(names)} or a .toml file, not {key!r}")
    return load_game(key)
