import threading
from random import Random

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QColorSpace, QImage

from tests.support.contrast import contrast
from tests.support.pictures import BLUE, GREEN, RED, colours_in, encoded, on_its_side
from tracker.model.picture import Portrait
from ui.paint import picture_cache as module
from ui.paint import picture_decoding
from ui.paint.picture_cache import PictureCache
from ui.paint.picture_strips import shrunk
from ui.paint.pictures import MONOGRAM_GROUNDS, MONOGRAM_INK, monogram

FILE = "0123456789abcdef.png"


@pytest.fixture
def cache(tmp_path):
    cache = PictureCache(most_bytes=1_000_000)
    cache.use_folder(tmp_path)
    yield cache
    cache.wait()


def fetched(cache, ask):
    ask()
    cache.wait()
    return ask()


def test_it_is_decoded_on_another_thread_and_only_as_large_as_needed(
    cache, tmp_path, qtbot, monkeypatch
):
    threads, decode = [], module.decoded
    monkeypatch.setattr(
        module, "decoded", lambda *given: threads.append(threading.get_ident()) or decode(*given)
    )
    (tmp_path / FILE).write_bytes(encoded(RED, size=(3000, 1500), kind="jpeg"))
    with qtbot.waitSignal(cache.ready):
        assert cache.image(FILE, QSize(128, 128)) is None
    assert cache.image(FILE, QSize(128, 128)).size() == QSize(128, 64)
    assert cache.image(FILE, QSize(126, 120)).size() == QSize(128, 64)
    cache.wait()
    assert len(threads) == 1
    assert threading.get_ident() not in threads


def test_a_large_png_is_read_once_for_all_its_small_sizes(cache, tmp_path, monkeypatch):
    monkeypatch.setattr(picture_decoding, "_WORKING_COPY_PIXELS", 300 * 100)
    (tmp_path / FILE).write_bytes(encoded(RED, GREEN, BLUE, size=(1200, 400)))
    assert fetched(cache, lambda: cache.image(FILE, QSize(128, 128))).size() == QSize(128, 43)
    (tmp_path / FILE).write_bytes(encoded(RED, size=(1200, 400)))
    face = fetched(cache, lambda: cache.portrait(Portrait(file=FILE), 64))
    assert (face.size(), face.pixelColor(32, 32)) == (QSize(64, 64), QColor(*GREEN))
    assert colours_in(fetched(cache, lambda: cache.image(FILE, QSize(512, 512)))) == {RED}


def test_a_huge_map_fits_at_the_sizes_of_both_screens(cache, tmp_path, monkeypatch):
    """With the cache and the largest decoding shrunk alike."""
    most = picture_decoding.MOST_PIXELS * 1_000_000 // module.MOST_BYTES
    monkeypatch.setattr(picture_decoding, "MOST_PIXELS", most)
    (tmp_path / FILE).write_bytes(encoded(RED, size=(600, 600)))
    fetched(cache, lambda: [cache.image(FILE, QSize(side, side)) for side in (512, 1024)])
    assert cache.bytes_held == pytest.approx(2 * 4 * most, rel=0.01)


def test_another_size_stands_in_while_it_waits(cache, tmp_path):
    (tmp_path / FILE).write_bytes(encoded(RED, size=(600, 600)))
    fetched(cache, lambda: cache.image(FILE, QSize(32, 32)))
    assert cache.image(FILE, QSize(256, 256)).width() == 32
    assert cache.portrait(Portrait(file=FILE), 32) is None  # the whole is never shown for a part


def test_a_photograph_is_upright_whole_and_in_part(cache, tmp_path):
    (tmp_path / FILE).write_bytes(on_its_side())
    whole = fetched(cache, lambda: cache.image(FILE, QSize(32, 32)))
    assert (whole.height(), whole.pixelColor(3, 3).red() > 200) == (32, True)
    foot = fetched(cache, lambda: cache.portrait(Portrait(file=FILE, down=1), 16))
    assert foot.size() == QSize(16, 16)
    assert all(blue > 200 > red for red, _, blue in colours_in(foot))


