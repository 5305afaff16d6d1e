"""Crossfire's quick lines."""

from collections import Counter
from collections.abc import Sequence

from tracker.commands.counters import SetCounter
from tracker.engine.command import AnyCommand
from tracker.engine.timeline import Request
from tracker.errors import RuleError
from tracker.games.crossfire.commands import arming, by_hand, loot, restoring
from tracker.games.crossfire.commands.acting import Move, UseAttack
from tracker.games.crossfire.commands.rounds import GrantAction, NextRound, onward
from tracker.games.crossfire.model.armoury import Arm
from tracker.games.crossfire.model.attack import Skill
from tracker.games.crossfire.model.campaign import Anyone
from tracker.games.crossfire.model.campaign import CrossfireCampaign as Campaign
from tracker.games.crossfire.model.character import God
from tracker.games.crossfire.model.condition import ConditionName, Credit
from tracker.games.crossfire.model.creature import ammunition_key
from tracker.games.crossfire.model.item import Item, heaped
from tracker.games.crossfire.model.stats import Stat
from tracker.model.participant import Participant
from tracker.quickline.endings import read_faces, with_ending
from tracker.quickline.grammar import Grammar, LineForm
from tracker.quickline.names import read_character, read_participant
from tracker.quickline.reader import Named, Reader
from tracker.quickline.verbs import SHARED_VERBS

_BARE = "The floor is bare. Put something there: loot a silver key."


def _with_ending(line: Reader, command: AnyCommand) -> AnyCommand:
    return with_ending(line, command, "regardless")


def _attack_place(line: Reader, who: Participant[Anyone]) -> int:
    return line.name(
        "an attack", (Named(at, each.name) for at, each in enumerate(who.creature.attacks))
    )


def _skill(line: Reader) -> Skill:
    return line.one_of("a skill", {each.value: each for each in Skill})


def _condition(line: Reader) -> ConditionName:
    return line.one_of("a condition", {each.lower(): each for each in ConditionName})


def _credit(line: Reader, campaign: Campaign) -> Credit:
    return Credit(id=read_character(line, campaign).id, skill=_skill(line))


def _item(line: Reader, items: tuple[Item, ...], none: str) -> Item:
    if not items:
        raise RuleError(none)
    first_of_each = {each.single: each for each in reversed(items)}
    kinds = dict.fromkeys(each.single for each in items)
    return line.name("an item", (Named(first_of_each[each], str(each)) for each in kinds))


def _attack(line: Reader, campaign: Campaign) -> Request:
    actor = read_participant(line, campaign)
    place = _attack_place(line, actor) if line.choose(False, True) else 0
    if not line.word("vs", "on", "at"):
        line.fail('"vs" and a target')
    targets = [read_participant(line, campaign).id]
    while line.word("and"):
        targets.append(read_participant(line, campaign).id)
    bonus = line.number("a modifier such as -2") if line.word("mod") else 0
    return _with_ending(line, UseAttack(actor.id, place, tuple(targets), bonus))


def _hp(line: Reader, campaign: Campaign) -> Request:
    who = read_participant(line, campaign)
    hp = line.amount().applied_to(who.creature.hp)
    credit = _credit(line, campaign) if line.word("by") else None
    return by_hand.SetHp(who.id, hp, credit, faces=read_faces(line))


def _credit_kill(line: Reader, campaign: Campaign) -> Request:
    victim = read_participant(line, campaign)
    line.word("to")
    return by_hand.CreditKill(victim.id, _credit(line, campaign))


def _exp(line: Reader, campaign: Campaign) -> Request:
    character = read_character(line, campaign)
    skill = _skill(line) if line.choose(False, True) else None
    held = character.exp_in(skill) if skill else character.exp
    return SetCounter(character.id, skill or "exp", line.amount().applied_to(held))


def _stat(line: Reader, campaign: Campaign) -> Request:
    character = read_character(line, campaign)
    stat = line.one_of("a stat", {each.field: each for each in Stat})
    return SetCounter(
        character.id, stat.lower(), line.amount().applied_to(character.unpoisoned(stat))
    )


def _afflict(line: Reader, campaign: Campaign) -> Request:
    who, ailment = read_participant(line, campaign), _condition(line)
    return by_hand.Afflict(who.id, ailment, line.maybe_number(), line.maybe_number())


def _ammo(line: Reader, campaign: Campaign) -> Request:
    who = read_participant(line, campaign)
    place = _attack_place(line, who)
    shots = line.amount().applied_to(who.creature.attacks[place].ammunition or 0)
    return SetCounter(who.id, ammunition_key(place), shots)


