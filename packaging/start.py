"""Runs Dreadsheet from a checkout, in an environment that it makes from the pinned versions.

    python3 packaging/start.py            opens the app
    python3 packaging/start.py ARG...     passes the arguments to its command line
    python3 packaging/start.py test ...   runs pytest
    python3 packaging/start.py check      checks style, types and imports
    python3 packaging/start.py build      makes this system's download, in dist/
    python3 packaging/start.py verify     tries that download, a wheel and an install from git
    python3 packaging/start.py bench ...  runs the benchmarks, or those named
    python3 packaging/start.py pictures   takes the manual's screenshots anew

It needs only the standard library, and keeps to syntax that an old Python can read, so that such
a Python gets as far as being told what is wrong.
"""

import os
import platform
import runpy
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

OLDEST_PYTHON = (3, 11)
# What the wheels of the pinned Qt ask for.
OLDEST_MACOS = (14,)
OLDEST_GLIBC = (2, 34)
OLDEST_GLIBC_ON_ARM = (2, 39)
ROOT = Path(__file__).resolve().parents[1]
PINS = ROOT / "packaging" / "constraints.txt"
CHECKS = ("ruff check", "ruff format --check", "mypy", "lint-imports")


class Failure(Exception):
    """Its text says what is wrong and what would work."""


class Environment:
    """A virtual environment with the app's dependencies and one of its extras."""

    def __init__(self, folder: Path, extra: str) -> None:
        self.folder = folder
        self.extra = extra
        self.tools = folder / ("Scripts" if os.name == "nt" else "bin")
        self.python = self.tools / ("python.exe" if os.name == "nt" else "python")
        # Written last, so that an interrupted install is never taken for a whole one.
        self._stamp = folder / "made-from.txt"

    def prepare(self) -> None:
        wanted = self._recipe()
        if self.python.exists() and self._stamp.exists() and self._stamp.read_bytes() == wanted:
            return
        require_venv_module()
        notice = f"Setting up {self.folder}. This needs the network, once."
        print(notice, file=sys.stderr, flush=True)
        self._make_empty()
        install = [str(self.python), "-m", "pip", "install", "-q", "--disable-pip-version-check"]
        # The output goes to stderr, since a program may be reading the command line's stdout.
        if subprocess.call([*install, "-c", str(PINS), *self.requirements()], stdout=2):
            cause = too_old_a_system() or "Check the network, and run this again."
            raise Failure(f"The install failed. {cause}")
        self._stamp.write_bytes(wanted)

    def requirements(self) -> "list[str]":
        import tomllib

        project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        return [*project["dependencies"], *project["optional-dependencies"][self.extra]]

    def _make_empty(self) -> None:
        import venv

        self._stamp.unlink(missing_ok=True)
        if self.folder.exists():
            shutil.rmtree(self.folder)
        try:
            venv.create(self.folder, symlinks=os.name != "nt", with_pip=True)
        except subprocess.CalledProcessError as error:
            raise Failure(f"Python could not put pip into {self.folder}: {error}") from error

    def _recipe(self) -> bytes:
        """All that it depends on. Its own place counts, since it cannot be moved."""
        facts = [sys.version, sys.base_prefix, str(self.folder), *self.requirements()]
        return os.fsencode("\n".join([*facts, ""])) + PINS.read_bytes()


DEV = Environment(ROOT / ".venv", "dev")
# Apart, because PyInstaller would follow optional imports into the development tools.
BUILD = Environment(ROOT / "build" / "venv", "build")


def main(arguments: "list[str]") -> int:
    try:
        require_recent_python()
        if arguments[:1] == ["test"]:
            return run_tests(arguments[1:])
        if arguments == ["check"]:
            return run_checks()
        if arguments == ["build"]:
            return run_module(BUILD, ["freeze"])
        if arguments == ["verify"]:
            return run_module(DEV, ["verify"])
        if arguments == ["pictures"]:
            return run_module(DEV, ["docs.screenshots"])
        if arguments[:1] == ["bench"]:
            return run_module(DEV, ["benchmarks", *arguments[1:]])
        return run_app(arguments)
    except (Failure, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def run_app(arguments: "list[str]") -> int:
    DEV.prepare()
    # It stays in the caller's folder for the sake of relative paths; -P keeps that off sys.path.
    return hand_over(DEV, ["-P", "-m", "ui", *arguments], PYTHONPATH=str(ROOT))


def run_tests(arguments: "list[str]") -> int:
    remedy = runpy.run_path(str(ROOT / "ui" / "preflight.py"))["missing_for_tests"]()
    if remedy:
        raise Failure(remedy)
    DEV.prepare()
    os.chdir(ROOT)
    on_every_core = ["--numprocesses=auto", "--dist=worksteal"]
    return hand_over(DEV, ["-m", "pytest", *on_every_core, *arguments], QT_QPA_PLATFORM="offscreen")


def run_checks() -> int:
    """Runs them all even after a failure, so that one run shows all that there is to fix."""
    DEV.prepare()
    failed = []
    for check in CHECKS:
        print(f"== {check}", flush=True)
        tool, *options = check.split()
        if subprocess.call([str(DEV.tools / tool), *options], cwd=ROOT):
            failed.append(check)
    if failed:
        raise Failure(f"Failed: {', '.join(failed)}.")
    return 0


def run_module(environment: Environment, arguments: "list[str]") -> int:
    """This folder may never be a package, so its modules are found by being on the path."""
    environment.prepare()
    os.chdir(ROOT)
    return hand_over(environment, ["-m", *arguments], PYTHONPATH=str(ROOT / "packaging"))


def hand_over(environment: Environment, arguments: "list[str]", **variables: str) -> int:
    """Becomes the environment's Python where that is possible, so that signals reach it."""
    command, variables = [str(environment.python), *arguments], {**os.environ, **variables}
    if os.name == "posix":
        os.execve(command[0], command, variables)
    return subprocess.call(command, env=variables)


def require_recent_python() -> None:
    if sys.version_info[:2] < OLDEST_PYTHON:
        raise Failure(
            "Dreadsheet needs Python {}.{} or later, and this is {}.{}. Install a newer one from "
            "python.org, and run this again with it.".format(*OLDEST_PYTHON, *sys.version_info[:2])
        )


def too_old_a_system() -> "str | None":
    oldest_glibc = OLDEST_GLIBC_ON_ARM if platform.machine() == "aarch64" else OLDEST_GLIBC
    library, library_version = platform.libc_ver()
    floors = (
        ("macOS", platform.mac_ver()[0], OLDEST_MACOS),
        ("glibc", library_version if library == "glibc" else "", oldest_glibc),
    )
    for name, version, oldest in floors:
        if version and tuple(map(int, version.split("."))) < oldest:
            needed = ".".join(map(str, oldest))
            return f"Dreadsheet needs {name} {needed} or later, and this system has {version}."
    return None


def require_venv_module() -> None:
    if not (find_spec("venv") and find_spec("ensurepip")):
        raise Failure(
            "This Python lacks its venv module. On Debian or Ubuntu, run:\n"
            "  sudo apt install python{}.{}-venv".format(*sys.version_info[:2])
        )


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
