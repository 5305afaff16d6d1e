import re
import shutil
from importlib import metadata
from pathlib import Path

import markdown_it
import msgspec
import pydantic_core
import PySide6
import pytest

import notices
import tracker


def notices_for(*files):
    return notices.notices_for(map(Path, files))


def test_a_package_is_named_once_with_every_licence_that_it_holds():
    (notice,) = notices_for(markdown_it.__file__, markdown_it.main.__file__)
    assert notice.title == f"markdown-it-py {markdown_it.__version__}"
    assert "ExecutableBookProject" in notice.text
    assert "Vitaly Puzrin" in notice.text


def test_a_compiled_package_brings_its_licence():
    (notice,) = notices_for(msgspec._core.__file__)
    assert notice.title == f"msgspec {msgspec.__version__}"
    assert "Redistribution and use in source and binary forms" in notice.text


def test_the_rust_crates_inside_a_package_are_credited_but_not_its_build_tools():
    (notice,) = notices_for(pydantic_core.__file__)
    assert re.search(r"^- jiter [\d.]+ \(MIT\), by Samuel Colvin$", notice.text, re.MULTILINE)
    assert "pyo3-build-config" not in notice.text


def test_python_is_named_and_we_are_not():
    (notice,) = notices_for(shutil.__file__, tracker.__file__)
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in notice.text


@pytest.mark.skipif(not shutil.which("dpkg-query"), reason="only Debian's packages are traced")
def test_a_system_library_is_traced_to_its_package():
    (notice,) = notices_for(next(Path("/usr/lib").glob("*-linux-gnu/libxkbcommon.so.0")))
    assert notice.title.startswith("libxkbcommon0 ")
    assert "Permission is hereby granted" in notice.text


def test_a_file_of_unknown_origin_stops_the_build(tmp_path):
    with pytest.raises(SystemExit, match=r"stray\.so would be bundled"):
        notices_for(tmp_path / "stray.so")


def test_a_package_with_no_licence_stops_the_build(tmp_path, monkeypatch):
    folder = tmp_path / "bare-1.dist-info"
    folder.mkdir()
    (folder / "METADATA").write_text("Name: bare\nVersion: 1\n")
    (folder / "RECORD").write_text("bare-1.dist-info/METADATA,,\n")
    module = tmp_path.resolve() / "bare.py"
    monkeypatch.setattr(
        notices, "_installed_files", lambda: {module: metadata.Distribution.at(folder)}
    )
    with pytest.raises(SystemExit, match=r"bare 1 .* no licence text"):
        notices_for(module)


def test_the_notice_of_qt_points_to_a_file_that_is_gathered_with_it(tmp_path):
    folder = tmp_path / "licences"
    notices.gather([Path(PySide6.__file__)], folder)
    assert "see Qt.txt" in (folder / notices.NOTICES).read_text(encoding="utf-8")
    assert "LGPL-3.0.txt" in (folder / "Qt.txt").read_text(encoding="utf-8")
    assert (folder / "LGPL-3.0.txt").is_file()