def test_pixel_art_is_enlarged_without_blur(cache, tmp_path):
    (tmp_path / FILE).write_bytes(encoded(RED, GREEN, BLUE, size=(30, 30)))
    image = fetched(cache, lambda: cache.portrait(Portrait(file=FILE), 200))
    assert image.width() >= 200
    assert colours_in(image, step=1) == {RED, GREEN, BLUE}


def test_it_holds_no_more_than_its_bound_and_drops_the_least_used(cache, tmp_path):
    files, size = [f"{n:016x}.png" for n in range(6)], QSize(256, 256)
    for file in files:
        (tmp_path / file).write_bytes(encoded(RED, size=(300, 300)))
        fetched(cache, lambda file=file: cache.image(file, size))
        assert cache.image(files[0], size) is not None
        assert cache.bytes_held <= 1_000_000
    assert cache.image(files[1], size) is None


def test_a_run_of_large_pictures_pushes_out_only_its_own_kind(cache, tmp_path, monkeypatch):
    monkeypatch.setattr(module, "_LARGE_BYTES", 4 * 32 * 32)
    (tmp_path / FILE).write_bytes(encoded(RED, size=(300, 300)))
    fetched(cache, lambda: cache.portrait(Portrait(file=FILE), 32))
    for file in (f"{n:016x}.png" for n in range(3 * module.MOST_LARGE)):
        (tmp_path / file).write_bytes(encoded(RED, size=(300, 300)))
        assert fetched(cache, lambda file=file: cache.image(file, QSize(64, 64)))
    assert cache.bytes_held == 4 * (32 * 32 + module.MOST_LARGE * 64 * 64)


def test_a_phones_wide_colours_are_converted_from_top_to_bottom(cache, tmp_path):
    wide = QImage(1024, 200, QImage.Format.Format_RGB32)
    wide.fill(QColor(200, 100, 50))
    wide.setColorSpace(QColorSpace(QColorSpace.NamedColorSpace.DisplayP3))
    wide.save(str(tmp_path / FILE))
    plain = wide.convertedToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    seen = colours_in(fetched(cache, lambda: cache.image(FILE, QSize(1024, 1024))))
    assert seen == colours_in(plain) != colours_in(wide)


def test_shrinking_in_strips_leaves_no_seam():
    noise = QImage(Random(0).randbytes(900 * 700), 900, 700, QImage.Format.Format_Grayscale8)
    noise = noise.convertToFormat(QImage.Format.Format_RGB32)
    at_once = noise.scaled(400, 311, mode=Qt.TransformationMode.SmoothTransformation)
    in_strips = shrunk(noise, at_once.size())
    pairs = zip(bytes(at_once.constBits()), bytes(in_strips.constBits()), strict=True)
    assert max(abs(one - other) for one, other in pairs) <= 3


@pytest.mark.parametrize(("content", "fault"), [(None, "missing"), (b"torn", "damaged")])
def test_a_fault_is_told_once_and_can_be_mended(cache, tmp_path, content, fault):
    if content:
        (tmp_path / FILE).write_bytes(content)
    told = []
    cache.failed.connect(told.append)
    for side in 10, 40:
        assert fetched(cache, lambda side=side: cache.image(FILE, QSize(side, side))) is None
    assert (told, cache.fault(FILE)) == ([FILE], f"its file is {fault}")
    (tmp_path / FILE).write_bytes(encoded(RED))
    cache.retry()
    assert fetched(cache, lambda: cache.image(FILE, QSize(10, 10))) is not None


@pytest.mark.parametrize(
    ("name", "letter"),
    [("The Brine Warden", "B"), ("émile", "É"), ("The", "T"), ("“Lucky” Jo", "L"), ("???", "?")],
)
def test_a_monogram_is_the_first_letter_that_tells(name, letter):
    assert monogram(name) == letter


@pytest.mark.parametrize("ground", MONOGRAM_GROUNDS)
def test_a_monogram_has_aa_contrast(ground):
    assert contrast(QColor(MONOGRAM_INK), QColor(ground)) >= 4.5
