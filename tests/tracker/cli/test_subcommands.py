import json

import pytest

from tracker import __version__
from tracker.api.sample_art import illustrated
from tracker.cli.window import WindowRequest
from tracker.errors import UserError
from tracker.games import GAMES, load_game
from tracker.storage import catalog
from tracker.storage.backups import newest_good
from tracker.storage.campaign_file import CampaignFile
from tracker.storage.loading import load

WARDEN = """
## Brine Warden
**Tier:** Major
**Difficulty:** 14
**Stress Threshold:** 8

**Keywords:**
- Plate (+2)
"""
MAREN = """
# Maren
**Level:** 1
**Hope:** 3

## Keywords
- Shield (+2)
"""


@pytest.fixture
def blocks(tmp_path):
    folder = tmp_path / "blocks"
    folder.mkdir()
    (folder / "warden.md").write_text(WARDEN)
    (folder / "maren.md").write_text(MAREN)
    return folder


def now(path):
    return load(path).timeline.now


@pytest.mark.parametrize(
    "argv",
    [
        "new x",
        "new x --game chess",
        "do",
        "roll",
        "roll d6 --seed x",
        "read --game apocrypha",
        "--loud",
        "shwo salt",
    ],
)
def test_wrong_usage_exits_2(run, argv):
    status, out, err = run(*argv.split())
    assert (status, out) == (2, "")
    assert err.startswith("usage: dreadsheet")


def test_version_and_help(run):
    assert run("--version") == (0, f"Dreadsheet {__version__}\n", "")
    assert "self-check" in run("--help").out


def test_new_is_empty_and_never_overwrites(run, path):
    assert (now(path).name, now(path).party, now(path).library) == ("salt", (), ())
    assert run("new", "Iron Coast", "--game", "apocrypha").status == 0
    for taken in path, "iron coast":
        status, _, err = run("new", taken, "--game", "apocrypha", "--sample")
        assert (status, "never overwritten" in err) == (1, True)
    assert now(path).party == ()


@pytest.mark.parametrize("key", GAMES)
def test_a_sample_keeps_its_own_name_only_at_a_path(run, key, tmp_path):
    run("new", "deep/down/x.json", "--game", key, "--sample")
    run("new", "Mine", "--game", key, "--sample")
    sample, _ = illustrated(load_game(key).sample())
    assert now(tmp_path / "deep/down/x.json") == sample
    assert now(catalog.locate("Mine")) == sample.but(name="Mine")


@pytest.mark.parametrize(("name", "cause"), [(" ", "cannot be empty"), ("x" * 201, "at most 200")])
def test_new_refuses_an_impossible_name(run, name, cause):
    status, _, err = run("new", name, "--game", "apocrypha")
    assert (status, cause in err, catalog.listings()) == (1, True, [])


def test_do_stops_at_the_first_refusal_and_keeps_what_came_before(run, path):
    status, out, err = run("do", path, "fear 3", "fear 40", "fear 5")
    assert (status, "Fear 0 → 3" in out, now(path).fear) == (1, True, 3)
    assert err.startswith('Line 2, "fear 40": ')
    assert run("do", path, "undo").status == 0
    assert now(path).fear == 0


