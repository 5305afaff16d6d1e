"""What the players see: only the counters and fields that the ruleset gives them."""

from fractions import Fraction

from msgspec.structs import replace

from tracker.dice.rolling import DiceError
from tracker.engine.announcing import public_action, unseen_strike
from tracker.engine.command import AnyCommand
from tracker.engine.public_view import (
    Announcement,
    PublicCharacter,
    PublicCombatant,
    PublicDie,
    PublicRow,
    PublicTurns,
    PublicView,
)
from tracker.engine.turn_order import public_turns
from tracker.engine.visibility import (
    base_view,
    in_sight,
    public_combatant,
    public_counter,
    public_party,
    public_status,
    without_secret_conditions,
)
from tracker.games.custom.model.campaign import CustomCampaign
from tracker.games.custom.model.character import CustomCharacter
from tracker.games.custom.model.creature import CustomCreature, Meter
from tracker.games.custom.model.ruleset.part import Owner
from tracker.games.custom.model.ruleset.ruleset import of_side
from tracker.games.custom.model.ruleset.sheet import FieldKind, Look, Seen
from tracker.games.custom.model.stat_block import CustomStatBlock
from tracker.games.custom.rules.turn_order import turn_entries
from tracker.games.custom.rules.values import Figures
from tracker.model.encounter import Combatant
from tracker.model.receipt import Tone

MOST_TOKENS = 12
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
        announcement=_announcement(campaign),
        turns=_turns(campaign),
    )


def as_seen(campaign: CustomCampaign, combatant: Combatant[CustomStatBlock]) -> PublicCombatant:
    """An adversary's counters are never shown as numbers."""
    block = without_secret_conditions(combatant.block)
    health = [each for each in block.meters if not each.secret and each.takes_harm and each.most]
    whole = sum(each.lost + each.room for each in health)
    harm = Fraction(sum(each.lost for each in health), whole or 1)
    fields = (f"{label} {shown}" for label, shown in _public_fields(campaign, block))
    details = [*map(str, block.conditions), *fields]
    word = _state(harm) if health else ""
    return public_combatant(campaign, combatant, word, harm, details, block.conditions)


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
    rules, rows, pool = campaign.rules, [], None
    for meter in (each for each in character.meters if not each.secret):
        rule = rules.counters[meter.key]
        if rule.players_see is Seen.WORD:
            rows.append(PublicRow("", _worded(meter)))
        elif rule.look is Look.TOKENS and not pool and 0 < (meter.most or 0) <= MOST_TOKENS:
            pool = public_counter(meter.counter, Tone.HOPE)
        elif meter.value or rule.look is not Look.CHIP:
            hurt = meter.takes_harm and meter.lost
            trouble = f"of {meter.most}" if hurt else ""
            rows.append(PublicRow(str(meter.value), meter.label, trouble))
    summary = " · ".join(f"{each.figure} {each.name}".strip() for each in rows[:2])
    rows += [PublicRow(shown, label) for label, shown in _public_fields(campaign, character)]
    rows += [PublicRow("", each.text, rules.slots[each.slot].label) for each in character.injuries]
    rows += [PublicRow("", str(each), "condition") for each in character.conditions]
    return PublicCharacter(character.name, character.defeat, pool, tuple(rows), summary)


def _announcement(campaign: CustomCampaign) -> Announcement | None:
    if not (public := public_action(campaign, campaign.last_action)):
        return unseen_strike(campaign)
    action = public.action
    caption = " · ".join(filter(None, (public.actor, action.name)))
    return Announcement(
        caption + "".join(f" → {each}" for each in public.targets),
        tuple(PublicDie("", face) for face in action.faces[:_MOST_DICE]),
        action.outcome,
        action.tone,
        "" if action.total is None else f"Total {action.total}",
    )


def _turns(campaign: CustomCampaign) -> PublicTurns | None:
    if not (encounter := campaign.encounter) or not encounter.round:
        return None
    out = {each.id for each in campaign.combatants if public_status(campaign, each)}
    out |= {each.id for each in campaign.party if each.defeat}
    entries = (each for each in turn_entries(campaign) if each.participant_id not in out)
    in_order = campaign.rules.turns.order.is_rolled
    return public_turns(campaign, f"Round {encounter.round}", entries, in_order)
