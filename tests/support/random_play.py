"""Plays any game at random."""

from contextlib import suppress

from tests.support.kits import kit_of
from tracker.core.commands.campaign import Configure, FreeRoll, Note, RenameCampaign
from tracker.core.commands.combatants import AddCopies, Remove, SetFate, SetHidden, SetPublicName
from tracker.core.commands.encounters import Describe, EndEncounter, Place, StartEncounter
from tracker.core.encounter import Fate
from tracker.core.errors import RuleError
from tracker.core.sharing import HarmShown
from tracker.dice.notation import parse_dice

AWKWARD_NAMES = [
    "<b>Bo</b>",
    "Salt & Iron",
    'D\'Arc "Red"',
    "a|b",
    "# x",
    "../x",
    "CON",
    "龍",
    "علاء الدين",
    "🐉",
    "W" * 200,
]


def shared_moves(campaign, chance):
    text = chance.choice(AWKWARD_NAMES)
    yield from [Note(text), RenameCampaign(text), FreeRoll(parse_dice("2d6"))]
    yield Configure("sharing", campaign.sharing.but(harm=chance.choice(list(HarmShown))))
    yield AddCopies(chance.choice(campaign.library).id, chance.randint(1, 3), chance.random() < 0.5)
    if not campaign.encounter:
        yield StartEncounter(text)
        yield from (StartEncounter(prepared_id=each.id) for each in campaign.prepared)
    elif chance.random() < 0.2:
        yield EndEncounter(consequences=text)
    if campaign.combatants:
        copy = chance.choice(campaign.combatants)
        yield from [Remove(copy.id), Place(copy.id, text), Describe("objective", text)]
        yield from [SetHidden((copy.id,), not copy.hidden)] * 2
        yield SetPublicName((copy.id,), chance.choice(["", "Hooded Figure"]))
        yield SetFate(copy.id, chance.choice([*Fate, None]))


def random_move(game, campaign, chance):
    moves = chance.choice([shared_moves, kit_of(game).moves])
    return chance.choice(list(moves(campaign, chance)))


def dice_of(chance):
    return lambda die: chance.randint(die.count, die.most)


def play(game, timeline, chance, moves):
    for _ in range(moves):
        with suppress(RuleError):
            timeline.run(random_move(game, timeline.now, chance), dice_of(chance))
