from tests.fifth_game.commands import SetGrit, Throw
from tracker.core.fighters import fighters


def moves(campaign, chance):
    who, other = chance.choices(fighters(campaign), k=2)
    yield from [Throw(who.id, other.id), SetGrit(who.id, chance.randint(-1, 5))]
