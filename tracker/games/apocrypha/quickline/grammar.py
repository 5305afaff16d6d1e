"""The quick lines of Apocrypha."""

from functools import partial

from tracker.commands.counters import SetCounter
from tracker.engine.timeline import Request
from tracker.errors import RuleError
from tracker.games.apocrypha.commands import Move
from tracker.games.apocrypha.commands.correcting import CorrectRoll
from tracker.games.apocrypha.commands.fear import FearSpend, InflictStress, Twist, UseAbility
from tracker.games.apocrypha.commands.group_roll import GroupRoll
from tracker.games.apocrypha.commands.hope import ClearLight, Declare
from tracker.games.apocrypha.commands.recovery import Montage, ResolveDeep, Rest
from tracker.games.apocrypha.commands.revealing import RevealKeyword
from tracker.games.apocrypha.commands.roll import Roll
from tracker.games.apocrypha.model.attempt import Attempt, KeywordOf, Situation, Which
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign
from tracker.games.apocrypha.model.character import Character, Mark
from tracker.games.apocrypha.model.stat_block import Adversary, stress_key
from tracker.games.apocrypha.rules.outcome import DIFFICULTIES
from tracker.quickline.grammar import Grammar, LineForm
from tracker.quickline.names import party, read_character, read_combatant
from tracker.quickline.reader import Named, Reader
from tracker.quickline.verbs import SHARED_VERBS


def _keywords(owner: Character | Adversary) -> tuple[str, list[Named[str]]]:
    names = [Named(each.name, each.name) for each in owner.keywords]
    if isinstance(owner, Character):
        names += [Named(each.name, each.short_name) for each in owner.keywords if each.short_name]
    return f"a keyword of {owner.name}", names


def _keyword_of(line: Reader, campaign: ApocryphaCampaign) -> KeywordOf:
    who = read_character(line, campaign)
    return KeywordOf(character_id=who.id, keyword=line.name(*_keywords(who)))


def _roll(line: Reader, campaign: ApocryphaCampaign) -> Move:
    roller = read_character(line, campaign)
    attempt = Attempt(roller_id=roller.id, keyword=line.maybe_name(*_keywords(roller)))
    if line.word("vs", "against"):
        combatant = read_combatant(line, campaign)
        named = line.maybe_name(*_keywords(combatant.block))
        # Fill in the default here, so that naming it or leaving it out gives the same command.
        keyword = None if combatant.block.pooled else named or combatant.block.first_with_room
        attempt = attempt.but(
            situation=Situation.AGAINST, target_id=combatant.id, target_keyword=keyword
        )
    attempt = _circumstances(line, campaign, attempt)
    if attempt.target_id is None and attempt.difficulty is None:
        line.fail('"vs" an adversary, "reacts", or "dc" and a difficulty')
    faces = _faces(line)
    return Roll(attempt.but(narration=line.narration()), faces=faces)


def _circumstances(line: Reader, campaign: ApocryphaCampaign, attempt: Attempt) -> Attempt:
    if attempt.target_id is None and line.word("reacts"):
        attempt = attempt.but(situation=Situation.REACTING)
        if campaign.encounter and line.choose(True, False):
            attempt = attempt.but(target_id=read_combatant(line, campaign).id)
    return attempt.but(difficulty=_difficulty(line)) if line.word("dc") else attempt


def _faces(line: Reader) -> tuple[int, ...]:
    hope_die = line.maybe_number()
    return () if hope_die is None else (hope_die, line.number("the fear die"))


def _all(line: Reader, campaign: ApocryphaCampaign) -> Move:
    attempt = _circumstances(line, campaign, Attempt(roller_id=0))
    if attempt.target_id is None and attempt.difficulty is None:
        line.fail('"reacts" and an adversary, or "dc" and a difficulty')
    faces = tuple(face for _ in campaign.party for face in _faces(line))
    return GroupRoll(attempt.but(narration=line.narration()), faces=faces)


def _correct(line: Reader, campaign: ApocryphaCampaign) -> Request:
    return CorrectRoll(line.number("which log entry, where 1 is the newest"), faces=_faces(line))


def _difficulty(line: Reader) -> int:
    number = line.maybe_number()
    if number is None:
        return line.one_of("a difficulty, as a number or by name", DIFFICULTIES)
    if not 1 <= number <= 999:
        raise RuleError(f"A difficulty runs from 1 to 999, so it cannot be {number}.")
    return number


