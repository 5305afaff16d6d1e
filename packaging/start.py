"""Runs Dreadsheet from a checkout, in an environment that it makes from the pinned versions.

    python3 packaging/start.py            opens the app
    python3 packaging/start.py ARG...     passes the arguments to its command line
    python3 packaging/start.py test ...   runs pytest
    python3 packaging/start.py check      checks style, types and imports

It needs only the standard library, and keeps to syntax that an old Python can read, so that such
a Python gets as far as being told what is wrong.
"""

import os
import runpy
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parents[1]
PINS = ROOT / "packaging" / "constraints.txt"
VENV = ROOT / ".venv"
TOOLS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = TOOLS / ("python.exe" if os.name == "nt" else "python")
# Written last, so that an interrupted install is never taken for a whole one.
STAMP = VENV / "made-from.txt"
CHECKS = ("ruff check", "ruff format --check", "mypy", "lint-imports")


class Failure(Exception):
    """Its text says what is wrong and what would work."""


def main(arguments: "list[str]") -> int:
    try:
        require_recent_python()
        if arguments[:1] == ["test"]:
            return run_tests(arguments[1:])
        if arguments == ["check"]:
            return run_checks()
        return run_app(arguments)
    except (Failure, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def run_app(arguments: "list[str]") -> int:
    prepare_environment()
    # It stays in the caller's folder for the sake of relative paths; -P keeps that off sys.path.
    return hand_over(["-P", "-m", "ui", *arguments], PYTHONPATH=str(ROOT))


def run_tests(arguments: "list[str]") -> int:
    remedy = runpy.run_path(str(ROOT / "ui" / "preflight.py"))["missing_for_tests"]()
    if remedy:
        raise Failure(remedy)
    prepare_environment()
    os.chdir(ROOT)
    return hand_over(["-m", "pytest", *arguments], QT_QPA_PLATFORM="offscreen")


def run_checks() -> int:
    """Runs them all even after a failure, so that one run shows all that there is to fix."""
    prepare_environment()
    failed = []
    for check in CHECKS:
        print(f"== {check}", flush=True)
        tool, *options = check.split()
        if subprocess.call([str(TOOLS / tool), *options], cwd=ROOT):
            failed.append(check)
    if failed:
        raise Failure(f"Failed: {', '.join(failed)}.")
    return 0


def hand_over(arguments: "list[str]", **variables: str) -> int:
    """Becomes the environment's Python where that is possible, so that signals reach it."""
    command, environment = [str(PYTHON), *arguments], {**os.environ, **variables}
    if os.name == "posix":
        os.execve(command[0], command, environment)
    return subprocess.call(command, env=environment)


def require_recent_python() -> None:
    if sys.version_info[:2] < OLDEST_PYTHON:
        raise Failure(
            "Dreadsheet needs Python {}.{} or later, and this is {}.{}. Install a newer one from "
            "python.org, and run this again with it.".format(*OLDEST_PYTHON, *sys.version_info[:2])
        )


def prepare_environment() -> None:
    wanted = recipe()
    if PYTHON.exists() and STAMP.exists() and STAMP.read_bytes() == wanted:
        return
    if not (find_spec("venv") and find_spec("ensurepip")):
        raise Failure(
            "This Python lacks its venv module. On Debian or Ubuntu, run:\n"
            "  sudo apt install python{}.{}-venv".format(*sys.version_info[:2])
        )
    print(f"Setting up {VENV}. This needs the network, once.", file=sys.stderr, flush=True)
    make_empty_environment()
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    # The output goes to stderr, since a program may be reading the command line's stdout.
    if subprocess.call([str(PYTHON), *install, "-c", str(PINS), *requirements()], stdout=2):
        raise Failure("The install failed. Check the network, and run this again.")
    STAMP.write_bytes(wanted)


def make_empty_environment() -> None:
    import venv

    STAMP.unlink(missing_ok=True)
    if VENV.exists():
        shutil.rmtree(VENV)
    try:
        venv.create(VENV, symlinks=os.name != "nt", with_pip=True)
    except subprocess.CalledProcessError as error:
        raise Failure(f"Python could not put pip into {VENV}: {error}") from error


def recipe() -> bytes:
    """All that the environment depends on. Its own place counts, since it cannot be moved."""
    facts = [sys.version, sys.base_prefix, str(VENV), *requirements()]
    return os.fsencode("\n".join([*facts, ""])) + PINS.read_bytes()


def requirements() -> "list[str]":
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [*project["dependencies"], *project["optional-dependencies"]["dev"]]


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
