from typing import NamedTuple

import pytest

from tracker.cli.main import main


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Runs a command line in this process, from an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*argv, window=lambda _: pytest.fail("a window was opened")):
        return Result(main([str(word) for word in argv], window), *capsys.readouterr())

    return run


@pytest.fixture
def path(run, tmp_path):
    assert run("new", "salt.json", "--game", "apocrypha").status == 0
    return tmp_path / "salt.json"
