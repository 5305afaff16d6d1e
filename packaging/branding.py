"""How Windows and macOS show the program among the user's files."""

from packaging.version import Version
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from layout import ICON, NAME, WORK
from tracker import __version__

_LARGEST_ICON = QSize(1024, 1024)
_US_ENGLISH, _UNICODE = 0x0409, 0x04B0


def icon() -> str:
    """The path of a PNG, from which PyInstaller makes every size of an .ico or an .icns."""
    reader = QImageReader(str(ICON))
    reader.setScaledSize(_LARGEST_ICON)
    path = str(WORK / "icon.png")
    if not reader.read().save(path):
        raise SystemExit(f"{ICON} could not be drawn into {path}: {reader.errorString()}.")
    return path


def windows_version() -> object:
    from PyInstaller.utils.win32 import versioninfo as info  # loads only on Windows

    numbers = (*Version(__version__).release, 0)
    facts = {
        "ProductName": NAME,
        "FileDescription": NAME,
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "LegalCopyright": "The Dreadsheet developers, under the MIT licence",
    }
    strings = [info.StringStruct(*fact) for fact in facts.items()]
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([info.StringTable(f"{_US_ENGLISH:04X}{_UNICODE:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [_US_ENGLISH, _UNICODE])]),
        ],
    )
