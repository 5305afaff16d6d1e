"""Plays any game at random."""

from contextlib import suppress

from tests.support.kits import kit_of
from tracker.commands.campaign import Configure, FreeRoll, Note, RenameCampaign
from tracker.commands.combatants import (
    AddCombatants,
    RemoveCombatant,
    SetFate,
    SetHidden,
    SetPublicName,
)
from tracker.commands.encounters import DescribeEncounter, EndEncounter, SetPosition, StartEncounter
from tracker.dice.notation import parse_dice
from tracker.errors import RuleError
from tracker.model.encounter import Fate
from tracker.model.sharing import HarmShown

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
    yield AddCombatants(
        chance.choice(campaign.library).id, chance.randint(1, 3), chance.random() < 0.5
    )
    if not campaign.encounter:
        yield StartEncounter(text)
        yield from (StartEncounter(prepared_id=each.id) for each in campaign.prepared)
    elif chance.random() < 0.2:
        yield EndEncounter(consequences=text)
    if campaign.combatants:
        combatant = chance.choice(campaign.combatants)
        yield from [
            RemoveCombatant(combatant.id),
            SetPosition(combatant.id, text),
            DescribeEncounter("objective", text),
        ]
        yield from [SetHidden((combatant.id,), not combatant.hidden)] * 2
        yield SetPublicName((combatant.id,), chance.choice(["", "Hooded Figure"]))
        yield SetFate(combatant.id, chance.choice([*Fate, None]))


def random_move(game, campaign, chance):
    moves = chance.choice([shared_moves, kit_of(game).moves])
    return chance.choice(list(moves(campaign, chance)))


def dice_of(chance):
    return lambda die: chance.randint(die.count, die.most)


def play(game, timeline, chance, moves):
    for _ in range(moves):
        with suppress(RuleError):
            timeline.run(random_move(game, timeline.now, chance), dice_of(chance))
