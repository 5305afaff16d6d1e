"""What the players see of a game of Crossfire."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from msgspec.structs import replace

from tracker.engine.announcing import PublicAction, last_announcement
from tracker.engine.asking import asking
from tracker.engine.command import AnyCommand
from tracker.engine.public_view import (
    Announcement,
    PublicCharacter,
    PublicCombatant,
    PublicCounter,
    PublicDie,
    PublicRow,
    PublicTurns,
    PublicView,
    TurnState,
)
from tracker.engine.turn_order import TurnEntry, public_turns
from tracker.engine.visibility import (
    base_view,
    in_sight,
    outlasts_the_party,
    public_combatant,
    public_party,
    without_secret_conditions,
)
from tracker.games.crossfire.commands.acting import A_SPELL, UseAttack, as_last_action
from tracker.games.crossfire.model.campaign import CrossfireCampaign, Verdict
from tracker.games.crossfire.model.character import Character
from tracker.games.crossfire.model.condition import CrossfireCondition
from tracker.games.crossfire.model.rounds import Slot
from tracker.games.crossfire.model.stat_block import Monster
from tracker.games.crossfire.model.stats import Stat
from tracker.model.encounter import Combatant
from tracker.model.last_action import LastAction, Target, targeting
from tracker.model.receipt import Tone
from tracker.model.sharing import HarmShown
from tracker.model.value import find
from tracker.words import counted, listed


def public_view(campaign: CrossfireCampaign, drafted: AnyCommand | None = None) -> PublicView:
    return replace(
        base_view(campaign),
        party=public_party(campaign, _character, "hp"),
        combatants=tuple(as_seen(campaign, each) for each in in_sight(campaign)),
        announcement=asking(
            campaign, drafted, _drafted(campaign, drafted), partial(_caption, campaign)
        )
        or last_announcement(campaign, partial(_worded, campaign)),
        turns=_turns(campaign),
    )


def as_seen(campaign: CrossfireCampaign, combatant: Combatant[Monster]) -> PublicCombatant:
    block = without_secret_conditions(combatant.block)
    harm = min(Fraction(block.harm, block.starting_hp), Fraction(1))
    word = "Unharmed" if not harm else "Hurt" if harm < Fraction(1, 2) else "Badly hurt"
    major, held = partial(outlasts_the_party, campaign, _toughness), block.conditions
    return public_combatant(campaign, combatant, word, harm, (), held, major, counts=False)


def _toughness(creature: Character | Monster) -> int:
    return creature.most_hp if isinstance(creature, Character) else creature.starting_hp


def turn_entries(slots: Sequence[Slot]) -> list[TurnEntry]:
    current = next((each for each in slots if not each.done), None)

    def state(slot: Slot) -> TurnState:
        if slot.done:
            return TurnState.DONE
        return TurnState.ACTING if slot is current else TurnState.WAITING

    return [TurnEntry(each.id, state(each), each.note) for each in slots]


def _turns(campaign: CrossfireCampaign) -> PublicTurns | None:
    """Drops hidden combatants before marking the current turn, so that no gap reveals them."""
    if not in_sight(campaign):
        return None
    now = campaign.running.round
    known = {each.id for each in campaign.party} | {each.id for each in in_sight(campaign)}
    visible = [each for each in now.slots if each.id in known]
    return public_turns(campaign, f"Round {now.number}", turn_entries(visible), in_order=True)


def _character(character: Character) -> PublicCharacter:
    """The dead are shown as they will return, since their conditions no longer run."""
    state = "Dead" if character.out else ""
    character = character.brought_back() if character.out else character
    lowered = (each for each in Stat if character.stat(each) < character.stats.of(each))
    stats = tuple(
        PublicRow(str(character.stat(each)), each.value, _lost(character.lost.count(each)))
        for each in lowered
    )
    wounds = (
        ("hit points", _lost(character.most_hp - character.hp)),
        *((each.name, _lasting(each)) for each in character.conditions),
        *((each.name, each.trouble) for each in stats),
    )
    return PublicCharacter(
        character.name,
        state,
        rows=(PublicRow(str(character.present_ac), "Armour class"), *stats),
        summary=f"{character.hp}/{character.most_hp} hp",
        level=character.level,
        harm=1 - max(character.hp, 0) / character.most_hp,
        wounds=tuple(f"{name} ({trouble})" for name, trouble in wounds if trouble),
        gauges=(
            PublicCounter("HP", 0 if state else character.hp, character.most_hp, Tone.TRIUMPH),
        ),
        supplies=tuple(
            PublicCounter(each.name, each.shots, 0)
            for each in character.attacks
            if each.shots is not None
        ),
        out=bool(state),
    )


def _lost(points: int) -> str:
    return f"{points} lost" if points else ""


def _lasting(held: CrossfireCondition) -> str:
    return counted(held.count, "round") if held.count else "lasting"


def _drafted(campaign: CrossfireCampaign, drafted: AnyCommand | None) -> LastAction | None:
    if not isinstance(drafted, UseAttack) or not (actor := campaign.in_play.get(drafted.actor_id)):
        return None
    if drafted.place not in range(len(actor.attacks)):
        return None
    attack, targets = actor.attacks[drafted.place], targeting(*drafted.target_ids)
    return as_last_action(drafted.actor_id, attack, targets)


def _worded(campaign: CrossfireCampaign, public: PublicAction) -> Announcement:
    action, targets = public.action, public.action.targets
    verdicts = [_verdict(campaign, each) for each in targets]
    best = max(verdicts, key=list(Verdict).index, default=Verdict.MISS)
    ours = find(campaign.party, action.actor_id) is not None
    tones = {
        Verdict.HIT: Tone.HOPE if ours else Tone.FEAR,
        Verdict.SLAIN: Tone.TRIUMPH if ours else Tone.DISASTER,
    }
    label = "Save" if action.kind == A_SPELL else "To hit"
    afflicted = {each.id for each in action.events}

    def note(name: str, target: Target, verdict: Verdict) -> str:
        """Showing the damage to a monster would reveal its resistances."""
        in_party = find(campaign.party, target.id)
        if in_party and target.harm:
            return f"{name} takes {target.harm}"
        if verdict is Verdict.HIT and target.id in afflicted:
            return ""  # its event says more
        if verdict is Verdict.HIT and in_party:
            return f"{name} takes no harm"
        return f"{name}: {verdict.lower()}" if targets[1:] else ""

    notes = map(note, public.targets, targets, verdicts)
    roll = targets[0].roll if len(targets) == 1 else None  # among several, none says whose it is
    return Announcement(
        _caption(campaign, public),
        (PublicDie(label, roll, sides=20),) if roll else (),
        best.value,
        tones.get(best, Tone.PLAIN),
        events=tuple(filter(None, notes)),
    )


def _verdict(campaign: CrossfireCampaign, target: Target) -> Verdict:
    verdict = next((each for each in Verdict if each == target.outcome), Verdict.HIT)
    withheld = campaign.sharing.harm is HarmShown.NONE and not find(campaign.party, target.id)
    return Verdict.HIT if withheld and verdict is Verdict.SLAIN else verdict


def _caption(campaign: CrossfireCampaign, public: PublicAction) -> str:
    """A monster's attack goes unnamed, since its name is part of the stat block."""
    action, targets = public.action, listed(public.targets, most=4)
    if find(campaign.party, action.actor_id):
        return public.caption
    if not targets:
        return public.actor
    return f"{public.actor} {'casts a spell on' if action.kind == A_SPELL else 'attacks'} {targets}"
