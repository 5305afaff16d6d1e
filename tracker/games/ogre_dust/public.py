"""What the players of Ogre Dust may see."""

from fractions import Fraction

from msgspec.structs import replace

from tracker.core.command import AnyCommand
from tracker.core.encounter import Combatant
from tracker.core.fighters import fighters, known_as
from tracker.core.public import Board, Face, Ground, Hero, Piece, PublicView, Rival, Row, Spotlight
from tracker.core.publishing import gives_away, headed_view, in_sight, rival
from tracker.core.receipt import Tone
from tracker.core.sharing import HarmShown
from tracker.core.turns import public_turns
from tracker.games.ogre_dust.attributes import Attribute
from tracker.games.ogre_dust.body import Body, Monster
from tracker.games.ogre_dust.campaign import OgreCampaign
from tracker.games.ogre_dust.commands.attacking import Strike
from tracker.games.ogre_dust.fight import Deed, Side
from tracker.games.ogre_dust.marks import marks
from tracker.games.ogre_dust.muster import Who
from tracker.games.ogre_dust.seating import seats
from tracker.games.ogre_dust.terrain import SIGNS, Terrain

GROUNDS = {
    SIGNS[Terrain.OPEN]: Ground.OPEN,
    SIGNS[Terrain.IMPASSABLE]: Ground.GAP,
    SIGNS[Terrain.OBSCURING]: Ground.HAZE,
    SIGNS[Terrain.BLOCKING]: Ground.WALL,
}


def public_view(campaign: OgreCampaign, in_hand: AnyCommand | None = None) -> PublicView:
    intended = None
    if isinstance(in_hand, Strike):
        intended = Deed(
            actor_id=in_hand.actor_id, target_id=in_hand.target_id, what=in_hand.attack_name
        )
    fight = campaign.encounter
    order = fight.order_seen if fight else None
    return replace(
        headed_view(campaign),
        heroes=tuple(_hero(campaign, campaign.who(each.id)) for each in campaign.party),
        rivals=tuple(as_seen(campaign, each) for each in in_sight(campaign)),
        spotlight=_spotlight(campaign, intended)
        or _spotlight(campaign, fight.deed if fight else None),
        turns=public_turns(campaign, order.caption, seats(campaign, order)) if order else None,
        board=_board(campaign),
    )


def as_seen(campaign: OgreCampaign, copy: Combatant[Monster]) -> Rival:
    body = copy.block
    harm = 1 - Fraction(body.life, body.meat + body.bone)
    word = body.state or ("Wounded" if harm else "Unharmed")
    shown = rival(campaign, copy, word, harm, map(str, body.statuses if copy.standing else ()))
    return replace(shown, state="Dead") if shown.out and not copy.fate else shown


def on_the_map(campaign: OgreCampaign, who: Who) -> bool:
    return campaign.absence(who) not in ("fled", "retreated", "hiding")


def _hero(campaign: OgreCampaign, who: Who) -> Hero:
    body = who.body
    row = Row("", body.figures_left, "" if body.dead else ", ".join(map(str, body.statuses)))
    summary = f"Meat {body.left(Attribute.MEAT)} of {body.meat}"
    badge = campaign.absence(who) or body.state.lower()
    return Hero(who.label, badge, None, (row,), summary, () if body.dead else _wounds(body))


def _wounds(body: Body) -> tuple[str, ...]:
    lost = ((each.label, body.most(each) - body.left(each)) for each in Attribute)
    return (*(f"{name} ({count} lost)" for name, count in lost if count), *map(str, body.statuses))


def _board(campaign: OgreCampaign) -> Board | None:
    """A bare, untitled map is withheld, since a hidden adversary alone can bring one about."""
    if not (board := campaign.board):
        return None
    fight = campaign.running
    painted = any(row.strip(SIGNS[Terrain.OPEN]) for row in board.ground.rows)
    if not (painted or fight.setting.name or fight.order_seen or in_sight(campaign)):
        return None
    seen = [each for each in fighters(campaign) if not each.hidden and on_the_map(campaign, each)]
    names = ((w.copy.public_name, fight.tag(w.copy)) if w.copy else (w.label, "") for w in seen)
    acting = fight.order_seen.acting if fight.order_seen else None
    pieces = (
        Piece(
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
    return Board(rows, tuple(pieces))


def _fallen(campaign: OgreCampaign, who: Who) -> bool:
    if who.copy and campaign.sharing.harm is HarmShown.NONE:
        return who.copy.fate is not None
    return bool(campaign.absence(who))


def _spotlight(campaign: OgreCampaign, deed: Deed | None) -> Spotlight | None:
    if deed is None:
        return None
    names = [known_as(campaign, each) for each in (deed.actor_id, deed.target_id) if each]
    if None in names:
        return None
    actor = campaign.who(deed.actor_id).copy if deed.actor_id else None
    what = "" if actor and gives_away(actor.block, deed.what) else deed.what
    caption = " → ".join(filter(None, names))
    if not deed.headline:
        return Spotlight(caption, headline=what or "A deed", tone=Tone.FEAR)
    labels = ("Roll", "Against") if deed.actor_id else ("Party", "Foes")
    dice = tuple(map(Face, labels, deed.totals or ()))
    return Spotlight(caption, dice, deed.headline, deed.tone, what)