def test_do_prints_no_receipt_for_what_is_not_on_disk(run, path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    status, out, err = run("do", path, "fear 3")
    assert (status, out, "No space" in err, now(path).fear) == (1, "", True, 0)


def test_a_seed_repeats_the_dice_wherever_it_stands(run, path):
    first = run("do", path, "--seed", 7, "roll 9d100", "roll 9d100").out
    assert first == run("do", path, "roll 9d100", "roll 9d100", "--seed", 7).out
    assert first.splitlines()[1] != first.splitlines()[3]


def test_a_reroll_amends_the_roll_of_an_earlier_call(run, path, blocks):
    run("import", path, blocks)
    run("do", path, "add warden", "maren shield vs warden 3 2")
    entries = len(load(path).timeline.log)
    assert "11 + 2 + 2 = 15" in run("do", path, "reroll hope 11").out
    assert len(load(path).timeline.log) == entries


def test_an_open_campaign_can_be_shown_but_not_changed(run, path):
    run("do", path, "note the door is ajar")
    with CampaignFile.open(path):
        assert "the door is ajar" in run("show", path).out
        status, _, err = run("do", path, "fear 3")
    assert (status, "open in another window" in err) == (1, True)


def test_a_clash_keeps_ours_and_warns_unless_told_to_replace(run, path, blocks):
    assert run("import", path, blocks).status == 0
    (blocks / "warden.md").write_text(WARDEN.replace("14", "15"))
    status, _, err = run("import", path, blocks)
    assert (status, now(path).library[0].difficulty) == (0, 14)
    assert "Brine Warden differs" in err
    assert "differs" not in run("import", path, blocks, "--replace").err
    assert [each.difficulty for each in now(path).library] == [15]


def test_read_prints_json_and_warns_of_a_bad_block(run, blocks):
    (blocks / "warden.md").write_text(WARDEN + WARDEN.replace("Warden", "Eel").replace("14", "?"))
    status, out, err = run("read", blocks, "--game", "apocrypha")
    assert {"Maren", "Brine Warden"} <= {each["name"] for each in json.loads(out)}
    assert (status, "warden.md, line" in err) == (0, True)


def test_an_import_that_finds_nothing_exits_1(run, path, tmp_path):
    (tmp_path / "list.md").write_text("eggs, milk")
    status, out, err = run("import", path, "list.md")
    assert (status, out, "list.md" in err) == (1, "", True)


@pytest.mark.parametrize("dice", [["-1d4+3"], ["-d4", "+", "3"], ["3", "-1d4"], ["--", "-1d4+3"]])
def test_roll_takes_a_leading_minus_for_dice(run, dice):
    answer = json.loads(run("roll", "--seed", -1, *dice).out)
    assert answer["total"] == 3 - answer["groups"][0]["rolls"][0]


def test_roll_answers_a_request_and_refuses_nonsense(run):
    request = {"groups": [{"n": 2, "d": 12, "label": "龍"}], "threshold": 2}
    answer = json.loads(run("roll", json.dumps(request)).out)
    assert (answer["groups"][0]["label"], answer["met"]) == ("龍", True)
    assert run("roll", "101d6") == (1, "", "A group has 1 to 100 dice, not 101.\n")


def test_the_window_is_asked_for_and_its_status_passed_on(run, path, tmp_path):
    asked = []
    for argv in [], [path.name], ["self-check"], ["self-check", "--screenshots", tmp_path, path]:
        assert run(*argv, window=lambda request: asked.append(request) or 7).status == 7
    assert asked == [
        WindowRequest(None),
        WindowRequest(path),
        WindowRequest(None, self_check=True),
        WindowRequest(path, self_check=True, screenshots=tmp_path),
    ]


@pytest.mark.parametrize("argv", ["gone", "gone.json", "show gone", "do gone.json undo"])
def test_a_missing_campaign_is_named_and_not_made(run, argv, tmp_path):
    status, _, err = run(*argv.split())
    assert (status, "gone" in err, list(tmp_path.iterdir())) == (1, True, [])


def test_a_damaged_campaign_is_left_alone_and_its_backup_named(run, path):
    run("do", path, "fear 3")
    path.write_bytes(b"{")
    status, _, err = run("do", path, "fear 4")
    assert (status, path.read_bytes(), now(newest_good(path).path).fear) == (1, b"{", 3)
    assert str(newest_good(path).path) in err


def test_a_refusal_is_printed_and_a_bug_is_logged(run, dreadsheet_home):
    def no_display(_):
        raise UserError("There is no display.")

    assert run(window=no_display) == (1, "", "There is no display.\n")
    status, _, err = run(window=lambda _: 1 / 0)
    log = dreadsheet_home / "errors.log"
    assert (status, str(log) in err, "Traceback" in err) == (1, True, False)
    assert "Traceback" in log.read_text()
