"""The command line as another program meets it: a real process with real pipes."""

import os
import sys
from pathlib import Path
from subprocess import PIPE, Popen

import pytest

import tracker
from tracker.storage.loading import load

PROGRAM = "import sys; from tracker.cli.main import main; status = main(sys.argv[1:], print)"
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def start(*argv, afterwards="sys.exit(status)"):
    return Popen(
        [sys.executable, "-c", f"{PROGRAM}; {afterwards}", *map(str, argv)],
        cwd=Path(tracker.__file__).parents[1],
        env=os.environ | ASCII_LOCALE,
        stdin=PIPE,
        stdout=PIPE,
        stderr=PIPE,
    )


def test_each_line_is_answered_once_it_is_on_disk_and_before_the_next_is_read(path):
    with start("do", path) as process:
        process.stdin.write("\ufeffnote 龍\r\n\r\n".encode())
        process.stdin.flush()
        assert process.stdout.readline().strip() == b"Note"
        assert load(path).timeline.log[0].receipt.narration == "龍"
        _, err = process.communicate(b"fear 3\nnote \xff\n")
    assert (process.returncode, load(path).timeline.now.fear) == (1, 3)
    assert err.startswith(b"Line 4")
    assert b"not UTF-8" in err


def test_lines_before_a_refusal_are_saved_and_answered_and_those_after_it_are_not_done(path):
    out, err = start("do", path).communicate(b"fear 3\r\rfear 4\nfear 99\nfear 5")
    assert (out.count(b"Set Fear"), load(path).timeline.now.fear) == (2, 4)
    assert err.startswith(b'Line 4, "fear 99"')


def test_a_line_may_arrive_in_pieces_and_the_last_needs_no_ending(path):
    with start("do", path) as process:
        process.stdin.write("fear 3\nnote 龍".encode()[:-1])
        process.stdin.flush()
        assert process.stdout.readline().strip() == b"Set Fear"
        process.communicate("龍".encode()[-1:])
    assert load(path).timeline.log[-1].receipt.narration == "龍"


def test_arguments_and_receipts_are_utf8_in_any_locale(path):
    out, _ = start("do", path, "note 龍", "fear 3").communicate()
    assert "龍" in out.decode()
    assert "0 → 3" in out.decode()


def test_an_endless_line_is_refused(path):
    _, err = start("do", path).communicate(b"x" * 300_000)
    assert b"at most 200,000 characters" in err


def test_a_closed_pipe_ends_the_run_quietly(path):
    with start("do", path) as process:
        process.stdout.close()
        process.stdin.write(b"fear 3\nfear 4\n")
        process.stdin.close()
        assert process.stderr.read() == b""
    assert (process.returncode, load(path).timeline.now.fear) == (1, 4)


@pytest.mark.parametrize(
    ("argv", "unneeded"),
    [("roll d6", "tracker.games"), ("show {}", "filelock"), ("do {} undo", "markdown_it")],
)
def test_a_subcommand_loads_only_what_it_needs(path, argv, unneeded):
    words = [word.format(path) for word in argv.split()]
    loaded = start(*words, afterwards="print(*sys.modules)").communicate()[0].decode().split()
    assert "tracker.cli.main" in loaded
    assert not {unneeded, "PySide6", "icepool"}.intersection(loaded)
