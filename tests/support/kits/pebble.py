from tests.fifth_game.commands import SetGrit, Throw
from tracker.model.participant import participants_of


def moves(campaign, chance):
    who, other = chance.choices(participants_of(campaign), k=2)
    yield from [Throw(who.id, other.id), SetGrit(who.id, chance.randint(-1, 5))]
