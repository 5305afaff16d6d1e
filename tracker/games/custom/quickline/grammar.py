"""The quick lines. Their words come from the campaign's ruleset."""

import re
from collections.abc import Iterable
from functools import lru_cache

from tracker.engine.overriding import ANYWAY
from tracker.errors import RuleError
from tracker.games.custom.commands.by_hand import (
    Adjust,
    Heal,
    Hurt,
    PassTime,
    SetDefeat,
    WriteInjury,
)
from tracker.games.custom.commands.prompts import Absorb, Choose, Dismiss
from tracker.games.custom.commands.rolling import MakeRoll
from tracker.games.custom.commands.turns import NextTurn, SetInitiative
from tracker.games.custom.model.campaign import CustomCampaign
from tracker.games.custom.model.creature import CustomCreature, Meter
from tracker.games.custom.model.prompt import Prompt, PromptKind
from tracker.games.custom.model.ruleset.part import Labelled
from tracker.games.custom.model.ruleset.reading import read_ruleset
from tracker.games.custom.model.ruleset.rolls import RollRule
from tracker.games.custom.model.ruleset.ruleset import Moment, Ruleset, of_side
from tracker.games.custom.rules.turn_order import standing_ids
from tracker.model.participant import Participant
from tracker.quickline.grammar import Grammar, LineForm
from tracker.quickline.names import read_kind, read_participant
from tracker.quickline.reader import Named, Reader, explore
from tracker.quickline.verbs import SHARED_VERBS
from tracker.words import listed, words_of


def _keys(parts: Iterable[Labelled | Meter]) -> list[Named[str]]:
    return [Named(each.key, each.label, (each.key,)) for each in parts]


def _roll(line: Reader, campaign: CustomCampaign) -> MakeRoll:
    """After the roll's name, its attack, target and answers come in any order, and then faces."""
    who, rules = read_participant(line, campaign), campaign.rules
    if not (rolls := of_side(rules.rolls, who.creature.side)):
        line.fail("a roll, but these rules have none for them")
    roll = rules.rolls[line.name("a roll", _keys(rolls))]
    target_id, attack, overruled = None, "", False
    answers: dict[str, int | str] = {}
    faces: list[int] = []
    while not line.at_end:
        if (face := line.maybe_number()) is not None:
            faces.append(face)
        elif line.word(ANYWAY):
            overruled = True
        elif roll.target and target_id is None and line.word("vs"):
            target_id = read_participant(line, campaign).id
        else:
            key, answer = line.name("a detail of the roll", _details(rules, roll, who, answers))
            if key is None:
                attack = answer or ""
            else:
                answers[key] = line.number("a number") if answer is None else answer
    return MakeRoll(
        who.id,
        roll.key,
        target_id,
        attack,
        tuple(answers.items()),
        every_face_counts=True,
        faces=tuple(faces),
        overruled=overruled,
    )


def _details(
    rules: Ruleset, roll: RollRule, who: Participant[CustomCreature], given: Iterable[str]
) -> list[Named[tuple[str | None, str | None]]]:
    """A question's key and the option, with no key for an attack and no option for a number."""
    attacks = who.creature.attacks if roll.attack else ()
    details: list[Named[tuple[str | None, str | None]]] = [
        Named((None, each.name), each.name) for each in attacks
    ]
    for key, question in roll.asks.items():
        if key in given:
            continue
        if not question.options:
            details.append(Named((key, None), key, (question.label,)))
        for option in question.options:
            field = rules.fields.get(option) if question.fields else None
            details.append(Named((key, option), field.label if field else option, (option,)))
    return details


def _hurt(line: Reader, campaign: CustomCampaign) -> Hurt:
    if line.word("all"):
        group = read_kind(line, campaign)
    elif line.word("party"):
        group = tuple(each.id for each in campaign.party)
    else:
        return _harm(line, campaign, (read_participant(line, campaign).id,))
    standing = set(standing_ids(campaign))
    return _harm(line, campaign, tuple(each for each in group if each in standing))


def harm_typed(campaign: CustomCampaign, who_id: int, text: str) -> Hurt:
    """The end of a `hurt` line, for a GM who has clicked the one to hurt."""
    if readings := explore(text, lambda line: _harm(line, campaign, (who_id,))).readings:
        best = max(each.rank for each in readings)
        if len(meanings := {each.result for each in readings if each.rank == best}) == 1:
            return meanings.pop()
    tags = campaign.rules.harm.tags
    raise RuleError("Type how much" + f", and perhaps {listed(tags, 'or')}" * bool(tags) + ".")


def _harm(line: Reader, campaign: CustomCampaign, ids: tuple[int, ...]) -> Hurt:
    amount = line.number("how much")
    if not (known := campaign.rules.harm.tags):
        words, _, text = (rest := line.text()).partition(":")
        slotted = bool(campaign.rules.slots)
        return Hurt(ids, amount, () if slotted else words_of(words), (text or rest) * slotted)
    tags = []
    while not (text := line.narration()) and not line.at_end:
        tag = line.name("a kind of harm", (Named(each, each.replace("_", " ")) for each in known))
        tags.append(tag if (number := line.maybe_number()) is None else f"{tag} {number}")
    return Hurt(ids, amount, tuple(tags), text)


