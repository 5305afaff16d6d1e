"""What is saved comes back exactly, history and all."""

import json
import operator
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tracker.dice.rolling import random_source
from tracker.engine.timeline import UndoRedo
from tracker.errors import RuleError
from tracker.games import GAMES, load_game
from tracker.model.receipt import LogEntry, Receipt
from tracker.model.value import Value
from tracker.storage import catalog, undo_history
from tracker.storage.campaign_file import CampaignFile
from tracker.storage.loading import load
from tracker.storage.migrations import FORMAT
from tracker.storage.schema import file_schema
from tracker.storage.value_diff import Fields, changed_fields, with_fields


def everything(timeline):
    def steps(stack):
        return [(s.before, s.after, s.entry, s.amended) for s in stack[-undo_history.STEPS_KEPT :]]

    return timeline.now, timeline.log, steps(timeline.past), steps(timeline.future)


def random_order(game, campaign, random):
    """Follows the quick line's own completions until they make a whole line."""
    line = random.choices(["", "undo", "redo"], weights=[8, 1, 1])[0]
    for _ in range(8):
        with suppress(RuleError):
            return game.grammar.parse(campaign, line)
        offers = [offer.line for offer in game.grammar.complete(campaign, line)]
        line = random.choice(offers or [f"{line}{random.randint(1, 6)} "])
    raise RuleError(line)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("any_game", [*map(load_game, GAMES)], ids=GAMES)
def test_random_play_reloads_equal_and_undoes_to_the_start(any_game, seed):
    random, dice, start = Random(seed), random_source(seed), any_game.sample()
    path = catalog.create(any_game, start)
    for _ in range(6):
        with CampaignFile.open(path) as file:
            for _ in range(20):
                with suppress(RuleError):
                    file.timeline.run(random_order(any_game, file.timeline.now, random), dice)
                file.save()
            assert everything(load(path).timeline) == everything(file.timeline)
    timeline = load(path).timeline
    assert 10 < len(timeline.past) < undo_history.STEPS_KEPT
    while timeline.past:
        timeline.run(UndoRedo.UNDO)
    assert (timeline.now, timeline.log) == (start, [])


def test_an_amended_roll_comes_back_in_the_past_and_in_the_future(path, file, play):
    play(file, "add warden", "maren shield vs warden 3 2")
    for line in "reroll hope 11", "reroll fear 5", "note x", "undo", "undo", "undo", "redo":
        play(file, line)
        file.save()
        assert everything(load(path).timeline) == everything(file.timeline)


def test_a_hundred_steps_are_kept_each_way_and_all_of_the_log(path, file, play):
    play(file, *(f"fear {n % 2 + 1}" for n in range(250)), *["undo"] * 120)
    file.save()
    timeline = load(path).timeline
    assert (len(timeline.log), len(timeline.past), len(timeline.future)) == (130, 100, 100)
    assert everything(timeline) == everything(file.timeline)


def test_steps_store_and_load_only_what_they_changed(game, campaign, session):
    library = [campaign.library[0].but(id=n, name=f"Foe {n}") for n in range(2, 202)]
    path = catalog.create(game, campaign.but(library=library, next_id=202))
    session(path, "add foe 7", "maren shield vs foe 11 6", "fear 3")
    assert len(json.dumps(json.loads(path.read_bytes())["evening"]["undo"])) < 1000
    timeline = load(path).timeline
    assert all(map(operator.is_, timeline.past[0].before.library, timeline.now.library))


def test_a_step_is_compared_only_once(path, session, play, monkeypatch):
    session(path, "fear 1", "fear 2")
    compared = []
    monkeypatch.setattr(undo_history, "changed_fields", lambda *pair: compared.append(pair) or {})
    with CampaignFile.open(path) as file:
        for line in "note a", "note b":
            play(file, line)
            file.save()
    assert len(compared) == 2


@pytest.mark.parametrize("text", ['<b>"Bo"</b> \\ 龍 نور 🐉', "[" * 99, "half an emoji \ud83d"])
def test_any_text_is_saved(path, file, text):
    entry = LogEntry(id=1, at=file.timeline.clock(), receipt=Receipt(title=text))
    file.timeline.log.append(entry)
    file.save()
    assert load(path).timeline.log == [entry]


class Leaf(Value):
    id: int
    marks: tuple[int, ...] = ()


class Branch(Value):
    best: Leaf | None
    leaves: tuple[Leaf, ...]


class Tree(Value):
    branches: tuple[Branch, ...]


leaves = st.builds(Leaf, id=st.integers(0, 3), marks=st.lists(st.integers(0, 1), max_size=2))
branches = st.builds(Branch, best=st.none() | leaves, leaves=st.lists(leaves, max_size=5))
trees = st.builds(Tree, branches=st.lists(branches, max_size=3))


@given(trees, trees)
def test_a_difference_leads_from_any_value_to_any_other(old, new):
    stored = Fields(fields=changed_fields(old, new)).model_dump_json()
    assert with_fields(old, Fields.model_validate_json(stored).fields, "tree") == new


def test_a_change_to_a_long_list_is_stored_as_runs():
    old = Branch(best=None, leaves=[Leaf(id=n) for n in range(100)])
    new = old.but(leaves=[*old.leaves[1:50], Leaf(id=50, marks=[1]), *old.leaves[51:]])
    assert changed_fields(old, new)["leaves"].model_dump(mode="json")["items"] == [
        {"keep": [1, 50]},
        {"edit": 50, "fields": {"marks": {"value": [1]}}},
        {"keep": [51, 100]},
    ]


def test_the_schema_pins_the_format_and_names_every_game():
    schema = json.dumps(file_schema())
    for constant in FORMAT, *GAMES:
        assert f'"const": {json.dumps(constant)}' in schema
