"""The quick lines of Ogre Dust."""

import re
from collections.abc import Callable
from functools import partial

from tracker.commands.campaign import Configure
from tracker.commands.counters import SetCounter
from tracker.commands.maps import Paint
from tracker.engine.overriding import ANYWAY
from tracker.engine.timeline import Request
from tracker.errors import RuleError
from tracker.games.ogre_dust.commands import Move
from tracker.games.ogre_dust.commands.attacking import Strike
from tracker.games.ogre_dust.commands.by_hand import Hurt, SetGrade
from tracker.games.ogre_dust.commands.contest import Contest
from tracker.games.ogre_dust.commands.initiative import Initiative
from tracker.games.ogre_dust.commands.leaving import Leave
from tracker.games.ogre_dust.commands.meeting import Approach, Meet
from tracker.games.ogre_dust.commands.moving import PlaceToken, Walk
from tracker.games.ogre_dust.commands.powers import Decline, UseHook
from tracker.games.ogre_dust.commands.progression import LevelUp, TakeClass, powers_to_learn
from tracker.games.ogre_dust.commands.resting import Recover
from tracker.games.ogre_dust.commands.turns import EndPhase, Pass, Pick
from tracker.games.ogre_dust.formats.reading.clauses import read_harm
from tracker.games.ogre_dust.model.attributes import Attribute
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.model.encounter import Way
from tracker.games.ogre_dust.model.roster import OgreParticipant
from tracker.games.ogre_dust.rules.offers import open_offers
from tracker.games.ogre_dust.rules.suggestions import suggestions
from tracker.model.grid import Square, Terrain, between, square_named
from tracker.quickline.endings import with_ending
from tracker.quickline.grammar import Grammar, LineForm
from tracker.quickline.map_verbs import read_laying, read_size_or_laying
from tracker.quickline.names import read_character, read_participant
from tracker.quickline.reader import Named, Reader
from tracker.quickline.verbs import SHARED_VERBS

_Read = Callable[[Reader, OgreCampaign], Move]
_ATTRIBUTES = {each.value: each for each in Attribute}


def _rolled(read: _Read, line: Reader, campaign: OgreCampaign) -> Move:
    """Such a line may end in `anyway`, and then in the sums of its pools."""
    return with_ending(line, read(line, campaign))


def _form(example: str, meaning: str, read: _Read) -> LineForm[OgreCampaign]:
    return LineForm(example, meaning, partial(_rolled, read))


def _act(line: Reader, campaign: OgreCampaign) -> Move:
    who = read_participant(line, campaign)
    attacks = [Named(each.name, each.name) for each in who.creature.attacks]
    if not attacks:
        line.fail(f"someone with an attack, which {who.label} lacks")
    name = line.maybe_name(f"an attack of {who.label}", attacks) or attacks[0].name
    if not line.word("vs", "against"):
        line.fail('"vs" and a target')
    target = read_participant(line, campaign)
    return Strike(who.id, name, target.id, parting=line.word("free"), crowded=line.word("crowded"))


def _use(line: Reader, campaign: OgreCampaign) -> Move:
    who = read_participant(line, campaign)
    name = line.name(f"a power of {who.label}", [Named(h.name, h.name) for h in who.creature.hooks])
    return UseHook(who.id, name, read_participant(line, campaign).id if line.word("on") else None)


def _test(line: Reader, campaign: OgreCampaign) -> Move:
    who, attribute = read_participant(line, campaign), line.one_of("an attribute", _ATTRIBUTES)
    if line.word("dice"):
        return Contest(who.id, attribute, line.number("how many dice"))
    if not line.word("vs", "against"):
        line.fail('"vs" someone and their attribute, or "dice" and how many')
    other = read_participant(line, campaign)
    return Contest(who.id, attribute, (other.id, line.one_of("an attribute", _ATTRIBUTES)))


def _meet(line: Reader, campaign: OgreCampaign) -> Move:
    approaches = {each.value: each for each in Approach}
    party = line.one_of("the party's approach", approaches)
    return Meet(party, line.one_of("the foes' approach", approaches))


def _accept(line: Reader, campaign: OgreCampaign) -> Move:
    if not (offered := suggestions(campaign)):
        raise RuleError("Nothing is on offer.")
    return offered[0].command


def _leave(line: Reader, campaign: OgreCampaign) -> Move:
    ways: dict[str, Way | None] = {each.value: each for each in Way}
    who = read_participant(line, campaign)
    return Leave(who.id, line.one_of("a way to leave", ways | {"back": None}))


def _squares(line: Reader) -> tuple[list[Square], bool]:
    """The rest of the line, and whether it ends in `anyway`."""
    words = re.sub(r"\b([a-z]{1,2}) +(?=[0-9])", r"\1", line.text().lower()).split()  # "c 4"
    squares = [square_named(word) for word in words if word != ANYWAY]
    if not squares or None in squares:
        line.fail("a square, such as D5")
    return list(filter(None, squares)), ANYWAY in words


