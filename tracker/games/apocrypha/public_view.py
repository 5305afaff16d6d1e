"""What the players of Apocrypha may see."""

from fractions import Fraction
from functools import partial

from msgspec.structs import replace

from tracker.engine.announcing import PublicAction, last_announcement
from tracker.engine.asking import call_to_roll
from tracker.engine.command import AnyCommand
from tracker.engine.feats import public_feat
from tracker.engine.public_view import (
    Announcement,
    PublicCharacter,
    PublicCombatant,
    PublicDie,
    PublicRow,
    PublicView,
    WantedDice,
)
from tracker.engine.visibility import (
    base_view,
    in_sight,
    public_combatant,
    public_counter,
    public_label,
    public_party,
    seen,
    without_secret_conditions,
)
from tracker.games.apocrypha.commands.roll import A_ROLL, DICE, Roll
from tracker.games.apocrypha.model.attempt import Attempt, Situation, Which
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign, ApocryphaCombatant
from tracker.games.apocrypha.model.character import Character
from tracker.games.apocrypha.model.tiers import Tier
from tracker.games.apocrypha.rules.outcome import Outcome
from tracker.model.receipt import Tone
from tracker.model.value import find
from tracker.words import counted

Faces = tuple[int, int]

_TONES = {Which.HOPE: Tone.HOPE, Which.FEAR: Tone.FEAR}


def public_view(campaign: ApocryphaCampaign, drafted: AnyCommand | None = None) -> PublicView:
    pools = tuple(public_counter(each, Tone.FEAR) for each in campaign.tracked())
    coming = _drafted(campaign, drafted) if isinstance(drafted, Roll) else None
    return replace(
        base_view(campaign),
        feat=public_feat(campaign),
        pools=pools if campaign.sharing.fear else (),
        party=public_party(campaign, _character, "hope"),
        combatants=tuple(as_seen(campaign, each) for each in in_sight(campaign)),
        announcement=coming or last_announcement(campaign, partial(_worded, campaign)),
    )


def as_seen(campaign: ApocryphaCampaign, combatant: ApocryphaCombatant) -> PublicCombatant:
    stress, threshold = combatant.block.stress, combatant.block.threshold
    word = "Faltering" if 2 * stress >= threshold else "Strained" if stress else "Unharmed"
    harm = Fraction(stress, threshold)
    block = without_secret_conditions(combatant.block)
    details = [each.name for each in block.keywords if each.revealed]
    return public_combatant(campaign, combatant, word, harm, details, block.conditions, _is_major)


def _is_major(combatant: ApocryphaCombatant) -> bool:
    return combatant.block.tier is Tier.MAJOR


def _character(character: Character) -> PublicCharacter:
    rows = [
        PublicRow(
            f"{k.effective:+}", k.name, ", ".join(k.marks), "".join(m[0] for m in k.marks).upper()
        )
        for k in character.keywords
    ]
    stressed = sum(bool(row.trouble) for row in rows)
    summary = f"{stressed} of {len(rows)} stressed" if stressed else counted(len(rows), "keyword")
    return PublicCharacter(
        name=character.name,
        badge="in crisis" * character.in_crisis,
        pool=public_counter(character.counters()["hope"], Tone.HOPE),
        rows=tuple(rows),
        summary=summary,
        level=character.level,
        harm=stressed / (len(rows) or 1),
    )


def _drafted(campaign: ApocryphaCampaign, roll: Roll) -> Announcement | None:
    attempt = roll.attempt
    roller = find(campaign.party, attempt.roller_id)
    if roller is None:
        return None
    throws = (*Which, *attempt.rerolls)
    shown = dict(zip(throws, roll.faces, strict=False))
    faces = (shown[Which.HOPE], shown[Which.FEAR]) if len(roll.faces) == len(throws) else None
    modifier = roller.keyword(attempt.keyword).effective if attempt.keyword else 0
    target = seen(campaign, attempt.target_id)
    difficulty = attempt.difficulty or (target.block.difficulty if target else None)
    told = _roll(campaign, attempt, modifier, difficulty, faces)
    if told is None or faces:
        return told and replace(told, pending=True)
    wanted = (
        WantedDice(f"{each.title()} die", DICE[each].notation, DICE[each].sides, tone=_TONES[each])
        for each in (attempt.rerolls[-1:] or Which)
    )
    return replace(told, wanted=tuple(wanted), pending=True)


def _worded(campaign: ApocryphaCampaign, public: PublicAction) -> Announcement | None:
    if public.action.kind == A_ROLL and (roll := campaign.last_roll):
        faces = roll.hope_die, roll.fear_die
        return _roll(campaign, roll.attempt, roll.modifier, roll.difficulty, faces)
    if public.action.name:
        return Announcement(
            public.actor, headline=public.action.name, tone=Tone.FEAR, footnote=public.action.words
        )
    return Announcement(headline=f"{public.actor} acts", tone=Tone.FEAR)


def _roll(
    campaign: ApocryphaCampaign,
    attempt: Attempt,
    modifier: int,
    difficulty: int | None,
    faces: Faces | None,
) -> Announcement | None:
    roller = find(campaign.party, attempt.roller_id)
    if roller is None:
        return None
    caption = " · ".join(filter(None, [roller.name, attempt.keyword])) + f" {modifier:+}"
    if target := seen(campaign, attempt.target_id):
        link = "against" if attempt.situation is Situation.AGAINST else "facing"
        caption += f"\n{link} {public_label(campaign, target)}"
    elif attempt.target_id or attempt.situation is Situation.AGAINST:
        difficulty = None  # and so no outcome either, which would bound it
    named = difficulty if campaign.sharing.difficulties else None
    targets = (public_label(campaign, target),) if target else ()
    told = Announcement(caption, actor=roller.name, targets=targets)
    if faces is None:
        terms = "\n".join(filter(None, (f"Difficulty {named}" if named else "", attempt.stakes)))
        return replace(told, headline=call_to_roll([roller.name]), footnote=terms)
    dice = tuple(
        PublicDie(which.title(), face, _TONES[which], DICE[which].sides)
        for which, face in zip(Which, faces, strict=True)
    )
    total = sum(faces) + modifier
    told = replace(
        told, dice=dice, footnote=f"{total} against {named}" if named else f"{total} in all"
    )
    if difficulty:
        outcome = Outcome.of(*faces, modifier, difficulty)
        return replace(told, headline=outcome.title, tone=outcome.tone)
    if faces[0] == faces[1]:
        return replace(told, headline="Doubles")
    higher = max(dice, key=lambda face: face.value)
    return replace(told, headline=f"With {higher.label}", tone=higher.tone)
