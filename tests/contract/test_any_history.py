"""Whatever is done, undone, redone, saved and reloaded, the campaign stays whole."""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.support.random_play import dice_of, random_move
from tracker.engine.timeline import UndoRedo
from tracker.errors import RuleError
from tracker.storage import catalog
from tracker.storage.campaign_file import CampaignFile
from tracker.storage.loading import load


class Evening(RuleBasedStateMachine):
    """Keeps a plain list of every state as JSON, to hold the timeline against."""

    def __init__(self, game, sample):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.file = CampaignFile.open(
            catalog.create(game, sample, Path(self.folder.name, "c.json"))
        )
        self.states, self.place = [self.state()], 0

    def state(self, timeline=None):
        timeline = timeline or self.file.timeline
        return timeline.now.model_dump_json(), [each.model_dump_json() for each in timeline.log]

    @rule(seed=st.integers(0, 2**32))
    def act(self, seed):
        chance, timeline = Random(seed), self.file.timeline
        for _ in range(4):
            steps = len(timeline.past)
            try:
                timeline.run(random_move(self.file.game, timeline.now, chance), dice_of(chance))
            except RuleError:
                assert self.state() == self.states[self.place]
            if len(timeline.past) > steps:
                self.place += 1
                self.states[self.place :] = [self.state()]

    @precondition(lambda self: self.place > 0)
    @rule()
    def undo(self):
        self.file.timeline.run(UndoRedo.UNDO)
        self.place -= 1

    @precondition(lambda self: self.place < len(self.states) - 1)
    @rule()
    def redo(self):
        self.file.timeline.run(UndoRedo.REDO)
        self.place += 1

    @rule()
    def save(self):
        self.file.save()
        assert self.state(load(self.file.path).timeline) == self.state()

    @rule()
    def quit_and_reopen(self):
        self.file.save_soon()
        self.file.close()
        self.file = CampaignFile.open(self.file.path)

    @invariant()
    def is_exactly_the_state_it_was_at_this_step(self):
        assert self.state() == self.states[self.place]

    @invariant()
    def is_valid_from_scratch_and_can_be_shown(self):
        game, timeline = self.file.game, self.file.timeline
        assert game.campaign_type.model_validate_json(self.state()[0]) == timeline.now
        assert game.sheet(timeline.now, timeline.log).startswith("# ")
        labels = [each.label for each in game.public_view(timeline.now).combatants]
        assert len(set(labels)) == len(labels)

    def teardown(self):
        self.file.close()
        self.folder.cleanup()


def test_any_history(game, sample):
    quick = settings(max_examples=15, stateful_step_count=25)
    run_state_machine_as_test(lambda: Evening(game, sample), settings=quick)
