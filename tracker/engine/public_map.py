"""Adds the map to a game's public view, without anything that lies under its fog."""

from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from tracker.engine.public_view import PublicMap, PublicToken, PublicView, TurnState
from tracker.engine.token_marks import marks
from tracker.engine.visibility import in_sight
from tracker.model.campaign import AnyCampaign
from tracker.model.grid import SIGNS, Ground, Square, Terrain
from tracker.model.map import BattleMap

Reach = Callable[[int, Ground], Iterable[Square]]
"""Where the hero whose turn it is could move, on the ground that the players know."""


def with_public_map(campaign: AnyCampaign, view: PublicView, reach: Reach) -> PublicView:
    """Tokens are made from the view's own entries, so they tell no more than those do."""
    battle_map = campaign.map
    named = campaign.encounter and campaign.encounter.setting.name
    # Adding a hidden adversary can lay a blank map, which alone must not show.
    if not battle_map or (battle_map.blank and not (named or view.turns or view.combatants)):
        return replace(view, party=tuple(replace(each, square=None) for each in view.party))
    tokens = tuple(_tokens(campaign, battle_map, view))
    # As the players see it, which during an unseen adversary's turn may not be the truth.
    acting = _acting(view)
    hero_id = next((each.id for each in campaign.party if each.name in acting), None)
    followed = _followed(tokens) if battle_map.view.following else None
    shown = PublicMap(
        rows=_terrain(battle_map, Terrain.OPEN),
        tokens=tokens,
        hazards=tuple(sorted(battle_map.hazard_squares - battle_map.fog.squares)),
        fog=battle_map.fog,
        centre=followed or battle_map.view.centre,
        across=battle_map.view.across,
        pointer=battle_map.pointer,
        reach=tuple(reach(hero_id, Ground(_terrain(battle_map, Terrain.BLOCKING))))
        if hero_id
        else (),
        true_scale=campaign.true_scale if campaign.true_scale.on else None,
    )
    return replace(view, map=shown)


def _acting(view: PublicView) -> set[str]:
    turns = view.turns.order if view.turns else ()
    return {name for name, turn in turns if turn is TurnState.ACTING}


def _terrain(battle_map: BattleMap, under_fog: Terrain) -> tuple[str, ...]:
    rows, fog, unknown = battle_map.ground.rows, battle_map.fog.squares, SIGNS[under_fog]
    if not fog:
        return rows
    return tuple(
        "".join([unknown if (x, y) in fog else sign for x, sign in enumerate(row)])
        for y, row in enumerate(rows)
    )


def _tokens(
    campaign: AnyCampaign, battle_map: BattleMap, view: PublicView
) -> Iterator[PublicToken]:
    acting = _acting(view)
    placed = {each.id: each for each in battle_map.tokens}
    party = [e for e in zip(campaign.party, view.party, strict=True) if e[0].id in placed]
    foes = [e for e in zip(in_sight(campaign), view.combatants, strict=True) if e[0].id in placed]
    numbered = [(each.name, str(each.number or "")) for _, each in foes]
    mark = iter(marks([each.name for _, each in party], numbered))
    for character, hero in party:
        token = placed[character.id]
        status = campaign.status_of(character.id)
        yield PublicToken(
            *token.square,
            next(mark),
            friendly=True,
            acting=hero.name in acting,
            out=bool(status),
            size=token.size,
            name=hero.name,
            portrait=hero.portrait,
            status=status,
            harm=hero.harm,
            conditions=hero.conditions,
        )
    for combatant, foe in foes:
        token = placed[combatant.id]
        yield PublicToken(
            *token.square,
            next(mark),
            friendly=campaign.running.is_ally(combatant.id),
            acting=foe.label in acting,
            out=foe.out,
            size=token.size,
            name=foe.name,
            portrait=foe.portrait,
            number=foe.number,
            status=foe.state.lower() if foe.out else "",
            harm=foe.harm,
            hurt=foe.alarming,
            conditions=foe.conditions,
        )


def _followed(tokens: tuple[PublicToken, ...]) -> Square | None:
    followed = [each for each in tokens if each.acting] or [
        each for each in tokens if each.friendly and not each.out
    ]
    if not followed:
        return None
    columns, rows = [each.column for each in followed], [each.row for each in followed]
    return (min(columns) + max(columns)) // 2, (min(rows) + max(rows)) // 2
