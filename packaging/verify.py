"""`start.py verify`: gets the app in each way that a user can, and uses it away from the checkout.

It opens real windows, so on a Linux without a desktop it runs under `xvfb-run`. With the
argument `download`, it tries only that, and needs neither pip nor git.
"""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO

import archive
from layout import ARCHIVE, COMMAND, NAME, PACKAGING, ROOT
from notices import NOTICES
from tracker import __version__
from tracker.games import GAMES, load_game

_ADVENTURE = ROOT / "tests" / "fixtures" / "apocrypha" / "adventure"
_PICTURE = ROOT / "docs" / "pictures" / "display.png"
_LICENCES = {"Dreadsheet.txt", "GPL-3.0.txt", "LGPL-3.0.txt", "Qt.txt"}
_PIP = ["-m", "pip", "--quiet", "--disable-pip-version-check"]
_MOST_SECONDS = 120
# A space and an accent, as in many a user's home. On Windows, also what no one code page holds.
_HOME_NAME = "Zoë Ёж 塩 at " if sys.platform == "win32" else "Zoë at "


def main() -> None:
    if not ARCHIVE.exists():
        raise SystemExit(f"There is no {ARCHIVE}. Make it with: python3 packaging/start.py build")
    for way in [_download] if sys.argv[1:] == ["download"] else [_download, _wheel, _git_url]:
        with TemporaryDirectory(prefix=_HOME_NAME) as scratch:
            _use(way(Path(scratch)), Path(scratch))


def _download(scratch: Path) -> Path:
    print(f"== {ARCHIVE.name}", flush=True)
    folder = archive.unpack(ARCHIVE, scratch)
    _require_files(folder / "licences", {*_LICENCES, NOTICES})
    if sys.platform == "linux":
        _require_files(folder, {"dreadsheet.svg", "dreadsheet.desktop", "add-to-menu.sh"})
    elif sys.platform == "win32":
        _run(folder / f"{NAME}.exe", scratch, "self-check")  # the one that has no console
    return folder / COMMAND


def _wheel(scratch: Path) -> Path:
    print("== A wheel", flush=True)
    subprocess.run([sys.executable, *_PIP, "wheel", "--no-deps", "-w", scratch, ROOT], check=True)
    (wheel,) = scratch.glob("*.whl")
    return _installed(str(wheel), scratch)


def _git_url(scratch: Path) -> Path:
    print("== The last commit, from a git URL", flush=True)
    return _installed(f"git+{ROOT.as_uri()}", scratch)


def _installed(requirement: str, scratch: Path) -> Path:
    folder = scratch / "venv"
    venv.create(folder, symlinks=os.name != "nt", with_pip=True)
    tools = folder / ("Scripts" if os.name == "nt" else "bin")
    install = [*_PIP, "install", "-c", str(PACKAGING / "constraints.txt"), requirement]
    subprocess.run([tools / "python", *install], check=True, cwd=scratch)
    (resources,) = folder.glob("**/site-packages/resources")
    _require_files(resources / "licences", _LICENCES)
    return tools / "dreadsheet"


def _use(program: Path, scratch: Path) -> None:
    def expect(answer: str, *arguments: str) -> None:
        printed = _run(program, scratch, *arguments)
        if answer not in printed:
            raise SystemExit(f"It should have printed {answer!r}, but printed:\n{printed}")

    expect(f"{NAME} {__version__}", "--version")
    for key in GAMES:
        game = load_game(key)
        expect("Made", "new", key, "--game", key, "--sample")
        # A sample whose pictures were left out would open without a word.
        expect(game.sample().name, "do", key, f"show {game.sample().name}", "show off")
        expect(game.info.title, "self-check", key)
        expect("The tide turns", "do", key, "note The tide turns", "roll 2d6+3")
        expect("The tide turns", "show", key)
        if game.has_forecast:  # which starts worker processes
            expect('"fights": 16', "forecast", key, "--fights", "16")
    shutil.copytree(_ADVENTURE, scratch / "adventure")
    expect("Made", "new", "empty.json", "--game", "apocrypha")
    _run(program, scratch, "import", "empty.json", "adventure")
    expect("Ditch Heron", "do", "empty.json", "add heron")
    shutil.copy(_PICTURE, scratch / "marsh.png")
    expect("marsh", "import", "empty.json", "marsh.png", "--as", "map", "--squares", "16x9")
    expect("marsh", "do", "empty.json", "map marsh", "uncover a1 h9", "place heron on c4")
    expect('"C4"', "show", "empty.json", "--json", "--players")
    expect("Apocrypha", "self-check", "empty.json")


def _run(program: Path, scratch: Path, *arguments: str) -> str:
    print(f"  {program.name} {' '.join(arguments)}", flush=True)
    # Files, since Wine's desktop would inherit a pipe and keep it open.
    with TemporaryFile() as out, TemporaryFile() as err:
        status = subprocess.call(
            [program, *arguments],
            cwd=scratch,
            env=_variables_without_python(scratch),
            stdout=out,
            stderr=err,
            timeout=_MOST_SECONDS,
        )
        printed, complaints = _text_of(out), _text_of(err)
    if status:
        crash_log = "".join(log.read_text("utf-8") for log in scratch.glob("home/errors.log"))
        raise SystemExit(f"It exited with status {status}:\n{complaints}{crash_log}")
    return printed


def _text_of(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read().decode()


def _variables_without_python(scratch: Path) -> dict[str, str]:
    """Qt's variables go too, so that it uses the real display and the plugins that it brought."""
    ours = ("PYTHON", "VIRTUAL_ENV", "LD_LIBRARY_PATH", "QT_")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return kept | {"PATH": str(scratch / "nothing"), "DREADSHEET_HOME": str(scratch / "home")}


def _require_files(folder: Path, names: set[str]) -> None:
    if missing := [name for name in sorted(names) if not (folder / name).is_file()]:
        raise SystemExit(f"{folder} lacks {', '.join(missing)}.")


if __name__ == "__main__":
    main()
