"""Starts the program again where it left off, which is how a new text size takes effect."""

import atexit
import json
import os
import sys
from typing import NamedTuple

_VARIABLE = "DREADSHEET_RESUME"


class Resumption(NamedTuple):
    """What to reopen after a restart. An ordinary start opens the last campaign."""

    campaign: str | None = None
    """None means the welcome screen."""


def handed_over() -> Resumption | None:
    """The state passed on by the previous process, if that restarted."""
    text = os.environ.pop(_VARIABLE, None)
    return Resumption(*json.loads(text)) if text else None


class Restart:
    """Create it early, so that its exit handler runs after all the others."""

    def __init__(self) -> None:
        self._resumption: Resumption | None = None
        atexit.register(self._on_exit)

    def ask_for(self, resumption: Resumption) -> None:
        self._resumption = resumption

    def _on_exit(self) -> None:
        if self._resumption:
            start_again(self._resumption)


def start_again(resumption: Resumption) -> None:
    command, environment = _own_command(), _own_environment()
    environment[_VARIABLE] = json.dumps(resumption)
    if sys.platform == "win32":  # where exec neither quotes its arguments nor keeps the process
        import subprocess

        subprocess.Popen(command, env=environment)
    else:
        os.execve(command[0], command, environment)


def _own_environment() -> dict[str, str]:
    """The environment without the changes of PyInstaller's launcher, which will redo them."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # or it runs as our subprocess
        environment.pop("LD_LIBRARY_PATH", None)
        if own := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = own
    return environment


def _own_command() -> list[str]:
    """The command without our arguments, which may name a campaign that is no longer open."""
    if getattr(sys, "frozen", False):
        return [sys.executable]
    return [sys.executable, *sys.orig_argv[1 : len(sys.orig_argv) - len(sys.argv) + 1]]