def _heal(line: Reader, campaign: CustomCampaign) -> Heal:
    return Heal(read_participant(line, campaign).id, line.number("how much"))


def _set(line: Reader, campaign: CustomCampaign) -> Adjust | SetInitiative:
    who = (
        read_participant(line, campaign) if not campaign.pools or line.choose(True, False) else None
    )
    if who and campaign.rules.turns.order.is_rolled and line.word("initiative"):
        return SetInitiative(who.id, line.number("their initiative"))
    meters = who.creature.meters if who else campaign.pools
    key = line.name("a counter", _keys(meters))
    value = next(each.value for each in meters if each.key == key)
    return Adjust(who.id if who else None, key, line.amount().applied_to(value))


def _next(line: Reader, campaign: CustomCampaign) -> NextTurn:
    who_id = read_participant(line, campaign).id if line.choose(False, True) else None
    return NextTurn(who_id, faces=_faces(line))


def _faces(line: Reader) -> tuple[int, ...]:
    return tuple(iter(line.maybe_number, None))


def _waiting(campaign: CustomCampaign, kind: PromptKind | None, what: str) -> list[Prompt]:
    if prompts := [each for each in campaign.prompts if kind in (None, each.kind)]:
        return prompts
    raise RuleError(f"{what} is waiting.")


def _choose(line: Reader, campaign: CustomCampaign) -> Choose:
    """Where two offers have the same option, the older is answered first."""
    options: dict[str, tuple[Prompt, int]] = {}
    for prompt in _waiting(campaign, PromptKind.OFFER, "No choice"):
        for index, option in enumerate(campaign.rules.offers[prompt.subject].options):
            options.setdefault(option.name, (prompt, index))
    return Choose(*line.one_of("an option", options), faces=_faces(line))


def _absorb(line: Reader, campaign: CustomCampaign) -> Absorb:
    hits, who = _waiting(campaign, PromptKind.HARM, "No harm"), read_participant(line, campaign)
    if not (prompt := next((each for each in hits if each.who_id == who.id), None)):
        line.fail("someone who has a hit waiting")
    if line.word("none"):
        return Absorb(prompt, None)
    slots = []
    while not (text := line.narration()) and not line.at_end:
        slots.append(line.name("a slot", _keys(campaign.rules.slots.values())))
    return Absorb(prompt, tuple(slots), text)


def _slot(line: Reader, campaign: CustomCampaign) -> tuple[int, str]:
    who = read_participant(line, campaign)
    return who.id, line.name("a slot", _keys(of_side(campaign.rules.slots, who.creature.side)))


def _injure(line: Reader, campaign: CustomCampaign) -> WriteInjury:
    return WriteInjury(*_slot(line, campaign), line.narration())


def _mend(line: Reader, campaign: CustomCampaign) -> WriteInjury:
    return WriteInjury(*_slot(line, campaign), "", index=0)


def _revive(line: Reader, campaign: CustomCampaign) -> SetDefeat:
    return SetDefeat(read_participant(line, campaign).id, "")


def _skip(line: Reader, campaign: CustomCampaign) -> Dismiss:
    return Dismiss(_waiting(campaign, None, "Nothing")[0])


def _rest(line: Reader, campaign: CustomCampaign) -> PassTime:
    return PassTime(Moment.REST, faces=_faces(line))


def _new(line: Reader, campaign: CustomCampaign) -> PassTime:
    return PassTime(
        line.one_of("what begins", {m.value: m for m in (Moment.SCENE, Moment.EVENING)})
    )


@lru_cache(maxsize=8)
def grammar_of(ruleset: str) -> Grammar[CustomCampaign]:
    """Only its examples depend on the ruleset, from whose sample they take a hero's name."""
    rules = read_ruleset(ruleset)
    named = re.search(r"(?im)^character: (\w+)", rules.sample.creatures)
    hero = named[1].lower() if named else "mara"
    counter, slot = next(iter(rules.counters), "hp"), next(iter(rules.slots), "slot")
    roll = next((key for key, each in rules.rolls.items() if each.target is not True), "roll")
    of_slots = (
        LineForm(f"absorb {hero} {slot}: Winded", "place a hit; counters take the rest", _absorb),
        LineForm(f"injure {hero} {slot}: Winded", "fill a slot", _injure),
        LineForm(f"mend {hero} {slot}", "clear a slot", _mend),
    )
    own = (
        LineForm(f"hurt {hero} 2", "or all, or party; a kind of harm may follow", _hurt),
        LineForm(f"heal {hero} 3", "undo harm", _heal),
        LineForm(f"set {hero} {counter} -1", "any counter, or a pool; a sign moves it", _set),
        LineForm("next", "the next turn; a name may follow", _next),
        LineForm("choose OPTION", "answer a choice that is waiting", _choose),
        LineForm("skip", "drop the first thing that is waiting", _skip),
        *(of_slots if rules.slots else ()),
        LineForm(f"revive {hero}", "bring them back into the fight", _revive),
        LineForm("rest", "the party rests", _rest),
        LineForm("new scene", "run the triggers of a new scene, or evening", _new),
    )
    meaning = "a roll; what it asks for, and then its faces, may follow"
    return Grammar((*own, *SHARED_VERBS), LineForm(f"{hero} {roll}", meaning, _roll))