def _altar(line: Reader, campaign: Campaign) -> Request:
    character = read_character(line, campaign)
    altar = line.maybe_name("a god", (Named(each, each.value) for each in God))
    return restoring.Pray(character.id, altar, faces=read_faces(line))


def _give(line: Reader, campaign: Campaign) -> Request:
    item = _item(line, campaign.floor, _BARE)
    line.word("to")
    return loot.HandOver(item, read_character(line, campaign).id)


def _share(line: Reader, campaign: Campaign) -> Request:
    return loot.ShareOut(_item(line, tuple(heaped(campaign.floor)), _BARE))


def _pick(line: Reader, campaign: Campaign, arms: Sequence[Arm], what: str) -> Request:
    character = read_character(line, campaign)
    if not arms:
        raise RuleError(arming.NOT_STOCKED)
    names = Counter(each.attack.name for each in arms)
    options = (
        Named(each, each.attack.archetype if names[each.attack.name] > 1 else each.attack.name)
        for each in arms
    )
    return arming.PickArm(character.id, line.name(what, options))


def _drop(line: Reader, campaign: Campaign) -> Request:
    character = read_character(line, campaign)
    item = _item(line, character.inventory, f"{character.name} carries nothing.")
    return loot.Drop(character.id, item)


def _next(line: Reader, campaign: Campaign) -> Request:
    return _with_ending(line, onward(campaign))


_VERBS: tuple[LineForm[Campaign], ...] = (
    LineForm("next", "pass the present action, or start the next round", _next),
    LineForm("round", "end the round now", lambda line, _: NextRound(faces=read_faces(line))),
    LineForm(
        "move brann",
        "spend an action on moving",
        lambda line, campaign: _with_ending(line, Move(read_participant(line, campaign).id)),
    ),
    LineForm(
        "grant brann",
        "give one more action, now",
        lambda line, campaign: GrantAction(read_participant(line, campaign).id),
    ),
    LineForm("hp brann -5", "set hit points, or move them", _hp),
    LineForm("credit sexton to brann one handed", "give a kill's experience", _credit_kill),
    LineForm("exp brann punching +50", "set experience, overall or in a skill", _exp),
    LineForm("stat brann str -1", "lose or regain points of a stat", _stat),
    LineForm("afflict brann poisoned 4 2", "a condition, its rounds and its strength", _afflict),
    LineForm(
        "cure brann poisoned",
        "lift a condition",
        lambda line, campaign: by_hand.Afflict(
            read_participant(line, campaign).id, _condition(line), 0
        ),
    ),
    LineForm("ammo wren bow +5", "set ammunition, or move it", _ammo),
    LineForm(
        "dark 2",
        "darkness, from 0 to 5",
        lambda line, _: SetCounter(None, "darkness", line.number("a number from 0 to 5")),
    ),
    LineForm(
        "potion brann",
        "drink a potion of life",
        lambda line, campaign: _with_ending(
            line, restoring.DrinkPotion(read_character(line, campaign).id)
        ),
    ),
    LineForm("altar brann 1", "pray for restoration", _altar),
    LineForm(
        "restore brann",
        "give back every lost point of a stat",
        lambda line, campaign: restoring.Restore(read_character(line, campaign).id),
    ),
    LineForm(
        "return brann",
        "bring a dead character back into play",
        lambda line, campaign: restoring.BringBack(read_character(line, campaign).id),
    ),
    LineForm(
        "loot Silver key", "put an item on the floor", lambda line, _: loot.PutOnFloor(line.text())
    ),
    LineForm("give key to brann", "hand over an item from the floor", _give),
    LineForm("share coin", "divide a heap on the floor among the party", _share, yields=True),
    LineForm(
        "learn ysolde spark",
        "pick one of the game's spells",
        lambda line, campaign: _pick(line, campaign, campaign.armoury.spells, "a spell"),
        yields=True,
    ),
    LineForm(
        "wield brann cutlass",
        "pick one of the game's weapons",
        lambda line, campaign: _pick(line, campaign, campaign.armoury.weapons, "a weapon"),
        yields=True,
    ),
    LineForm("drop brann mail", "put a carried item on the floor", _drop),
    LineForm("sweep", "leave behind all that is on the floor", lambda *_: loot.LeaveBehind()),
)

GRAMMAR: Grammar[Campaign] = Grammar(
    verbs=(*SHARED_VERBS, *_VERBS),
    action=LineForm("brann axe vs sexton 14 6", "an attack; any dice left out are rolled", _attack),
)