def _reroll(line: Reader, campaign: ApocryphaCampaign) -> Move:
    which = line.one_of("a die", {each.value: each for each in Which})
    return Roll.again(campaign, which, line.maybe_number())


def _inflict(mark: Mark, line: Reader, campaign: ApocryphaCampaign) -> Move:
    return InflictStress(_keyword_of(line, campaign), mark, line.word("free"), line.narration())


def _twist(spend: FearSpend, line: Reader, campaign: ApocryphaCampaign) -> Move:
    return Twist(spend, line.text())


def _use(line: Reader, campaign: ApocryphaCampaign) -> Move:
    combatant = read_combatant(line, campaign)
    if not combatant.block.abilities:
        line.fail(f"an adversary with Fear abilities, which {combatant.block.name} lacks")
    abilities = (Named(index, each.title) for index, each in enumerate(combatant.block.abilities))
    index = line.name(f"an ability of {combatant.block.name}", abilities)
    targets: list[KeywordOf] = []
    while line.word("and" if targets else "on"):
        targets.append(_keyword_of(line, campaign))
    return UseAbility(combatant.id, index, tuple(targets), narration=line.narration())


def _clear(line: Reader, campaign: ApocryphaCampaign) -> Move:
    return ClearLight(_keyword_of(line, campaign), line.narration())


def _declare(line: Reader, campaign: ApocryphaCampaign) -> Move:
    return Declare(line.name_before_text("a character", party(campaign)).id, line.text())


def _resolve(line: Reader, campaign: ApocryphaCampaign) -> Move:
    return ResolveDeep(_keyword_of(line, campaign), line.narration())


def _expose(line: Reader, campaign: ApocryphaCampaign) -> Move:
    combatant = read_combatant(line, campaign)
    return RevealKeyword((combatant.id,), line.name(*_keywords(combatant.block)))


def _fear(line: Reader, campaign: ApocryphaCampaign) -> Request:
    return SetCounter(None, "fear", line.amount().applied_to(campaign.fear))


def _hope(line: Reader, campaign: ApocryphaCampaign) -> Request:
    who = read_character(line, campaign)
    return SetCounter(who.id, "hope", line.amount().applied_to(who.hope))


def _stress(line: Reader, campaign: ApocryphaCampaign) -> Request:
    combatant = read_combatant(line, campaign)
    keyword = line.maybe_name(*_keywords(combatant.block))
    if keyword is None or combatant.block.pooled:
        return SetCounter(combatant.id, "stress", line.amount().applied_to(combatant.block.stress))
    return SetCounter(
        combatant.id,
        stress_key(keyword),
        line.amount().applied_to(combatant.block.keyword(keyword).stress),
    )


_VERBS: tuple[LineForm[ApocryphaCampaign], ...] = (
    LineForm("reroll hope 11", "one die of the roll just made, for 1 Hope", _reroll),
    LineForm("correct 3 6 11", "give the third newest log entry these dice", _correct, yields=True),
    LineForm("all reacts warden", "everyone rolls; also all dc 14", _all, yields=True),
    LineForm("light maren owed", "light stress for 1 Fear, or free", partial(_inflict, Mark.LIGHT)),
    LineForm(
        "deep maren owed free", "deep stress for 2 Fear, or free", partial(_inflict, Mark.DEEP)
    ),
    LineForm("use warden high on maren owed and isidor lantern", "a Fear ability", _use),
    LineForm("complication the rope frays", "for 1 Fear", partial(_twist, FearSpend.COMPLICATION)),
    LineForm("interrupt the bell rings", "for 3 Fear", partial(_twist, FearSpend.INTERRUPT)),
    LineForm("clear maren shield", "a light mark, for 1 Hope", _clear),
    LineForm("declare maren there is a rope", "something true, for 2 Hope", _declare),
    LineForm("resolve isidor lie", "a deep mark, after its scene", _resolve),
    LineForm("rest", "clear every light mark", lambda *_: Rest()),
    LineForm("montage", "rest, and set each Hope and the Fear to 1", lambda *_: Montage()),
    LineForm("expose warden plate", "show the players a keyword", _expose),
    LineForm("fear 5", "set the Fear by hand", _fear),
    LineForm("hope maren -1", "set a character's Hope by hand", _hope),
    LineForm("stress warden plate +1", "set an adversary's stress by hand", _stress),
)

GRAMMAR = Grammar(
    verbs=(*SHARED_VERBS, *_VERBS),
    action=LineForm("maren shield vs warden plate 11 6", "a roll", _roll),
)
