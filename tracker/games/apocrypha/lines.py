"""The quick lines of Apocrypha."""

from functools import partial

from tracker.core.errors import RuleError
from tracker.core.quickline.grammar import Form, Grammar
from tracker.core.quickline.reader import Named, Reader
from tracker.core.quickline.verbs import SHARED_VERBS, party, read_character, read_combatant
from tracker.games.apocrypha.adversary import Adversary
from tracker.games.apocrypha.attempt import Attempt, KeywordOf, Situation, Which
from tracker.games.apocrypha.campaign import ApocryphaCampaign
from tracker.games.apocrypha.character import Character, Mark
from tracker.games.apocrypha.commands import Move
from tracker.games.apocrypha.commands.by_hand import SetFear, SetHope, SetStress
from tracker.games.apocrypha.commands.fear import FearSpend, InflictStress, Twist, UseAbility
from tracker.games.apocrypha.commands.hope import ClearLight, Declare
from tracker.games.apocrypha.commands.recovery import Montage, ResolveDeep, Rest
from tracker.games.apocrypha.commands.revealing import RevealKeyword
from tracker.games.apocrypha.commands.roll import Roll
from tracker.games.apocrypha.outcome import DIFFICULTIES


def _keywords(owner: Character | Adversary) -> tuple[str, list[Named[str]]]:
    return f"a keyword of {owner.name}", [Named(each.name, each.name) for each in owner.keywords]


def _keyword_of(line: Reader, campaign: ApocryphaCampaign) -> KeywordOf:
    who = read_character(line, campaign)
    return KeywordOf(character_id=who.id, keyword=line.name(*_keywords(who)))


def _roll(line: Reader, campaign: ApocryphaCampaign) -> Move:
    roller = read_character(line, campaign)
    attempt = Attempt(roller_id=roller.id, keyword=line.maybe_name(*_keywords(roller)))
    if line.word("vs", "against"):
        foe = read_combatant(line, campaign)
        named = line.maybe_name(*_keywords(foe.block))
        # The default is filled in here, so that naming it and leaving it out agree.
        keyword = None if foe.block.pooled else named or foe.block.first_with_room
        attempt = attempt.but(situation=Situation.AGAINST, target_id=foe.id, target_keyword=keyword)
    elif line.word("reacts"):
        attempt = attempt.but(situation=Situation.REACTING)
        if campaign.encounter and line.choose(True, False):
            attempt = attempt.but(target_id=read_combatant(line, campaign).id)
    if line.word("dc"):
        attempt = attempt.but(difficulty=_difficulty(line))
    elif attempt.target_id is None:
        line.fail('"vs" an adversary, "reacts", or "dc" and a difficulty')
    hope_die = line.maybe_number()
    faces = () if hope_die is None else (hope_die, line.number("the fear die"))
    return Roll(attempt.but(narration=line.narration()), faces=faces)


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
    foe = read_combatant(line, campaign)
    if not foe.block.abilities:
        line.fail(f"an adversary with Fear abilities, which {foe.block.name} lacks")
    abilities = (Named(index, each.title) for index, each in enumerate(foe.block.abilities))
    index = line.name(f"an ability of {foe.block.name}", abilities)
    targets: list[KeywordOf] = []
    while line.word("and" if targets else "on"):
        targets.append(_keyword_of(line, campaign))
    return UseAbility(foe.id, index, tuple(targets), narration=line.narration())


def _clear(line: Reader, campaign: ApocryphaCampaign) -> Move:
    return ClearLight(_keyword_of(line, campaign), line.narration())


def _declare(line: Reader, campaign: ApocryphaCampaign) -> Move:
    return Declare(line.name_before_text("a character", party(campaign)).id, line.text())


def _resolve(line: Reader, campaign: ApocryphaCampaign) -> Move:
    return ResolveDeep(_keyword_of(line, campaign), line.narration())


def _expose(line: Reader, campaign: ApocryphaCampaign) -> Move:
    foe = read_combatant(line, campaign)
    return RevealKeyword((foe.id,), line.name(*_keywords(foe.block)))


def _fear(line: Reader, campaign: ApocryphaCampaign) -> Move:
    return SetFear(line.amount().applied_to(campaign.fear))


def _hope(line: Reader, campaign: ApocryphaCampaign) -> Move:
    who = read_character(line, campaign)
    return SetHope(who.id, line.amount().applied_to(who.hope))


def _stress(line: Reader, campaign: ApocryphaCampaign) -> Move:
    foe = read_combatant(line, campaign)
    keyword = line.maybe_name(*_keywords(foe.block))
    if keyword is None or foe.block.pooled:
        return SetStress(foe.id, line.amount().applied_to(foe.block.stress))
    return SetStress(foe.id, line.amount().applied_to(foe.block.keyword(keyword).stress), keyword)


_VERBS: tuple[Form[ApocryphaCampaign], ...] = (
    Form("reroll hope 11", "one die of the roll just made, for 1 Hope", _reroll),
    Form("light maren owed", "light stress for 1 Fear, or free", partial(_inflict, Mark.LIGHT)),
    Form("deep maren owed free", "deep stress for 2 Fear, or free", partial(_inflict, Mark.DEEP)),
    Form("use warden high on maren owed and isidor lantern", "a Fear ability", _use),
    Form("complication the rope frays", "for 1 Fear", partial(_twist, FearSpend.COMPLICATION)),
    Form("interrupt the bell rings", "for 3 Fear", partial(_twist, FearSpend.INTERRUPT)),
    Form("clear maren shield", "a light mark, for 1 Hope", _clear),
    Form("declare maren there is a rope", "something true, for 2 Hope", _declare),
    Form("resolve isidor lie", "a deep mark, after its scene", _resolve),
    Form("rest", "clear every light mark", lambda *_: Rest()),
    Form("montage", "rest, and set each Hope and the Fear to 1", lambda *_: Montage()),
    Form("expose warden plate", "show the players a keyword", _expose),
    Form("fear 5", "set the Fear by hand", _fear),
    Form("hope maren -1", "set a character's Hope by hand", _hope),
    Form("stress warden plate +1", "set an adversary's stress by hand", _stress),
)

GRAMMAR = Grammar(
    verbs=(*SHARED_VERBS, *_VERBS),
    action=Form("maren shield vs warden plate 11 6", "a roll", _roll),
)
