"""What the players see of a game of Crossfire."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec.structs import replace

from tracker.engine.command import AnyCommand
from tracker.engine.public_view import (
    Announcement,
    PublicCharacter,
    PublicCombatant,
    PublicDie,
    PublicRow,
    PublicTurns,
    PublicView,
    TurnState,
)
from tracker.engine.turn_order import TurnEntry
from tracker.engine.visibility import headed_view, in_sight, known_as, public_combatant
from tracker.games.crossfire.commands.acting import UseAttack
from tracker.games.crossfire.model.campaign import (
    CrossfireAction,
    CrossfireCampaign,
    Impact,
    Verdict,
)
from tracker.games.crossfire.model.character import Character
from tracker.games.crossfire.model.condition import CrossfireCondition
from tracker.games.crossfire.model.rounds import Slot
from tracker.games.crossfire.model.stat_block import Monster
from tracker.games.crossfire.model.stats import Stat
from tracker.model.encounter import Combatant
from tracker.model.receipt import Tone
from tracker.model.sharing import HarmShown
from tracker.model.value import find
from tracker.words import counted, listed

_MOST_DICE = 4


def public_view(campaign: CrossfireCampaign, drafted: AnyCommand | None = None) -> PublicView:
    return replace(
        headed_view(campaign),
        party=tuple(map(_character, campaign.party)),
        combatants=tuple(as_seen(campaign, each) for each in in_sight(campaign)),
        spotlight=_intent(campaign, drafted) or _last_deed(campaign),
        turns=_turns(campaign),
    )


def as_seen(campaign: CrossfireCampaign, combatant: Combatant[Monster]) -> PublicCombatant:
    block = combatant.block
    harm = min(Fraction(block.harm, block.starting_hp), Fraction(1))
    word = "Unharmed" if not harm else "Hurt" if harm < Fraction(1, 2) else "Badly hurt"
    return public_combatant(
        campaign, combatant, word, harm, (each.name.value for each in block.conditions)
    )


def seats(slots: Sequence[Slot]) -> list[TurnEntry]:
    current = next((each for each in slots if not each.done), None)
    return [
        TurnEntry(
            each.id,
            TurnState.DONE
            if each.done
            else TurnState.ACTING
            if each is current
            else TurnState.WAITING,
            each.note,
        )
        for each in slots
    ]


def _turns(campaign: CrossfireCampaign) -> PublicTurns | None:
    """The hidden go before the marker is placed, or a pause in it would betray them."""
    if not in_sight(campaign):
        return None
    now = campaign.running.round
    visible = [each for each in now.slots if known_as(campaign, each.id)]
    order = (
        (" · ".join(filter(None, [known_as(campaign, seat.participant_id), seat.note])), seat.turn)
        for seat in seats(visible)
    )
    return PublicTurns(f"Round {now.number}", tuple(order))


def _character(character: Character) -> PublicCharacter:
    """The dead are shown as they will return, since their conditions no longer run."""
    state = "Dead" if character.out else ""
    character = character.brought_back() if character.out else character
    hp = f"{character.hp}/{character.most_hp}"
    lowered = (each for each in Stat if character.stat(each) < character.stats.of(each))
    rows = (
        PublicRow(str(character.hp), "hit points", _lost(character.most_hp - character.hp)),
        PublicRow(str(character.present_ac), "armour class"),
        *(PublicRow("", each.name.value, _lasting(each)) for each in character.conditions),
        *(
            PublicRow(str(character.stat(s)), s.value, _lost(character.lost.count(s)))
            for s in lowered
        ),
    )
    summary = " · ".join([f"{hp} hp", *map(str, character.conditions)])
    return PublicCharacter(character.name, state, rows=rows, summary=summary)


def _lost(points: int) -> str:
    """A loss is trouble, which keeps its row on a crowded screen and puts it in the recap."""
    return f"{points} lost" if points else ""


def _lasting(held: CrossfireCondition) -> str:
    return counted(held.count, "round") if held.count else "lasting"


def _intent(campaign: CrossfireCampaign, drafted: AnyCommand | None) -> Announcement | None:
    if not isinstance(drafted, UseAttack) or not (actor := campaign.in_play.get(drafted.actor_id)):
        return None
    if drafted.place not in range(len(actor.attacks)):
        return None
    attack = actor.attacks[drafted.place]
    deed = CrossfireAction(actor_id=drafted.actor_id, attack=attack.name, spell=attack.is_spell)
    caption = _caption(campaign, deed, drafted.target_ids)
    return Announcement(caption) if caption else None


def _last_deed(campaign: CrossfireCampaign) -> Announcement | None:
    deed = campaign.encounter.deed if campaign.encounter else None
    if not deed or not (caption := _caption(campaign, deed, tuple(i.id for i in deed.impacts))):
        return None
    impacts = [each for each in deed.impacts if known_as(campaign, each.id)]
    verdicts = [_verdict(campaign, each) for each in impacts]
    best = max(verdicts, key=list(Verdict).index)
    ours = find(campaign.party, deed.actor_id) is not None
    tones = {
        Verdict.HIT: Tone.HOPE if ours else Tone.FEAR,
        Verdict.SLAIN: Tone.TRIUMPH if ours else Tone.DISASTER,
    }
    label = "Save" if deed.spell else "To hit"
    # What a monster took would give away its resistances.
    notes = (
        f"{known_as(campaign, each.id)} takes {each.damage}"
        if each.damage and find(campaign.party, each.id)
        else f"{known_as(campaign, each.id)}: {verdict.lower()}" * (len(impacts) > 1)
        for each, verdict in zip(impacts, verdicts, strict=True)
    )
    return Announcement(
        caption,
        tuple(PublicDie(label, each.roll) for each in impacts[:_MOST_DICE] if each.roll),
        best.value,
        tones.get(best, Tone.PLAIN),
        " · ".join(filter(None, notes)),
    )


def _verdict(campaign: CrossfireCampaign, impact: Impact) -> Verdict:
    withheld = campaign.sharing.harm is HarmShown.NONE and not find(campaign.party, impact.id)
    return Verdict.HIT if withheld and impact.verdict is Verdict.SLAIN else impact.verdict


def _caption(
    campaign: CrossfireCampaign, deed: CrossfireAction, target_ids: tuple[int, ...]
) -> str:
    """A monster's attack goes unnamed, since its name is part of the stat block."""
    actor = known_as(campaign, deed.actor_id)
    targets = listed(filter(None, (known_as(campaign, each) for each in target_ids)), most=4)
    if not (actor and targets):
        return ""
    if find(campaign.party, deed.actor_id):
        return f"{actor} · {deed.attack} on {targets}"
    return f"{actor} {'casts a spell on' if deed.spell else 'attacks'} {targets}"
