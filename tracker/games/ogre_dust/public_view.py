"""What the players of Ogre Dust may see."""

from fractions import Fraction

from msgspec.structs import replace

from tracker.engine.command import AnyCommand
from tracker.engine.public_view import (
    Announcement,
    PublicCharacter,
    PublicCombatant,
    PublicDie,
    PublicGround,
    PublicMap,
    PublicRow,
    PublicToken,
    PublicView,
)
from tracker.engine.turn_order import public_turns
from tracker.engine.visibility import gives_away, headed_view, in_sight, known_as, public_combatant
from tracker.games.ogre_dust.commands.attacking import Strike
from tracker.games.ogre_dust.model.attributes import Attribute
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.model.creature import OgreCreature
from tracker.games.ogre_dust.model.encounter import OgreAction, Side
from tracker.games.ogre_dust.model.roster import OgreParticipant
from tracker.games.ogre_dust.model.stat_block import Monster
from tracker.games.ogre_dust.model.terrain import SIGNS, Terrain
from tracker.games.ogre_dust.rules.token_marks import marks
from tracker.games.ogre_dust.rules.turn_order import seats
from tracker.model.encounter import Combatant
from tracker.model.participant import participants_of
from tracker.model.receipt import Tone
from tracker.model.sharing import HarmShown

GROUNDS = {
    SIGNS[Terrain.OPEN]: PublicGround.OPEN,
    SIGNS[Terrain.IMPASSABLE]: PublicGround.GAP,
    SIGNS[Terrain.OBSCURING]: PublicGround.HAZE,
    SIGNS[Terrain.BLOCKING]: PublicGround.WALL,
}


def public_view(campaign: OgreCampaign, drafted: AnyCommand | None = None) -> PublicView:
    intended = None
    if isinstance(drafted, Strike):
        intended = OgreAction(
            actor_id=drafted.actor_id, target_id=drafted.target_id, what=drafted.attack_name
        )
    fight = campaign.encounter
    order = fight.order_seen if fight else None
    return replace(
        headed_view(campaign),
        party=tuple(_character(campaign, campaign.who(each.id)) for each in campaign.party),
        combatants=tuple(as_seen(campaign, each) for each in in_sight(campaign)),
        spotlight=_spotlight(campaign, intended)
        or _spotlight(campaign, fight.deed if fight else None),
        turns=public_turns(campaign, order.caption, seats(campaign, order)) if order else None,
        board=_board(campaign),
    )


def as_seen(campaign: OgreCampaign, combatant: Combatant[Monster]) -> PublicCombatant:
    creature = combatant.block
    harm = 1 - Fraction(creature.life, creature.meat + creature.bone)
    word = creature.state or ("Wounded" if harm else "Unharmed")
    shown = public_combatant(
        campaign, combatant, word, harm, map(str, creature.statuses if combatant.standing else ())
    )
    return replace(shown, state="Dead") if shown.out and not combatant.fate else shown


def on_the_map(campaign: OgreCampaign, who: OgreParticipant) -> bool:
    return campaign.absence(who) not in ("fled", "retreated", "hiding")


def _character(campaign: OgreCampaign, who: OgreParticipant) -> PublicCharacter:
    creature = who.creature
    row = PublicRow(
        "", creature.figures_left, "" if creature.dead else ", ".join(map(str, creature.statuses))
    )
    summary = f"Meat {creature.left(Attribute.MEAT)} of {creature.meat}"
    badge = campaign.absence(who) or creature.state.lower()
    return PublicCharacter(
        who.label, badge, None, (row,), summary, () if creature.dead else _wounds(creature)
    )


def _wounds(creature: OgreCreature) -> tuple[str, ...]:
    lost = ((each.label, creature.most(each) - creature.left(each)) for each in Attribute)
    return (
        *(f"{name} ({count} lost)" for name, count in lost if count),
        *map(str, creature.statuses),
    )


def _board(campaign: OgreCampaign) -> PublicMap | None:
    """A bare, untitled map is withheld, since a hidden adversary alone can bring one about."""
    if not (board := campaign.board):
        return None
    fight = campaign.running
    painted = any(row.strip(SIGNS[Terrain.OPEN]) for row in board.ground.rows)
    if not (painted or fight.setting.name or fight.order_seen or in_sight(campaign)):
        return None
    seen = [
        each for each in participants_of(campaign) if not each.hidden and on_the_map(campaign, each)
    ]
    names = (
        (w.combatant.public_name, fight.tag(w.combatant)) if w.combatant else (w.label, "")
        for w in seen
    )
    acting = fight.order_seen.acting if fight.order_seen else None
    pieces = (
        PublicToken(
            *square,
            mark,
            campaign.side(who) is Side.PARTY,
            who.id == acting,
            _fallen(campaign, who),
        )
        for who, mark in zip(seen, marks(names), strict=True)
        if (square := board.square_of(who.id))
    )
    rows = tuple(tuple(map(GROUNDS.__getitem__, row)) for row in board.ground.rows)
    return PublicMap(rows, tuple(pieces))


def _fallen(campaign: OgreCampaign, who: OgreParticipant) -> bool:
    if who.combatant and campaign.sharing.harm is HarmShown.NONE:
        return who.combatant.fate is not None
    return bool(campaign.absence(who))


def _spotlight(campaign: OgreCampaign, deed: OgreAction | None) -> Announcement | None:
    if deed is None:
        return None
    names = [known_as(campaign, each) for each in (deed.actor_id, deed.target_id) if each]
    if None in names:
        return None
    actor = campaign.who(deed.actor_id).combatant if deed.actor_id else None
    what = "" if actor and gives_away(actor.block, deed.what) else deed.what
    caption = " → ".join(filter(None, names))
    if not deed.headline:
        return Announcement(caption, headline=what or "A deed", tone=Tone.FEAR)
    labels = ("Roll", "Against") if deed.actor_id else ("Party", "Foes")
    dice = tuple(map(PublicDie, labels, deed.totals or ()))
    return Announcement(caption, dice, deed.headline, deed.tone, what)
