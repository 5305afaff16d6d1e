"""What the players see: only the counters and fields that the ruleset gives them."""

from fractions import Fraction
from functools import partial
from itertools import groupby

from msgspec.structs import replace

from tracker.dice.rolling import DiceError
from tracker.engine.announcing import PublicAction, last_announcement
from tracker.engine.asking import asking
from tracker.engine.command import AnyCommand
from tracker.engine.public_view import (
    Announcement,
    PublicCharacter,
    PublicCombatant,
    PublicCounter,
    PublicRow,
    PublicTurns,
    PublicView,
)
from tracker.engine.turn_order import public_turns
from tracker.engine.visibility import (
    base_view,
    in_sight,
    outlasts_the_party,
    public_combatant,
    public_counter,
    public_party,
    public_status,
    without_secret_conditions,
)
from tracker.games.custom.commands.rolling import MakeRoll
from tracker.games.custom.model.campaign import CustomCampaign
from tracker.games.custom.model.character import CustomCharacter
from tracker.games.custom.model.creature import CustomCreature, Meter
from tracker.games.custom.model.ruleset.part import Owner
from tracker.games.custom.model.ruleset.ruleset import Order, of_side
from tracker.games.custom.model.ruleset.sheet import FieldKind, Look, Seen
from tracker.games.custom.model.stat_block import CustomStatBlock
from tracker.games.custom.rules.turn_order import turn_entries
from tracker.games.custom.rules.values import Figures
from tracker.model.encounter import Combatant
from tracker.model.last_action import LastAction, targeting
from tracker.model.participant import participants_of
from tracker.model.receipt import Tone
from tracker.model.value import find

_MOST_DICE = 8


def public_view(campaign: CustomCampaign, drafted: AnyCommand | None = None) -> PublicView:
    counters = campaign.rules.counters
    numbered = [key for key, each in counters.items() if each.players_see is Seen.NUMBER]
    worded = (each for each in campaign.pools if counters[each.key].players_see is Seen.WORD)
    view = base_view(campaign)
    return replace(
        view,
        subtitle=" · ".join(filter(None, (view.subtitle, *map(_worded, worded)))),
        pools=tuple(
            public_counter(p.counter, Tone.FEAR if counters[p.key].owner is Owner.GM else Tone.HOPE)
            for p in campaign.pools
            if p.key in numbered
        ),
        party=public_party(campaign, lambda each: _character(campaign, each), *numbered),
        combatants=tuple(as_seen(campaign, each) for each in in_sight(campaign)),
        announcement=asking(campaign, drafted, _drafted(campaign, drafted))
        or last_announcement(campaign, _worded_action),
        turns=_turns(campaign),
    )


def as_seen(campaign: CustomCampaign, combatant: Combatant[CustomStatBlock]) -> PublicCombatant:
    """An adversary's counters are never shown as numbers."""
    block = without_secret_conditions(combatant.block)
    health = _health(block)
    harm = Fraction(sum(each.lost for each in health), _toughness(block) or 1)
    details = (f"{label} {shown}" for label, shown in _public_fields(campaign, block))
    word = _state(harm) if health else ""
    major = partial(outlasts_the_party, campaign, _toughness)
    return public_combatant(campaign, combatant, word, harm, details, block.conditions, major)


def _health(creature: CustomCreature) -> list[Meter]:
    return [each for each in creature.meters if not each.secret and each.takes_harm and each.most]


def _toughness(creature: CustomCreature) -> int:
    return sum(each.lost + each.room for each in _health(creature))


def _state(harm: Fraction) -> str:
    return "Unharmed" if not harm else "Hurt" if harm < Fraction(1, 2) else "Badly hurt"


def _worded(meter: Meter) -> str:
    return f"{meter.label}: {_in_a_word(meter).lower()}"


def _in_a_word(meter: Meter) -> str:
    if meter.takes_harm:
        return _state(Fraction(meter.lost, meter.lost + meter.room or 1))
    if meter.value in (meter.least, meter.most):
        return "None" if meter.value == meter.least else "Full"
    return "Some" if meter.most is None else "Low" if 2 * meter.value <= meter.most else "High"


