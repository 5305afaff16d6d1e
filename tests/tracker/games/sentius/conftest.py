import pytest

from tests.support.paths import FIXTURES
from tracker.commands.campaign import Configure
from tracker.commands.importing import Import
from tracker.engine.timeline import Timeline
from tracker.games import load_game
from tracker.model.participant import participants_of

GAME = load_game("sentius")


class Table:
    """Plays by quick lines. Nothing is rolled, so a line must give exactly the dice it needs."""

    def __init__(self, campaign):
        self.timeline = Timeline(campaign)

    @property
    def now(self):
        return self.timeline.now

    @property
    def order(self):
        return [self.now.who(seat.participant_id).label for seat in self.now.turn_entries]

    def do(self, *lines):
        return [self.timeline.run(self.read(line)) for line in lines][-1]

    def read(self, line):
        return GAME.grammar.parse(self.now, line)

    def rule(self, **rules):
        self.timeline.run(Configure("house_rules", self.now.house_rules.but(**rules)))

    def who(self, name):
        return next(each for each in participants_of(self.now) if name in each.label)

    def state(self, name, *counters):
        values = self.who(name).creature.readings()
        return values[counters[0]] if len(counters) == 1 else tuple(values[c] for c in counters)

    def bring(self, text):
        found = GAME.read(text, "test.md")
        assert not found.problems
        self.timeline.run(Import(found))

    def begin_round(self, *first):
        """Rolls initiative so that these go first, each on a total above the next."""
        self.do("round anyway " + " ".join("1" for _ in self.now.able))
        for place, name in enumerate(first):
            self.do(f"set {name} initiative {99 - place}")
        self.do(f"turn {first[0]}")

    def finish_round(self):
        while self.now.running.acting:
            self.do("next")


@pytest.fixture(scope="session")
def game():
    return GAME


@pytest.fixture(scope="session")
def sample():
    return GAME.sample()


@pytest.fixture
def table(sample):
    """Mara, Tobb, a raider, a hound and the Dune Runner, before initiative."""
    table = Table(sample)
    table.do("end", "start Trial", "add scrap", "add hound", "add dune")
    return table


@pytest.fixture
def casters(table):
    """The same table, with Ilse the psychic and Oren the healer."""
    table.bring((FIXTURES / "sentius_casters.md").read_text(encoding="utf-8"))
    return table
