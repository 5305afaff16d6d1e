from tracker.games.custom.commands.by_hand import Adjust, Heal, Hurt, PassTime, SetDefeat
from tracker.games.custom.commands.prompts import Absorb, Choose, Dismiss
from tracker.games.custom.commands.rolling import MakeRoll
from tracker.games.custom.commands.turns import NextTurn
from tracker.games.custom.model.encounter import Turn
from tracker.games.custom.model.prompt import PromptKind
from tracker.games.custom.model.ruleset.ruleset import Moment, Order
from tracker.model.participant import participants_of


def never_stored(campaign):
    """The secret fields for which these rules have no use."""
    return {(Turn, "initiative")} if campaign.rules.turns.order is Order.NONE else set()


def moves(campaign, chance):
    who, other = chance.choices(participants_of(campaign), k=2)
    rules = campaign.rules
    for key, roll in rules.rolls.items():
        yield MakeRoll(who.id, key, other.id if roll.target else None)
    tags = tuple(chance.sample(rules.harm.tags, min(1, len(rules.harm.tags))))
    yield from [Hurt((who.id,), chance.randint(1, 9), tags), Heal(who.id, 3), SetDefeat(who.id, "")]
    yield Adjust(who.id, chance.choice(who.creature.meters).key, chance.randint(0, 4))
    yield from [NextTurn(), NextTurn(), NextTurn(who.id)]
    yield PassTime(chance.choice([Moment.REST, Moment.SCENE, Moment.EVENING]))
    for prompt in campaign.prompts[:1]:
        yield Dismiss(prompt)
        if prompt.kind is PromptKind.OFFER:
            yield Choose(prompt, chance.randint(0, 1))
        if prompt.kind is PromptKind.HARM:
            yield Absorb(prompt, (chance.choice(list(rules.slots)),))
