"""Packs and unpacks the download, with its symbolic links and permissions intact."""

import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from layout import NAME


def pack(folder: Path, archive: Path) -> None:
    archive.parent.mkdir(exist_ok=True)
    if sys.platform == "darwin":  # Python's zipfile would lose the links that a signature covers
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, archive], check=True)
    elif sys.platform == "win32":
        shutil.make_archive(str(archive.with_suffix("")), "zip", folder.parent, folder.name)
    else:
        with tarfile.open(archive, "w:xz") as tar:
            tar.add(folder, folder.name, filter=_without_owner)


def unpack(archive: Path, parent: Path) -> Path:
    """Gives the folder that came out."""
    if sys.platform == "darwin":
        subprocess.run(["ditto", "-x", "-k", archive, parent], check=True)
    elif sys.platform == "win32":
        shutil.unpack_archive(archive, parent)
    else:
        subprocess.run(["tar", "-xf", archive, "-C", parent], check=True)
    return parent / NAME


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member
