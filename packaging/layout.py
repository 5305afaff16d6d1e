"""What this system's download is called, and where its parts lie."""

import platform
import sys
from pathlib import Path

from tracker import __version__

NAME = "Dreadsheet"
ROOT = Path(__file__).resolve().parents[1]
PACKAGING = ROOT / "packaging"
ICON = ROOT / "resources" / "icons" / "dreadsheet.svg"
WORK = ROOT / "build" / "work"
LICENCES = WORK / "licences"

_SYSTEM, _SUFFIX, _COMMAND = {
    "linux": ("linux", "tar.xz", "dreadsheet"),
    "win32": ("windows", "zip", "dreadsheet-cli.exe"),
    "darwin": ("macos", "zip", f"{NAME}.app/Contents/MacOS/dreadsheet"),
}[sys.platform]

ARCHIVE = ROOT / "dist" / f"{NAME}-{__version__}-{_SYSTEM}-{platform.machine().lower()}.{_SUFFIX}"
COMMAND = Path(_COMMAND)
"""The program with the command line, within the one folder that the archive holds."""
