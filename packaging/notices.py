"""Traces every bundled file to its owner, and writes down their licences.

A file with no known owner stops the build, and so does an owner with no licence.
"""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from functools import cache
from importlib import metadata
from pathlib import Path
from platform import python_version
from typing import Any, NamedTuple

from layout import PACKAGING, ROOT

NOTICES = "Third-party notices.txt"

_LICENCE_NAME = re.compile(r"LICEN[CS]E|COPYING|NOTICE", re.IGNORECASE)
_QT_WHEELS = {"pyside6_essentials", "shiboken6"}  # they hold no licence text
_SYSTEM_FOLDER = re.compile(r"(/usr)?/lib/[^/]+-linux-gnu")
_DEBIAN_DOCS = Path("/usr/share/doc")
_COMMON_LICENCE = re.compile(r"/usr/share/common-licenses/[\w.-]*\w")
_ADDRESS = re.compile(r"\s*<[^>]*>")
_CRATES_OPENING = "It is built from these Rust crates. Their source and licences are at crates.io."


class Notice(NamedTuple):
    title: str
    text: str


def gather(bundled: Iterable[Path], folder: Path) -> None:
    """Fills `folder` with our licence, Qt's, and the notices for the `bundled` files."""
    shutil.copytree(PACKAGING / "licences", folder)
    shutil.copyfile(ROOT / "LICENSE", folder / "Dreadsheet.txt")
    notices = notices_for(bundled)
    contents = "\n".join(f"  {notice.title}" for notice in notices)
    sections = [f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n" for title, text in notices]
    opening = f"This download of Dreadsheet holds the work of others:\n\n{contents}\n"
    (folder / NOTICES).write_text("\n\n".join([opening, *sections]), encoding="utf-8")


def notices_for(bundled: Iterable[Path]) -> list[Notice]:
    notices = {notice for path in bundled if (notice := _notice_for(path.resolve()))}
    return sorted(notices, key=lambda notice: notice.title.casefold())


def _notice_for(path: Path) -> Notice | None:
    if path.name.startswith("libicu"):
        return _icu(path)
    if distribution := _installed_files().get(path):
        return _python_package(distribution)
    if path.is_relative_to(ROOT):
        return None
    if _SYSTEM_FOLDER.fullmatch(str(path.parent)):
        return _system_library(path)
    if path.is_relative_to(Path(sys.base_prefix).resolve()):
        return _python()
    raise SystemExit(f"{path} would be bundled, but its owner and its licence are unknown.")


@cache
def _installed_files() -> dict[Path, metadata.Distribution]:
    return {
        Path(file.locate()).resolve(): distribution
        for distribution in metadata.distributions()
        for file in distribution.files or ()
    }


@cache
def _python_package(distribution: metadata.Distribution) -> Notice:
    title = f"{distribution.name} {distribution.version}"
    if distribution.name.lower() in _QT_WHEELS:
        return Notice(title, "Under the GNU Lesser General Public License, version 3: see Qt.txt.")
    texts = [
        file.read_text(encoding="utf-8")
        for file in distribution.files or ()
        if file.parts[0].endswith(".dist-info") and _LICENCE_NAME.match(file.name)
    ]
    if not texts:
        raise SystemExit(f"{title} would be bundled, but it holds no licence text.")
    if crates := _rust_crates(distribution):
        texts.append("\n".join([_CRATES_OPENING, "", *crates]))
    return Notice(title, "\n\n".join(texts))


def _rust_crates(distribution: metadata.Distribution) -> list[str]:
    """From the wheel's CycloneDX bill of materials, in which build tools are `excluded`."""
    return [
        _credit(component)
        for file in distribution.files or ()
        if file.match("*.dist-info/sboms/*.cyclonedx.json")
        for component in json.loads(file.read_text(encoding="utf-8")).get("components", ())
        if component.get("purl", "").startswith("pkg:cargo/")
        and component.get("scope") != "excluded"
    ]


def _credit(crate: dict[str, Any]) -> str:
    licence = " AND ".join(each["expression"] for each in crate["licenses"])
    authors = _ADDRESS.sub("", crate.get("author", ""))
    return f"- {crate['name']} {crate['version']} ({licence}){authors and f', by {authors}'}"


@cache
def _python() -> Notice:
    folder = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    text = Path(folder, "LICENSE.txt").read_text(encoding="utf-8")
    return Notice(f"Python {python_version()}", text)


def _icu(library: Path) -> Notice:
    """It comes in Qt's wheel for Linux, without its licence. The system's ICU has one."""
    for copyright_file in _DEBIAN_DOCS.glob("libicu[0-9]*/copyright"):
        return Notice(f"ICU {library.suffix[1:]}", _debian_licence(copyright_file))
    raise SystemExit("The licence of ICU is taken from Debian's libicu package. Install that.")


def _system_library(path: Path) -> Notice:
    package = _dpkg("--search", f"*/{path.name}").partition(":")[0]
    version = _dpkg("--show", "--showformat=${Version}\n", package).split()[0]
    return Notice(f"{package} {version}", _debian_licence(_DEBIAN_DOCS / package / "copyright"))


def _debian_licence(copyright_file: Path) -> str:
    """With the texts that it only points to, since the user's system may not have them."""
    text = copyright_file.read_text(encoding="utf-8")
    cited = sorted({Path(path).resolve() for path in _COMMON_LICENCE.findall(text)})
    return "\n\n".join([text, *(path.read_text(encoding="utf-8") for path in cited)])


def _dpkg(*arguments: str) -> str:
    return subprocess.check_output(["dpkg-query", *arguments], text=True)