def _public_fields(campaign: CustomCampaign, creature: CustomCreature) -> list[tuple[str, str]]:
    figures, shown = Figures(campaign.rules, creature, campaign), []
    for field in of_side(campaign.rules.fields, creature.side):
        if field.public and field.kind is not FieldKind.ATTACKS:
            try:
                shown.append((field.label, figures.shown(field)))
            except DiceError:
                continue  # the GM's card says what is wrong with it
    return [(label, text) for label, text in shown if text]


def _character(campaign: CustomCampaign, character: CustomCharacter) -> PublicCharacter:
    rules, rows, gauges, supplies, tags, wounds = campaign.rules, [], [], [], [], []
    pool, figures = None, []
    for meter in (each for each in character.meters if not each.secret):
        rule = rules.counters[meter.key]
        tone = Tone.DISASTER if meter.harm_fills else Tone.TRIUMPH
        if rule.players_see is Seen.WORD:
            rows.append(PublicRow("", _worded(meter)))
            figures.append(_worded(meter))
            continue
        if meter.takes_harm and meter.lost:
            wounds.append(f"{meter.label} ({meter.value} of {meter.most})")
        if rule.look is Look.CHIP:
            tags += [f"{meter.label} {meter.value}"] * bool(meter.value)
            continue
        figures.append(f"{meter.value} {meter.label}")
        if rule.look is Look.TOKENS and meter.countable and not pool:
            pool = public_counter(meter.counter, Tone.HOPE)
        elif meter.most is None or (rule.look is not Look.BAR and meter.countable):
            supplies.append(public_counter(meter.counter, tone))
        else:
            gauges.append(public_counter(meter.counter, tone))
    injuries = [PublicRow("", e.text, rules.slots[e.slot].label) for e in character.injuries]
    rows += [PublicRow(shown, label) for label, shown in _public_fields(campaign, character)]
    wounds += [f"{each.name} ({each.trouble})" for each in injuries]
    return PublicCharacter(
        character.name,
        character.defeat,
        pool,
        (*rows, *injuries),
        " · ".join(figures[:2]),
        (*wounds, *map(str, character.conditions)),
        gauges=tuple(gauges),
        supplies=tuple(supplies),
        tags=tuple(tags),
        out=bool(character.defeat),
        level=_level(rows, [*gauges, *supplies]),
        harm=_counted_harm(campaign, character),
    )


def _counted_harm(campaign: CustomCampaign, character: CustomCharacter) -> float:
    """A bar would give away a counter that the players know only by a word."""
    rules = campaign.rules.counters
    counted = [each for each in _health(character) if rules[each.key].players_see is not Seen.WORD]
    return sum(each.lost for each in counted) / (sum(e.lost + e.room for e in counted) or 1)


def _level(rows: list[PublicRow], counters: list[PublicCounter]) -> int:
    """Whatever the players see under that name, since a ruleset has no levels of its own."""
    shown = {each.name.lower(): each.figure for each in rows}
    shown |= {each.name.lower(): str(each.value) for each in counters}
    return int(figure) if (figure := shown.get("level", "")[:9]).isdecimal() else 0


def _drafted(campaign: CustomCampaign, drafted: AnyCommand | None) -> LastAction | None:
    if not isinstance(drafted, MakeRoll) or drafted.roll not in campaign.rules.rolls:
        return None
    # A draft may outlast its roller for a moment. It is then not announced.
    name = drafted.title(campaign) if find(participants_of(campaign), drafted.who_id) else ""
    return LastAction(actor_id=drafted.who_id, name=name, targets=targeting(drafted.target_id))


def _worded_action(public: PublicAction) -> Announcement:
    action = public.action
    total = "" if action.total is None else f"Total {action.total}"
    dice = public.dice([""] * _MOST_DICE)
    return Announcement(public.caption, dice, action.outcome, action.tone, total)


def _turns(campaign: CustomCampaign) -> PublicTurns | None:
    if not (encounter := campaign.encounter) or not encounter.round:
        return None
    out = {each.id for each in campaign.combatants if public_status(campaign, each)}
    out |= {each.id for each in campaign.party if each.defeat}
    entries = (each for each in turn_entries(campaign) if each.participant_id not in out)
    order = campaign.rules.turns.order
    turns = public_turns(campaign, f"Round {encounter.round}", entries, order.is_rolled)
    if order is not Order.SIDES:
        return turns
    # One side finishes before the other begins.
    party = {each.name for each in campaign.party}
    first_side = next((tuple(names) for _, names in groupby(turns.choices, party.__contains__)), ())
    return replace(turns, choices=first_side)
