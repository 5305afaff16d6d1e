"""`start.py build`: freezes the app, tries its parts, and packs it for download."""

import shutil
import subprocess
import sys
from pathlib import Path

import archive
from layout import ARCHIVE, COMMAND, ICON, LICENCES, NAME, PACKAGING, WORK

_MOST_MEGABYTES_ON_LINUX = 42
_FROZEN = WORK / "frozen"


def main() -> None:
    if sys.platform == "linux" and not shutil.which("dpkg-query"):
        raise SystemExit("Build on Debian or Ubuntu, whose packages give the libraries' licences.")
    ARCHIVE.unlink(missing_ok=True)  # a failed build must not leave an older one to be verified
    if WORK.exists():
        shutil.rmtree(WORK)
    _freeze()
    _probe()
    archive.pack(_furnished(), ARCHIVE)
    megabytes = ARCHIVE.stat().st_size / 1e6
    print(f"Made {ARCHIVE}, of {megabytes:.1f} MB.")
    if sys.platform == "linux" and megabytes > _MOST_MEGABYTES_ON_LINUX:
        raise SystemExit(f"That is over the limit of {_MOST_MEGABYTES_ON_LINUX} MB.")


def _freeze() -> None:
    import PyInstaller.__main__

    places = [f"--workpath={WORK}", f"--distpath={_FROZEN}"]
    PyInstaller.__main__.run([*places, str(PACKAGING / "dreadsheet.spec")])


def _probe() -> None:
    """The probe finds its libraries only while it stands beside the app."""
    probe = _FROZEN / NAME / f"probe{COMMAND.suffix}"
    shutil.copy(WORK / "dreadsheet" / probe.name, probe)
    if subprocess.call([probe]):
        raise SystemExit("The frozen app lacks a part, so it was not packed.")
    probe.unlink()


def _furnished() -> Path:
    """The folder as the user will see it."""
    folder = _FROZEN / NAME
    if sys.platform == "darwin":  # the bundle holds its own copy of everything
        shutil.rmtree(folder)
        folder.mkdir()
        shutil.move(_FROZEN / f"{NAME}.app", folder)
    elif sys.platform == "linux":
        shutil.copytree(PACKAGING / "linux", folder, dirs_exist_ok=True)
        shutil.copy(ICON, folder)
    shutil.copytree(LICENCES, folder / "licences")
    return folder


if __name__ == "__main__":
    main()
