from tests.fifth_game.commands import Throw
from tracker.commands.counters import SetCounter
from tracker.model.participant import participants_of


def moves(campaign, chance):
    who, other = chance.choices(participants_of(campaign), k=2)
    yield from [Throw(who.id, other.id), SetCounter(who.id, "grit", chance.randint(-1, 5))]
