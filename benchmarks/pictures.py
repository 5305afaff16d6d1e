"""The window's longest stall over a huge photograph, and what showing many pictures costs."""

import subprocess
import sys
from collections.abc import Iterator
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from PIL import Image
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtGui import QColorSpace

from benchmarks.campaigns import USUAL
from benchmarks.measuring import Row
from benchmarks.reference import reference_table
from benchmarks.window import open_window, rest, turn_the_tv_on
from tracker.commands.pictures import AddPictures, ShowPicture
from tracker.formats.picture_file import picture_from
from tracker.storage.pictures import keep_picture
from ui.paint.picture_cache import picture_cache

_PHOTOGRAPH, _HANDOUT = (8160, 6144), (1280, 960)
_FEW, _MANY = 50, 500
_ROUNDS = 3
_ORIENTATION, _ON_ITS_SIDE = 0x0112, 6


def measure() -> Iterator[Row]:
    with TemporaryDirectory() as scratch:
        photograph, handout = Path(scratch, "photograph.jpg"), Path(scratch, "handout.jpg")
        photograph.write_bytes(_as_from_a_phone(_PHOTOGRAPH))
        handout.write_bytes(_as_from_a_phone(_HANDOUT))
        stalls, repaints = [], []
        for _ in range(_ROUNDS):
            stalls.append(_in_a_process("stall", photograph))
            with reference_table() as reference:
                repaints.append(median(reference.repaint() for _ in range(15)))
        few, many = (_in_a_process("memory", handout, count) for count in (_FEW, _MANY))
    ratio = median(stall / repaint for stall, repaint in zip(stalls, repaints, strict=True))
    yield Row("Repaint of the reference table", median(repaints), "ms")
    yield Row("Longest stall adding and showing 50 megapixels", ratio, "times", most=3)
    yield Row(f"Peak memory after showing {_FEW} pictures", few / 1024, "MiB")
    yield Row(f"The same after {_MANY}, against that", many / few, "times", most=1.25)


def _as_from_a_phone(size: tuple[int, int]) -> bytes:
    """Grainy, on its side, and with a colour profile."""
    grain = Image.merge("RGB", [Image.effect_noise((1020, 768), 60) for _ in "RGB"])
    exif, content = Image.Exif(), BytesIO()
    exif[_ORIENTATION] = _ON_ITS_SIDE
    profile = bytes(QColorSpace(QColorSpace.NamedColorSpace.DisplayP3).iccProfile().data())
    grain.resize(size).save(content, "jpeg", quality=90, exif=exif, icc_profile=profile)
    return content.getvalue()


def _in_a_process(*arguments: object) -> float:
    command = [sys.executable, "-m", __name__, *map(str, arguments)]
    root = Path(__file__).parents[1]
    return float(subprocess.run(command, cwd=root, stdout=subprocess.PIPE, check=True).stdout)


def _longest_stall(photograph: Path) -> float:
    """In milliseconds, from the drop until it is in the gallery and on the TV."""
    with open_window(USUAL) as workspace:
        turn_the_tv_on(workspace)
        store, cache = workspace.store, picture_cache()
        held = cache.bytes_held

        def script() -> Iterator[None]:
            workspace.importer.read([photograph])
            while not (picture := store.now.gallery.called(photograph.stem)):
                yield
            yield from _until_painted()
            store.apply_or_raise(ShowPicture(picture.id))
            yield from _until_painted()

        beats = _beats(script())
        assert cache.bytes_held > held + 2**20, "the TV never got it"
        return 1000 * max(later - earlier for earlier, later in pairwise(beats))


def _until_painted() -> Iterator[None]:
    """The windows ask for their pictures in the first turns, and paint them in the last."""
    yield from [None] * 5
    while picture_cache().busy:
        yield
    yield from [None] * 5


def _beats(script: Iterator[None]) -> list[float]:
    """Takes a step each millisecond in the event loop, and notes when each really came."""
    loop, beats = QEventLoop(), [perf_counter()]

    def beat() -> None:
        beats.append(perf_counter())
        try:
            next(script)
        except StopIteration:
            loop.quit()

    timer = QTimer(loop, interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(beat)
    timer.start()
    loop.exec()
    return beats


def _peak_memory(handout: Path, count: int) -> int:
    """In KiB. Every run has all the pictures in its gallery, and shows only so many."""
    with open_window(USUAL) as workspace:
        turn_the_tv_on(workspace)
        store, content = workspace.store, handout.read_bytes()
        # Bytes past its end make each a picture of its own, which is stored and decoded afresh.
        new = (picture_from(content + b"%d" % n, f"Handout {n}", "") for n in range(_MANY))
        store.apply_or_raise(AddPictures(tuple(keep_picture(store.file.path, e) for e in new)))
        for picture in store.now.gallery.pictures[-count:]:
            store.apply_or_raise(ShowPicture(picture.id))
            rest(workspace)
        return int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0])


if __name__ == "__main__":
    what, file, *count = sys.argv[1:]
    print(_longest_stall(Path(file)) if what == "stall" else _peak_memory(Path(file), int(*count)))
