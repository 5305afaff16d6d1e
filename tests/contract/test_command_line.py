"""Every game answers to the same subcommands."""

import json
from pathlib import Path

import pytest

from tracker.api.sample_art import illustrated
from tracker.cli.main import main
from tracker.model.creature import StatBlock
from tracker.storage.loading import load


@pytest.fixture
def run(game, game_name, capsys, tmp_path, monkeypatch):
    """Gives what a command printed. The game's sample lies in `c.json`."""

    def run(*argv):
        status = main(list(argv), lambda _: pytest.fail("a window was opened"))
        out, err = capsys.readouterr()
        assert (status, err) == (0, "")
        return out

    monkeypatch.chdir(tmp_path)
    run("new", "c.json", "--game", game_name, "--sample")
    return run


def now(path="c.json"):
    return load(Path(path)).timeline.now


def test_a_line_is_done_logged_and_undone(run, sample, own_line):
    sample, _ = illustrated(sample)
    headline = run("do", "c.json", own_line).splitlines()[0]
    assert now() != sample
    assert f"1. {headline}" in run("show", "c.json")
    run("do", "c.json", "undo")
    assert now() == sample


def test_only_the_gm_is_shown_the_hidden_and_the_notes(run, sample):
    run("do", "c.json", "hide all", "note Zyzzyva")
    ours, theirs = run("show", "c.json"), run("show", "c.json", "--players")
    for secret in "Zyzzyva", *(each.block.name for each in sample.combatants):
        assert (secret in ours, secret in theirs) == (True, False), secret
    assert all(each.name in theirs for each in sample.party)


def test_an_export_brings_the_party_and_the_library_to_a_new_campaign(run, game, game_name, sample):
    run("export", "c.json", "out")
    run("new", "next.json", "--game", game_name)
    run("import", "next.json", "out")
    for part in "party", "library":
        texts = (sorted(map(game.text_of, getattr(c, part))) for c in (sample, now("next.json")))
        assert next(texts) == next(texts)


def test_each_creature_is_read_back_from_its_own_text(run, game, game_name, sample):
    file = Path(f"one{game.suffixes[0]}")
    for creature in *sample.party, *sample.library:
        file.write_text(game.text_of(creature), encoding="utf-8")
        [read] = json.loads(run("read", file.name, "--game", game_name))
        kind = "adversary" if isinstance(creature, StatBlock) else "character"
        assert (read["kind"], read["name"]) == (kind, creature.name)
        assert read == game.describe(creature)
