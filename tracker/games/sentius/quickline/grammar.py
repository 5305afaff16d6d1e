"""Quick lines. Any that rolls may end in its dice, in the order that they are asked for."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from tracker.commands.counters import SetCondition, SetCounter
from tracker.commands.story import BeginScene
from tracker.engine.timeline import Request
from tracker.games.sentius.commands import (
    actions,
    by_hand,
    casting,
    hazards,
    nerve,
    owning,
    recovery,
    vehicles,
)
from tracker.games.sentius.commands.attack import Attack
from tracker.games.sentius.commands.base import SentiusAction
from tracker.games.sentius.commands.rounds import GiveTurn, NewRound, SetInitiative, next_step
from tracker.games.sentius.commands.skills import Contest, SkillCheck
from tracker.games.sentius.model.being import channel_key, shots_key
from tracker.games.sentius.model.campaign import SentiusCampaign
from tracker.games.sentius.model.creature import ConditionName, UsageDie
from tracker.games.sentius.model.die_sizes import Size
from tracker.games.sentius.model.encounter import Speed
from tracker.games.sentius.model.powers import PoolName
from tracker.games.sentius.model.stat_block import Vehicle
from tracker.games.sentius.quickline import phrases
from tracker.games.sentius.quickline.phrases import (
    anyone,
    anyone_or_parked,
    being,
    on_terms,
    vehicle,
    word,
)
from tracker.games.sentius.rules.armory import ARMORY, standard_weapon
from tracker.quickline.endings import with_ending
from tracker.quickline.grammar import Grammar, LineForm
from tracker.quickline.reader import Named, Reader, explore
from tracker.quickline.verbs import SHARED_VERBS

Read = Callable[[Reader, SentiusCampaign], Request]

_STORY_SCENE = next(form for form in SHARED_VERBS if form.verb == "scene")


def _attack(line: Reader, campaign: SentiusCampaign) -> Request:
    actor = being(line, campaign)
    arms = campaign.being_of(actor).arms
    weapon = phrases.weapon(line, arms) if line.choose(True, False) else arms[0]
    if weapon.area and campaign.map and line.word("on"):
        return on_terms(line, Attack(actor, weapon.name, square=phrases.square(line, campaign.map)))
    _against(line)
    targets = [anyone(line, campaign)]
    while line.word("and"):
        targets.append(anyone(line, campaign))
    distance = phrases.distance(line)
    return on_terms(line, Attack(actor, weapon.name, distance, targets=tuple(targets)))


def _channeling(once: bool) -> Read:
    """The power may be left unnamed if they are channeling it, or have no other."""

    def read(line: Reader, campaign: SentiusCampaign) -> Request:
        who = campaign.being(being(line, campaign))
        powers = who.creature.powers
        if not powers:
            line.fail(f"someone with a power, which {who.label} lacks")
        obvious = who.creature.channeled_power or (None if powers[1:] else powers[0])
        power = (
            obvious if obvious and line.choose(False, True) else phrases.power(line, who.creature)
        )
        step = casting.next_channel(campaign, who.id, power.name, once)
        targets = (anyone(line, campaign),) if line.word("on", "vs", "against") else step.targets
        distance = phrases.distance(line)
        if isinstance(step, casting.Cast):  # until then, no target is chosen
            step = replace(step, targets=targets, distance=distance)
        return on_terms(line, step)

    return read


def _distance(line: Reader, campaign: SentiusCampaign) -> Request:
    one = anyone(line, campaign)
    line.word("to", "and")
    return by_hand.SetDistance(one, anyone(line, campaign), line.number("how many Units"))


def _own(line: Reader, campaign: SentiusCampaign) -> Request:
    present = {each.block.id for each in campaign.combatants}
    if line.choose(True, False):
        return owning.OwnVehicle(vehicle(line, campaign))
    others = (e for e in campaign.library if isinstance(e, Vehicle) and e.id not in present)
    return owning.OwnVehicle(line.name("a vehicle", (Named(e.id, e.name) for e in others)))


def _disown(line: Reader, campaign: SentiusCampaign) -> Request:
    owned = (Named(each, campaign.stat_block(each).name) for each in campaign.owned)
    return owning.GiveUpVehicle(line.name("a vehicle of the party's", owned))


def _against(line: Reader) -> None:
    if not line.word("vs", "against"):
        line.fail('"vs" and a target')


def _alone(action: Callable[[int], SentiusAction], who: Callable[..., int] = being) -> Read:
    return lambda line, campaign: on_terms(line, action(who(line, campaign)))


def _on_another(action: Callable[[int], SentiusAction], whom: Callable[..., int] = anyone) -> Read:
    """With nobody else named, it is done to oneself."""

    def read(line: Reader, campaign: SentiusCampaign) -> Request:
        actor = being(line, campaign)
        target = whom(line, campaign) if line.word("on", "vs") else actor
        return on_terms(line, action(actor).aimed_at(campaign, target))

    return read


def _repair(line: Reader, campaign: SentiusCampaign) -> Request:
    pool = UsageDie.CYBERNETIC if line.word("cybernetics", "cyber") else UsageDie.ARMOR
    return _on_another(partial(recovery.Repair, pool=pool), anyone_or_parked)(line, campaign)


def _reload(line: Reader, campaign: SentiusCampaign) -> Request:
    who = campaign.being(being(line, campaign))
    loadable = [each for each in who.creature.weapons if each.runs_out]
    fired = [each for each in loadable if who.creature.shots_left(each) < each.shots]
    fired = [each for each in fired if each.needs_reloading] or fired
    unnamed = len(fired) == 1 and line.choose(False, True)
    weapon = fired[0] if unnamed else phrases.weapon(line, loadable)
    return with_ending(line, actions.Reload(who.id, weapon.name))


def _check(line: Reader, campaign: SentiusCampaign) -> Request:
    who = campaign.being(being(line, campaign))
    skill = phrases.skill(line, who.creature)
    if not line.word("vs", "against"):
        return on_terms(line, SkillCheck(who.id, skill))
    opponent = campaign.being(being(line, campaign))
    against = phrases.skill(line, opponent.creature) if line.choose(True, False) else skill
    return on_terms(line, Contest(who.id, skill, against, targets=(opponent.id,)))


def _rest(line: Reader, campaign: SentiusCampaign) -> Request:
    return with_ending(line, phrases.rest(line))


def _fall(line: Reader, campaign: SentiusCampaign) -> Request:
    who, units = being(line, campaign), line.number("how many Units")
    return on_terms(line, hazards.Fall(who, units, into_water=line.word("water")))


def _trap(line: Reader, campaign: SentiusCampaign) -> Request:
    step, who = word(line, "what is tried", hazards.TrapStep), being(line, campaign)
    blow = phrases.blow(line) if line.word("wounds") else hazards.TRAP_BLOW
    return on_terms(line, hazards.Trap(who, step, blow))


def _hit(line: Reader, campaign: SentiusCampaign) -> Request:
    return with_ending(line, hazards.TakeHit(anyone(line, campaign), phrases.blow(line)))


def _harm(line: Reader, campaign: SentiusCampaign) -> Request:
    return with_ending(line, hazards.Harm(being(line, campaign), line.number("how much Harm")))


def _board(line: Reader, campaign: SentiusCampaign) -> Request:
    who, ride = being(line, campaign), vehicle(line, campaign)
    return with_ending(line, vehicles.BoardVehicle(who, ride, driving=line.word("driving")))


def _drive(line: Reader, campaign: SentiusCampaign) -> Request:
    who = being(line, campaign)
    bands = 1 if line.word("faster") else -1 if line.word("slower") else 0
    return with_ending(line, vehicles.Drive(who, bands))


def _speed(line: Reader, campaign: SentiusCampaign) -> Request:
    return vehicles.SetSpeed(vehicle(line, campaign), word(line, "a speed", Speed))


def _set(line: Reader, campaign: SentiusCampaign) -> Request:
    who = anyone_or_parked(line, campaign)
    creature = campaign.creature(who)
    lacked = {each.die for each in PoolName}.difference(creature.pools)
    counters = (
        *(pool.lower() for pool in UsageDie if pool not in lacked),
        *["channeled"] * (len(lacked) < len(PoolName)),
        "rating",
        "penalty",
        "shots",
        "actions",
        "initiative",
    )
    if campaign.parked(who):
        counters = "armor", "rating"
    match line.one_of("a counter", {each: each for each in counters}):
        case "rating":
            return SetCounter(
                who, "rating", line.amount().applied_to(campaign.creature(who).rating)
            )
        case "penalty":
            was = campaign.creature(who).wear.penalty
            return SetCounter(who, "penalty", line.amount().applied_to(was))
        case "shots":
            owner = campaign.being_of(who)
            weapon = phrases.weapon(line, (each for each in owner.weapons if each.shots))
            left = line.amount().applied_to(owner.shots_left(weapon))
            return SetCounter(who, shots_key(weapon), left)
        case "channeled":
            caster = campaign.being_of(who)
            power = phrases.power(line, caster)
            return SetCounter(
                who, channel_key(power), line.amount().applied_to(caster.channeled(power))
            )
        case "actions":
            return by_hand.SetActions(who, line.number("how many are left"))
        case "initiative":
            return SetInitiative(who, line.number("the total"))
        case pool:
            size = line.one_of("a die", {str(each): each for each in Size})
            return by_hand.SetDie(who, UsageDie(pool.title()), size)


def _mark(line: Reader, campaign: SentiusCampaign) -> Request:
    who, status = anyone(line, campaign), word(line, "a condition", ConditionName)
    return SetCondition(who, status, count=line.maybe_number())


def _clear(line: Reader, campaign: SentiusCampaign) -> Request:
    return SetCondition(
        anyone(line, campaign), word(line, "a condition", ConditionName), held=False
    )


def _scene(line: Reader, campaign: SentiusCampaign) -> Request:
    """Words that name the surroundings set them. Any others are a scene of the story."""
    if line.choose(True, False):
        return by_hand.SetSurroundings(campaign.surroundings.but(**phrases.surroundings(line)))
    request = _STORY_SCENE.read(line, campaign)
    assert isinstance(request, BeginScene)
    if not request.scene.question and explore(request.scene.title, phrases.surroundings).readings:
        line.fail("the scene's title")
    return request


def _give(line: Reader, campaign: SentiusCampaign) -> Request:
    who = campaign.being(being(line, campaign))
    carried = (
        each for each in who.creature.weapons if each.counted and not standard_weapon(each.name)
    )
    weapon = phrases.weapon(line, (*ARMORY, *carried))
    count = line.maybe_number() if weapon.counted else None
    return by_hand.Equip(who.id, weapon, 1 if count is None else count)


_VERBS: tuple[tuple[str, str, Read], ...] = (
    ("next", "the next turn, morale or round", lambda line, c: with_ending(line, next_step(c))),
    ("round 7 4 9", "roll initiative now", lambda line, _: with_ending(line, NewRound())),
    ("morale", "check morale now", lambda line, _: with_ending(line, nerve.CheckMorale())),
    ("turn tobb", "let them act now", lambda line, c: with_ending(line, GiveTurn(being(line, c)))),
    ("reload mara laser", "refill a weapon", _reload),
    ("aim mara", "upgrade the next attack", _alone(actions.Aim)),
    ("stride mara", "move", _alone(actions.Stride)),
    ("run mara 5", "move further", _alone(actions.Run)),
    ("stand mara", "get up", _alone(actions.Stand)),
    ("act mara", "spend an action on anything else", _alone(actions.OtherAction)),
    ("extinguish tobb on mara", "put out a fire", _on_another(actions.Extinguish)),
    ("bolster mara 5 3", "steady that side's morale", _alone(nerve.Bolster)),
    ("intimidate tobb vs raider 1", "frighten someone", _on_another(nerve.Intimidate)),
    ("fear mara stiff", "resist fear", _alone(nerve.Fear)),
    ("check mara perception stiff 5 4", "a skill check; with vs, a contest", _check),
    ("treat mara on tobb 7 3", "restore Health", _on_another(recovery.Treat)),
    ("repair tobb on mara", "mend armor; repair cyber mends cybernetics", _repair),
    ("rest 7", "days of rest; rest 8 hours refills pools", _rest),
    ("fall mara 6", "a fall of so many Units; may add water", _fall),
    ("swim mara", "swim, or come up for air", _alone(hazards.Swim)),
    ("trap spring mara wounds 4 burning stiff", "spot, disarm or spring a trap", _trap),
    ("hit runner 4 heavy", "an automatic hit", _hit),
    ("harm mara 2", "health checks that ignore armor", _harm),
    ("board mara runner driving", "get into a vehicle", _board),
    ("alight mara", "get out of it", lambda line, c: vehicles.Alight(being(line, c))),
    ("drive mara faster", "the Drive action; or slower, or neither", _drive),
    ("speed runner cruising", "set a speed by hand", _speed),
    ("control runner 2 3", "a control check", _alone(vehicles.Control, vehicle)),
    ("crash runner", "crash it", _alone(vehicles.Crash, vehicle)),
    ("scene light fog and starlight", "set the surroundings", _scene),
    ("set tobb health d4", "set any counter by hand", _set),
    ("mark mara prone", "give a condition", _mark),
    ("clear mara prone", "lift one", _clear),
    ("give tobb grenade", "hand over a standard weapon, or a number of grenades", _give),
)
# A character's name may begin with one of these, and the line is then their attack.
_YIELDING_VERBS: tuple[tuple[str, str, Read], ...] = (
    ("cast ilse scorch on raider 1 3 3", "channel for the rest of the turn", _channeling(False)),
    ("channel ilse scorch", "one action of a power; the last casts it", _channeling(True)),
    ("distance mara raider 1 12", "how many Units apart two are, with no map", _distance),
    ("own runner", "make a vehicle the party's", _own),
    ("disown runner", "give it up", _disown),
)

GRAMMAR: Grammar[SentiusCampaign] = Grammar(
    verbs=(
        *(LineForm(*each) for each in _VERBS),
        *(LineForm(*each, yields=True) for each in _YIELDING_VERBS),
        *SHARED_VERBS,
    ),
    action=LineForm(
        "mara laser vs raider 1 at 12 3 3", "an attack, with its dice or without", _attack
    ),
)
