from msgspec.structs import replace

from tracker.commands.combatants import AddCombatants
from tracker.commands.counters import SetCondition, SetCounter
from tracker.games.sentius.commands import (
    actions,
    by_hand,
    hazards,
    nerve,
    owning,
    recovery,
    resting,
    vehicles,
)
from tracker.games.sentius.commands.attack import Attack
from tracker.games.sentius.commands.casting import next_channel
from tracker.games.sentius.commands.rounds import GiveTurn, SetInitiative, next_step
from tracker.games.sentius.commands.skills import Contest, SkillCheck
from tracker.games.sentius.model.creature import ConditionName, UsageDie
from tracker.games.sentius.model.die_sizes import Size
from tracker.games.sentius.model.encounter import Speed
from tracker.games.sentius.model.stat_block import Vehicle
from tracker.games.sentius.model.surroundings import Fog, Surroundings, Water
from tracker.games.sentius.model.weapons import Effect
from tracker.games.sentius.rules.armory import ARMORY
from tracker.games.sentius.rules.hits import Blow
from tracker.model.participant import participants_of


def moves(campaign, chance):
    everyone = participants_of(campaign)
    who, other = chance.choice(everyone), chance.choice(everyone).id
    pool, blow = (
        chance.choice(list(UsageDie)),
        Blow(chance.randint(0, 8), (chance.choice(list(Effect)),)),
    )
    weapon = chance.choice(getattr(who.creature, "arms", ARMORY)).name
    plain = actions.Aim, actions.Run, actions.Stride, nerve.Bolster, nerve.Fear, hazards.Swim
    aimed = [
        *[Attack(who.id, weapon, chance.choice([None, 3, 30]))] * 6,
        *(action(who.id) for action in (recovery.Treat, nerve.Intimidate, actions.Extinguish)),
        Contest(who.id, "Athletics", "Athletics"),
        recovery.Repair(who.id),
    ]
    deeds = [
        *(replace(each, targets=(other,)) for each in aimed),
        *(action(who.id) for action in plain),
        SkillCheck(who.id, "Perception"),
        hazards.Fall(who.id, chance.randint(0, 9)),
        hazards.Trap(who.id, chance.choice(list(hazards.TrapStep)), blow),
        hazards.TakeHit(who.id, blow),
        actions.Reload(who.id, weapon),
        vehicles.Drive(who.id, 1),
        resting.Rest(chance.randint(1, 9)),
    ]
    yield from (replace(each, overruled=chance.random() < 0.7) for each in deeds)
    for power in getattr(who.creature, "powers", ()):
        step = next_channel(campaign, who.id, power.name, once=chance.random() < 0.5)
        yield from [replace(step, targets=step.targets or (other,), overruled=True)] * 4
    if casters := [each for each in campaign.library if getattr(each, "powers", ())]:
        yield AddCombatants(chance.choice(casters).id)
    for parked in campaign.possessions:
        yield recovery.Repair(who.id, targets=(parked.id,))
    yield owning.OwnVehicle(other)
    yield by_hand.SetDie(who.id, pool, chance.choice(list(Size)))
    yield SetCondition(who.id, chance.choice(list(ConditionName)))
    yield SetCounter(who.id, "rating", chance.randint(-1, 4))
    if not campaign.encounter:
        return
    yield from [next_step(campaign)] * 12
    yield from [GiveTurn(who.id), SetInitiative(who.id, 9)]
    around = Surroundings(fog=chance.choice(list(Fog)), water=chance.choice(list(Water)))
    yield by_hand.SetSurroundings(around)
    for ride in (each.id for each in everyone if isinstance(each.creature, Vehicle)):
        yield from [vehicles.BoardVehicle(who.id, ride, chance.random() < 0.5)] * 2
        yield from [vehicles.SetSpeed(ride, chance.choice(list(Speed))), vehicles.Control(ride)]
