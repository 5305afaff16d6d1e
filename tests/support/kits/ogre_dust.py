from tracker.commands.counters import SetCounter
from tracker.commands.maps import Paint, Resize
from tracker.engine.map_places import MapKey
from tracker.games.ogre_dust.commands.attacking import Strike
from tracker.games.ogre_dust.commands.by_hand import Hurt, SetGrade, SetSide
from tracker.games.ogre_dust.commands.contest import Contest
from tracker.games.ogre_dust.commands.initiative import Initiative
from tracker.games.ogre_dust.commands.leaving import Leave
from tracker.games.ogre_dust.commands.meeting import Approach, Meet
from tracker.games.ogre_dust.commands.moving import PlaceToken, Walk
from tracker.games.ogre_dust.commands.powers import Decline, UseHook
from tracker.games.ogre_dust.commands.progression import LevelUp, TakeClass
from tracker.games.ogre_dust.commands.resting import Recover
from tracker.games.ogre_dust.commands.turns import EndPhase, Pass, Pick
from tracker.games.ogre_dust.model.attributes import Attribute, Harm
from tracker.games.ogre_dust.model.encounter import Side, Way
from tracker.games.ogre_dust.rules.offers import open_offers
from tracker.games.ogre_dust.rules.suggestions import suggestions
from tracker.model.grid import Terrain
from tracker.model.participant import participants_of


def moves(campaign, chance):
    who, other = chance.choices(participants_of(campaign), k=2)
    attribute, anyway = chance.choice(list(Attribute)), chance.random() < 0.6
    square = chance.randint(0, 14), chance.randint(0, 10)
    yield from [Initiative(), Initiative(), Pick(who.id), Pass(who.id), EndPhase(overruled=anyway)]
    yield from [Walk(who.id, square, overruled=anyway), PlaceToken(who.id, square)]
    yield Paint((square,), chance.choice(list(Terrain)), chance.choice([None, 2]))
    yield Resize(chance.randint(0, 20), chance.randint(1, 12))
    yield from (
        Paint((square,), Terrain.BLOCKING, of=MapKey.prepared(p.id)) for p in campaign.prepared
    )
    yield Meet(*chance.choices(list(Approach), k=2))
    yield from [Contest(who.id, attribute, (other.id, attribute)), Recover(8)]
    yield from [SetCounter(who.id, attribute, 0), SetGrade(who.id, "Bleed", chance.randint(0, 5))]
    yield Hurt(who.id, Harm(amount=chance.randint(0, 60), attribute=attribute))
    yield Leave(who.id, chance.choice([*Way, None]), overruled=anyway)
    yield from [TakeClass(who.id, "Warden"), LevelUp(who.id, "Rally"), SetSide(who.id, Side.PARTY)]
    yield Decline(tuple(open_offers(campaign)))
    yield from [
        Strike(who.id, a.name, other.id, overruled=anyway) for a in who.creature.attacks
    ] * 3
    yield from (
        UseHook(who.id, each.name, other.id, overruled=anyway) for each in who.creature.hooks
    )
    yield from [each.command for each in suggestions(campaign)] * 3
