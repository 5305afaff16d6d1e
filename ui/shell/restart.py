"""Starts the program again where it left off, which is how a new text size takes effect."""

import atexit
import json
import os
import sys
from typing import NamedTuple

_VARIABLE = "DREADSHEET_RESUME"


class Resumption(NamedTuple):
    """What an ordinary start would not bring back."""

    campaign: str | None = None
    """None is the first screen."""
    display: str | None = None
    curtain: bool = False


def handed_over() -> Resumption | None:
    """From the run before this one, if that restarted."""
    text = os.environ.pop(_VARIABLE, None)
    return Resumption(*json.loads(text)) if text else None


class Restart:
    """Made early, so that on the way out it comes after all else has tidied up."""

    def __init__(self) -> None:
        self._resumption: Resumption | None = None
        atexit.register(self._on_exit)

    def ask_for(self, resumption: Resumption) -> None:
        self._resumption = resumption

    def _on_exit(self) -> None:
        if self._resumption:
            start_again(self._resumption)


def start_again(resumption: Resumption) -> None:
    # PyInstaller would otherwise take the new process for a worker of the old one.
    handover = {_VARIABLE: json.dumps(resumption), "PYINSTALLER_RESET_ENVIRONMENT": "1"}
    command = _own_command()
    if sys.platform == "win32":  # where exec neither quotes its arguments nor keeps the process
        import subprocess

        subprocess.Popen(command, env=os.environ | handover)
    else:
        os.execve(command[0], command, os.environ | handover)


def _own_command() -> list[str]:
    """Without our own arguments, which may name a campaign that has since been left."""
    if getattr(sys, "frozen", False):
        return [sys.executable]
    return [sys.executable, *sys.orig_argv[1 : len(sys.orig_argv) - len(sys.argv) + 1]]