def _to_square(
    line: Reader, campaign: OgreCampaign, *links: str
) -> tuple[OgreParticipant, Square | None, bool]:
    who = read_participant(line, campaign)
    if not line.word(*links):
        return who, None, line.word(ANYWAY)
    squares, overruled = _squares(line)
    return who, squares[-1], overruled


def _move(line: Reader, campaign: OgreCampaign) -> Move:
    who, square, overruled = _to_square(line, campaign, "to")
    return Walk(who.id, square, overruled=overruled)


def _place(line: Reader, campaign: OgreCampaign) -> Move:
    who, square, overruled = _to_square(line, campaign, "on", "at")
    return PlaceToken(who.id, square or line.fail('"on" and a square'), overruled=overruled)


def _paint(line: Reader, campaign: OgreCampaign) -> Request:
    kinds: list[Terrain | str] = [*Terrain, *(each.name for each in campaign.definitions.hazards)]
    terrain = line.name("a terrain", (Named(each, str(each)) for each in kinds))
    rounds = line.maybe_number()
    return Paint(tuple(between(*_squares(line)[0])), terrain, rounds)


def _map(line: Reader, campaign: OgreCampaign) -> Request:
    if not ((wanted := line.word("on")) or line.word("off", "of")):
        return read_size_or_laying(line, campaign)
    return Configure("house_rules", campaign.house_rules.but(use_map=wanted))


def _points(attribute: Attribute, line: Reader, campaign: OgreCampaign) -> Request:
    who = read_participant(line, campaign)
    return SetCounter(who.id, attribute, line.amount().applied_to(who.creature.left(attribute)))


def _hurt(line: Reader, campaign: OgreCampaign) -> Move:
    who = read_participant(line, campaign)
    return Hurt(who.id, read_harm(line.text()) or line.fail("damage, such as 12M"))


def _status(line: Reader, campaign: OgreCampaign) -> Move:
    who = read_participant(line, campaign)
    names = [each.name for each in campaign.definitions.statuses]
    names += [each.name for each in who.creature.conditions]
    name = line.name("a status", [Named(each, each) for each in dict.fromkeys(names)])
    return SetGrade(who.id, name, line.amount().applied_to(who.creature.grade(name)))


def _rest(line: Reader, campaign: OgreCampaign) -> Move:
    count = line.maybe_number()
    unit = 7 if line.word("weeks", "week") else 1
    line.word("days", "day", "nights", "night")
    return Recover((1 if count is None else count) * unit)


def _class(line: Reader, campaign: OgreCampaign) -> Move:
    hero = read_character(line, campaign)
    return TakeClass(
        hero.id, line.name("a class", [Named(c.name, c.name) for c in campaign.definitions.classes])
    )


def _level(line: Reader, campaign: OgreCampaign) -> Move:
    hero = read_character(line, campaign)
    powers = [Named(each.name, each.name) for each in powers_to_learn(campaign, hero)]
    return LevelUp(hero.id, line.maybe_name("a power of their class", powers) or "")


_VERBS: tuple[LineForm[OgreCampaign], ...] = (
    _form("meet attack talk", "the party's approach, then the foes'", _meet),
    _form("fight 5 2", "the party's d6, then the foes'", lambda *_: Initiative()),
    _form("next halla", "pick who acts", lambda line, c: Pick(read_participant(line, c).id)),
    _form("pass halla", "they do nothing", lambda line, c: Pass(read_participant(line, c).id)),
    _form("phase", "end this phase", lambda *_: EndPhase()),
    LineForm("move halla to f6", "their movement action", _move),
    _form("use wick poultice on halla", "a power", _use),
    _form("test halla bone dice 3", "against dice, or vs someone's attribute", _test),
    _form("accept", "the first thing on offer", _accept),
    LineForm("decline", "all that is on offer", lambda _, c: Decline(tuple(open_offers(c)))),
    _form("leave wick fled", "fled, surrendered, disarmed, hiding or back", _leave),
    LineForm("place halla on c4", "set a token down freely", _place),
    LineForm("paint obscuring 2 d4 f6", "terrain, perhaps for rounds, between corners", _paint),
    LineForm(
        "map 20 14", "its width and height, on, off, or a map to lay", _map, otherwise=read_laying
    ),
    LineForm("hurt halla 12M", "damage that spills over", _hurt),
    *(
        LineForm(f"{each} halla -5", f"set {each.label} by hand", partial(_points, each))
        for each in Attribute
    ),
    LineForm("status halla bleed +2", "set a grade by hand", _status),
    _form("rest 2 weeks", "a night, or some days or weeks", _rest),
    LineForm("class halla warden", "give a hero a class", _class),
    LineForm("level halla rally", "a level, with a power of their class", _level),
)

_OWN = {each.verb for each in _VERBS}

GRAMMAR = Grammar(
    verbs=(*(each for each in SHARED_VERBS if each.verb not in _OWN), *_VERBS),
    action=_form("wick sling vs brave 1 24 12", "an attack", _act),
)
