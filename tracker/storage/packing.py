"""A whole campaign as one zip: its file at the top, and its folder beside it."""

import re
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from tracker import limits
from tracker.storage.atomic_writing import UNFINISHED, atomically, attempting
from tracker.storage.creating import new_campaign
from tracker.storage.errors import CampaignDamaged, Fault, StorageError
from tracker.storage.loading import decode, read
from tracker.storage.paths import SUFFIX, folder_of, names_a_device, real, slug, vacant_path
from tracker.storage.pictures import unused_pictures
from tracker.words import shortened

MOST_FILES = 20_000
MOST_BYTES = 2_000 * limits.MEGABYTE

# On one system or another, these lead out of a folder or cannot be written.
_UNSAFE_PART = re.compile(r'[\\:*?"<>|\x00-\x1f]|[. ]$|^$')


def pack(path: Path, archive: Path) -> None:
    """Packs what was last saved. It takes no lock, so the campaign may be open."""
    archive, content, folder = real(archive), read(path), folder_of(path)
    if archive.suffix.lower() != ".zip":  # so that it can never replace a campaign
        raise StorageError(f"A packed campaign's name ends in .zip, and {archive.name} does not.")
    stem = slug(decode(content, path).timeline.now.name)
    with _refusing(f"pack {path} into {archive}"):
        unused = unused_pictures(path, content)
        files = {
            f"{stem}.files/{file.relative_to(folder).as_posix()}": file
            for file in sorted(folder.rglob("*"))
            if file.is_file() and not (file.match(UNFINISHED) or file == archive or file in unused)
        }
        sizes = {name: file.stat().st_size for name, file in files.items()}
        _require_fit({stem + SUFFIX: len(content)} | sizes)
        with (
            atomically(archive) as output,
            ZipFile(output, "w", ZIP_DEFLATED, strict_timestamps=False) as packed,
        ):
            packed.writestr(stem + SUFFIX, content)
            for name, file in files.items():
                packed.write(file, name, ZIP_STORED if _is_picture(name) else None)


def unpack(archive: Path) -> Path:
    """Adds a packed campaign to the catalog as a new one, and returns its path."""
    with _refusing(f"unpack {archive}"), ZipFile(archive) as packed:
        top, others = _members(packed)
        stored = decode(packed.read(top), archive / top.filename)
        path = vacant_path(stored.timeline.now.name)
        with new_campaign(path, stored.snapshot()) as folder:
            for member in others:
                target = folder.joinpath(*member.filename.split("/")[1:])
                target.parent.mkdir(parents=True, exist_ok=True)
                with packed.open(member) as source, target.open("xb") as output:
                    shutil.copyfileobj(source, output)
    return path


@contextmanager
def _refusing(action: str) -> Iterator[None]:
    try:
        with attempting(action):
            yield
    except Fault as fault:
        raise StorageError(f"Could not {action}: {fault}.") from None
    except CampaignDamaged as error:
        raise StorageError(f"Could not {action}: in {error.path.name}, {error.cause}.") from None
    except (BadZipFile, EOFError, NotImplementedError, ValueError, zlib.error) as error:
        raise StorageError(f"Could not {action}: it is not a sound zip file ({error}).") from None


def _members(packed: ZipFile) -> tuple[ZipInfo, list[ZipInfo]]:
    """The campaign file, and what belongs in its folder."""
    members = [
        member
        for member in packed.infolist()
        if not member.filename.endswith("/") and not member.filename.startswith("__MACOSX/")
    ]
    sizes = {member.filename: member.file_size for member in members}
    if len(sizes) < len(members):
        raise Fault("it holds two files of one name")
    _require_fit(sizes)
    tops = [each for each in members if "/" not in each.filename and each.filename.endswith(SUFFIX)]
    if len(tops) != 1:
        raise Fault(f"it should hold one campaign file at its top, and holds {len(tops)}")
    folder = tops[0].filename.removesuffix(SUFFIX) + ".files/"
    for member in members:
        name = shortened(member.filename)
        if member is not tops[0] and not member.filename.startswith(folder):
            raise Fault(f"{name} lies outside the campaign's folder")
        # Only these two methods are held to the stated size while they expand.
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) or member.flag_bits & 1:
            raise Fault(f"{name} is encrypted, or compressed in an unusual way")
    return tops[0], [member for member in members if member is not tops[0]]


def _require_fit(sizes: dict[str, int]) -> None:
    """Packing checks this too, so that it makes nothing which unpacking would refuse."""
    if len(sizes) > MOST_FILES:
        raise Fault(f"a pack holds at most {MOST_FILES:,} files, and this has {len(sizes):,}")
    for name, size in sizes.items():
        if any(_UNSAFE_PART.search(part) or names_a_device(part) for part in name.split("/")):
            raise Fault(f"{shortened(name)} is not a safe name for a file")
        if _is_picture(name):
            _require_at_most(limits.PICTURE_BYTES, "picture", shortened(name), size)
        _require_at_most(limits.CAMPAIGN_BYTES, "campaign file", shortened(name), size)
    _require_at_most(MOST_BYTES, "pack", "this", sum(sizes.values()))


def _is_picture(name: str) -> bool:
    """These are compressed already, so packing only copies them."""
    return PurePosixPath(name).parts[1:2] == ("pictures",)


def _require_at_most(most: int, kind: str, name: str, size: int) -> None:
    if size > most:
        megabytes = most // limits.MEGABYTE
        raise Fault(f"a {kind} has at most {megabytes:,} MB, and {name} has {size:,} bytes")
