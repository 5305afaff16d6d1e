from tracker.commands.counters import SetCounter
from tracker.games.apocrypha.commands.by_hand import SetMark
from tracker.games.apocrypha.commands.fear import FearSpend, InflictStress, Twist, UseAbility
from tracker.games.apocrypha.commands.hope import ClearLight, Declare
from tracker.games.apocrypha.commands.recovery import Montage, ResolveDeep, Rest
from tracker.games.apocrypha.commands.revealing import RevealKeyword
from tracker.games.apocrypha.commands.roll import Roll
from tracker.games.apocrypha.model.attempt import Attempt, KeywordOf, Situation, Which
from tracker.games.apocrypha.model.character import Mark
from tracker.games.apocrypha.model.stat_block import stress_key


def moves(campaign, chance):
    def keyword():
        who = chance.choice(campaign.party)
        return KeywordOf(character_id=who.id, keyword=chance.choice(who.keywords).name)

    on, mark = keyword(), chance.choice(list(Mark))
    attempt = Attempt(roller_id=on.character_id, keyword=on.keyword)
    yield from [Rest(), Montage(), ClearLight(on), ResolveDeep(on), Declare(on.character_id, "so")]
    yield from [
        SetCounter(None, "fear", chance.randint(-1, 13)),
        SetCounter(on.character_id, "hope", chance.randint(-1, 7)),
    ]
    yield from [SetMark(on, mark, chance.random() < 0.5), InflictStress(on, mark)]
    yield from [Twist(FearSpend.COMPLICATION), Roll(attempt.but(difficulty=14))]
    if campaign.last_roll:
        yield Roll.again(campaign, chance.choice(list(Which)), None)
    for foe in chance.choices(campaign.combatants, k=3) if campaign.combatants else ():
        trait = chance.choice(foe.block.keywords).name if foe.block.keywords else None
        aimed = attempt.but(target_id=foe.id, target_keyword=trait)
        yield Roll(aimed.but(situation=Situation.AGAINST))
        yield Roll(aimed.but(situation=chance.choice(list(Situation))))
        stress = chance.randint(0, 4)
        yield SetCounter(foe.id, stress_key(chance.choice([trait, None])), stress)
        if trait:
            yield RevealKeyword((foe.id,), trait, chance.random() < 0.7)
        for index, ability in enumerate(foe.block.abilities):
            yield UseAbility(foe.id, index, tuple(keyword() for _ in ability.marks))
