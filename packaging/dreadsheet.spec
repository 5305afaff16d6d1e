"""What goes into the download, on every system. `start.py build` hands this to PyInstaller."""

import sys
from fnmatch import fnmatch
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

import branding
import notices
from layout import COMMAND, LICENCES, NAME, PACKAGING, ROOT
from start import OLDEST_MACOS
from tracker import __version__

LINUX = sys.platform == "linux"
# Whole, since they are loaded on first use, and some of them by name.
PACKAGES = ["tracker", "ui", "resources", "icepool", "markdown_it", "wakepy"]
# Pillow only checks files of our five kinds. Its TIFF reader is what reads a photograph's EXIF.
PILLOW_READERS = [
    f"PIL.{kind}ImagePlugin" for kind in ("Bmp", "Gif", "Jpeg", "Png", "Tiff", "WebP")
]
UNUSED_MODULES = [
    *("PySide6.QtDBus", "PySide6.QtNetwork"),
    *("_hashlib", "ssl"),  # OpenSSL: hashlib has its own hashes, and we use no network
    *("PIL._avif", "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk"),
    *collect_submodules("PIL", lambda name: "ImagePlugin" in name and name not in PILLOW_READERS),
    *("curses", "readline", "setuptools", "tkinter"),
]
UNUSED_FILES = ["*/translations/*", "*opengl32sw.dll", "api-ms-win-*", "ucrtbase.dll"]
# What a Linux desktop may lack, or have under another name. It has the rest, and an old copy of
# fontconfig, GLib or libstdc++ would quarrel with its settings and drivers.
CARRIED_SYSTEM_LIBRARIES = ["libxcb-*", "libxkbcommon*", "libbz2.*", "libffi.*", "liblzma.*"]


def used(files):
    return [file for file in files if not any(fnmatch(file[0], each) for each in UNUSED_FILES)]


found = Analysis(
    [PACKAGING / "launcher.py", PACKAGING / "probe.py"],
    pathex=[str(ROOT)],
    hookspath=[str(PACKAGING / "hooks")],
    hiddenimports=[module for package in PACKAGES for module in collect_submodules(package)],
    datas=collect_data_files("resources"),
    excludes=UNUSED_MODULES,
    # Outside the executable, since the LGPL lets users replace them.
    module_collection_mode={"PySide6": "pyc", "shiboken6": "pyc"},
)
if LINUX:
    found.exclude_system_libraries(CARRIED_SYSTEM_LIBRARIES)
files = used(found.binaries + found.datas)

bundled = files + found.pure + found.scripts
sources = [Path(source) for _, source, kind in bundled if kind != "SYMLINK" and source != "-"]
notices.gather(sources, LICENCES)
files += [(f"resources/licences/{path.name}", str(path), "DATA") for path in LICENCES.iterdir()]

modules = PYZ(found.pure)
*start_up_hooks, launcher, probe = found.scripts


def executable(name, script, **options):
    return EXE(modules, [*start_up_hooks, script], name=name, exclude_binaries=True, **options)


executable("probe", probe)  # tried by freeze.py, and never shipped

if sys.platform == "win32":
    # Windows gives a program a console always or never, so there is one of each.
    looks = {"icon": branding.icon(), "version": branding.windows_version()}
    programs = [
        executable(NAME, launcher, console=False, **looks),
        executable(COMMAND.stem, launcher, **looks),
    ]
else:
    programs = [executable(COMMAND.name, launcher, console=LINUX)]

folder = COLLECT(*programs, files, name=NAME, strip=LINUX, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=branding.icon(),
        bundle_identifier="app.dreadsheet.Dreadsheet",
        version=__version__,
        info_plist={
            "LSApplicationCategoryType": "public.app-category.role-playing-games",
            "LSMinimumSystemVersion": f"{OLDEST_MACOS[0]}.0",
            # The icon takes any drop, but the app claims no kind of file as its own.
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Campaigns, pictures and files to import",
                    "CFBundleTypeRole": "Viewer",
                    "LSHandlerRank": "Alternate",
                    "LSItemContentTypes": ["public.data", "public.folder"],
                }
            ],
        },
    )
