"""A file that cannot be trusted is refused by place and cause, and left as it is."""

import json
import os
import re
from contextlib import suppress
from random import Random

import pytest

from tracker import limits
from tracker.storage import backups, migrations
from tracker.storage.campaign_file import CampaignFile
from tracker.storage.errors import CampaignDamaged, CampaignMissing, NewerFormat, StorageError
from tracker.storage.loading import decode, load


def refusal(path, kind=CampaignDamaged):
    before = path.read_bytes()
    with pytest.raises(kind, match=re.escape(str(path))) as caught:
        CampaignFile.open(path)
    assert path.read_bytes() == before
    assert backups.backups_of(path) == []
    return str(caught.value)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "it is empty"),
        (b"\0" * 4096, "broken at line 1"),
        (b'{"format": 1,\n "game": "apoc', "broken at line 2, column 10"),
        (b"\x89PNG\r\n\x1a\n", "not UTF-8 text at byte 0"),
        (b"[1, 2]", "may not be a campaign"),
        (b'{"format": true}', "may not be a campaign"),
        (b'{"format": 0, "game": "sentius"}', "never was a format 0"),
        (b'{"format": 1, "game": "chess"}', 'no "chess"'),
        (b'{"format": ' + b"9" * 5000 + b"}", "thousands of digits"),
        (b'{"a": [{"b": 1, "b": 2}]}', "opened: a[0].b: it is given twice"),
        (b'{"a": {"b": 1, "b": 2}, "a": 3}', "opened: a: it is given twice"),
        (b"[" * 51 + b"]" * 51, "may not be a campaign"),
        (b'{"a":' * 100_000, "nested too deep"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_a_campaign(path, content, cause):
    path.write_bytes(content)
    assert cause in refusal(path)


def undo_step(fields):
    return lambda tree: tree["evening"]["undo"][0].update(fields=fields)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda t: t["campaign"].update(fear=40), "campaign.fear: 40 is above"),
        (lambda t: t["campaign"]["party"][0].pop("id"), "an id is missing"),
        (lambda t: t["campaign"]["party"][0].update(id=2), "the id 2 is used twice"),
        (lambda t: t["campaign"].update(feer=1), "campaign.feer"),
        (lambda t: t["evening"]["log"].clear(), "evening.undo[0]: the log has no entry"),
        (lambda t: t["campaign"]["party"].clear(), "campaign.party should be a list of 1"),
        (undo_step({"fear": {"value": 40}}), "undo[0]: the step does not fit the campaign (fear"),
        (undo_step({"but": {"value": 1}}), "campaign has no field but"),
        (undo_step({"fear": {"fields": {"x": {"value": 1}}}}), "campaign.fear has no field x"),
        (undo_step({"party": {"of": 1, "items": [{"keep": [1, 2]}]}}), "has only 1"),
        (undo_step({"party": {"of": 1, "items": [{"keep": [0, 1]}] * 9}}), "has only 1"),
    ],
)
def test_a_campaign_that_contradicts_itself(path, session, edit, change, cause):
    session(path, "hope maren 2")
    for backup in backups.backups_of(path):
        backup.path.unlink()
    edit(path, change)
    assert cause in refusal(path)


def test_a_newer_format_is_refused_untouched(path, edit):
    edit(path, lambda tree: tree.update(format=999, campaign="of another shape"))
    assert "newer Dreadsheet (format 999" in refusal(path, NewerFormat)


def test_a_refused_file_is_not_left_locked(path):
    good = path.read_bytes()
    path.write_bytes(b"")
    with pytest.raises(CampaignDamaged) as caught:
        CampaignFile.open(path)
    assert caught.value.path == path
    path.write_bytes(good)
    CampaignFile.open(path).close()


def test_a_file_beyond_the_size_limit_is_refused_unread(path, monkeypatch):
    os.truncate(path, limits.CAMPAIGN_BYTES + 1)
    monkeypatch.setattr(type(path), "read_bytes", lambda _: pytest.fail("it was read"))
    with pytest.raises(CampaignDamaged, match="at most 200 MB, and this has 200,000,001 bytes"):
        load(path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_saved_by_an_editor_still_opens(path, session, encoding):
    session(path, "note 龍 🐉")
    log = load(path).timeline.log
    path.write_bytes(path.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert load(path).timeline.log == log


def test_loading_writes_nothing_and_ignores_the_lock(file, campaign, tmp_path, files_under):
    before = files_under(tmp_path)
    assert load(file.path).timeline.now == campaign
    assert files_under(tmp_path) == before


def test_opening_a_missing_file_creates_nothing(tmp_path):
    with pytest.raises(CampaignMissing):
        CampaignFile.open(tmp_path / "typo" / "gone.json")
    assert list(tmp_path.iterdir()) == []


def test_mutated_files_open_or_are_refused_in_plain_words(path, session):
    session(path, "add 2 warden", "maren shield vs warden 1 3 2", "reroll hope 11", "end", "undo")
    random, original, refused = Random(0), path.read_bytes(), 0
    junk = [None, True, -1, 10**30, 0.5, "", "x", [], [[]], {}, {"value": {}}, {"fields": {}}]
    for _ in range(600):
        node = tree = json.loads(original)
        while True:
            key = random.choice(list(node) if isinstance(node, dict) else range(len(node)))
            if not (node[key] and isinstance(node[key], dict | list)) or random.random() < 0.1:
                break
            node = node[key]
        node[key] = random.choice(junk)
        refused += 1
        with suppress(StorageError):
            decode(json.dumps(tree).encode(), path).snapshot().encoded()
            refused -= 1
    assert 300 < refused < 600


@pytest.fixture
def older_file(path, edit, monkeypatch):
    """Two formats back, when Fear was called dread and then terror."""

    def renaming(old, new):
        def step(tree, game):
            tree["campaign"][new] = tree["campaign"].pop(old)
            return tree

        return migrations.Migration(step, closed_evening=None)

    monkeypatch.setitem(migrations.MIGRATIONS, -1, renaming("dread", "terror"))
    monkeypatch.setitem(migrations.MIGRATIONS, 0, renaming("terror", "fear"))
    edit(path, lambda tree: tree.update(format=-1, campaign={"name": "Old", "dread": 7}))
    return path


def test_an_older_format_is_migrated_and_backed_up_before_it_is_replaced(older_file, session):
    original = older_file.read_bytes()
    assert load(older_file).timeline.now.fear == 7
    session(older_file, "note hello")
    assert json.loads(older_file.read_bytes())["format"] == migrations.FORMAT
    [backup] = [b for b in backups.backups_of(older_file) if b.reason == "before migration"]
    assert backup.path.read_bytes() == original


def test_an_older_file_is_not_replaced_until_its_backup_succeeds(older_file, session):
    original = older_file.read_bytes()
    older_file.with_suffix(".files").write_text("a file where the folder should be")
    with pytest.raises(StorageError, match="Could not save"):
        session(older_file, "note hello")
    assert older_file.read_bytes() == original


def test_an_older_file_of_the_wrong_shape_is_damaged(older_file, edit):
    edit(older_file, lambda tree: tree["campaign"].pop("dread"))
    assert "lacks the shape of format -1 ('dread')" in refusal(older_file)
