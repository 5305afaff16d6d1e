from tracker.commands.counters import SetCounter
from tracker.games.crossfire.commands import by_hand, loot, restoring
from tracker.games.crossfire.commands.acting import UseAttack
from tracker.games.crossfire.commands.rounds import GrantAction, NextRound, onward
from tracker.games.crossfire.model.attack import Skill
from tracker.games.crossfire.model.condition import ConditionName
from tracker.games.crossfire.model.stats import Stat
from tracker.model.participant import participants_of


def moves(campaign, chance):
    everyone, hero = participants_of(campaign), chance.choice(campaign.party)
    who = chance.choice(everyone)
    yield from [NextRound(), onward(campaign), GrantAction(who.id)]
    yield by_hand.SetHp(who.id, chance.randint(-5, 20))
    yield by_hand.Afflict(who.id, chance.choice(list(ConditionName)), chance.choice([0, 2, None]))
    exp = chance.randint(0, 9000)
    yield SetCounter(hero.id, chance.choice(["exp", *Skill]), exp)
    yield SetCounter(hero.id, chance.choice(list(Stat)).lower(), chance.randint(0, 12))
    yield SetCounter(None, "darkness", chance.randint(0, 6))
    yield from (
        each(hero.id) for each in (restoring.BringBack, restoring.DrinkPotion, restoring.Pray)
    )
    yield from (loot.HandOver(item, hero.id) for item in campaign.floor[:1])
    yield from (loot.Drop(hero.id, item) for item in hero.inventory[:1])
    for actor in chance.choices(everyone, k=6):
        for place, attack in enumerate(actor.creature.attacks):
            targets = chance.sample(everyone, chance.randint(1, 3) if attack.is_spell else 1)
            yield UseAttack(actor.id, place, tuple(each.id for each in targets))
