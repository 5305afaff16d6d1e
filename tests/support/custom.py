"""Plays a ruleset by quick lines."""

from tracker.commands.importing import Import
from tracker.engine.timeline import Timeline
from tracker.games import load_game
from tracker.games.custom.game import CustomGame
from tracker.model.participant import participants_of


class Table:
    """No die is ever rolled: a line without all its faces is refused."""

    def __init__(self, game, campaign=None):
        self.game = load_game(game) if isinstance(game, str) else game
        self.timeline = Timeline(campaign or self.game.sample())

    @classmethod
    def of(cls, ruleset, creatures):
        game = CustomGame(ruleset)
        table = cls(game, game.new_campaign("Test"))
        found = game.read(creatures, "creatures")
        assert found.problems == ()
        table.timeline.run(Import(found))
        table.do(*(f'add "{each.name}"' for each in table.now.library))
        return table

    @property
    def now(self):
        return self.timeline.now

    @property
    def waiting(self):
        return [self.now.told(each) for each in self.now.prompts]

    def parse(self, line):
        return self.game.as_played_in(self.now).grammar.parse(self.now, line)

    def do(self, *lines):
        receipts = [self.timeline.run(self.parse(line)) for line in lines]
        return receipts[-1] if receipts else None

    def odds(self, line):
        return self.parse(line).odds(self.now)

    def __getitem__(self, label):
        return next(each.creature for each in participants_of(self.now) if each.label == label)

    def counts(self, label):
        return {each.key: each.value for each in self[label].meters}

    def conditions(self, label):
        return [str(each) for each in self[label].conditions]

    def injuries(self, label):
        return [(each.slot, each.text) for each in self[label].injuries]
