"""Whose tokens a map has: those in play, or those that an encounter or a scene will begin with."""

from abc import abstractmethod
from collections.abc import Iterator
from functools import partial
from typing import Any

from tracker.commands.tokens import Place, PlaceAhead, SizeToken, planned_tokens
from tracker.engine.map_places import IN_PLAY, MapKey, MapPlace
from tracker.engine.public_view import PublicCharacter, PublicCombatant, PublicToken
from tracker.engine.token_marks import marks
from tracker.engine.visibility import in_sight
from tracker.model.grid import Square
from tracker.model.map import LARGEST_TOKEN, BattleMap, MapToken
from tracker.model.participant import Participant, participants_of
from tracker.model.value import find
from ui.context.game_context import AnyContext
from ui.context.game_table import AimsAtSquares, GameTable
from ui.map.items import TokenLook
from ui.widgets.actions import Action, Items, Submenu

_NOWHERE = MapToken(id=0, square=(0, 0))
_Seen = PublicCharacter | PublicCombatant


class Roster:
    def __init__(self, context: AnyContext, of: MapKey) -> None:
        self._store, self.of = context.store, of

    @abstractmethod
    def looks(self, battle_map: BattleMap) -> list[TokenLook]: ...

    def click(self, who: TokenLook) -> None:
        """Out of play, a click on a token means nothing."""

    def click_ground(self, square: Square) -> None:
        """Nor does one on a square with nobody on it."""

    def place(self, who: TokenLook, square: Square | None) -> bool:
        return self._store.try_apply(Place(who.participant_id, square, self.of))

    def menu(self, who: TokenLook) -> Items:
        return [self._sizes(who), Action("Take off the map", partial(self.place, who, None))]

    def _resize(self, who: TokenLook, size: int) -> None:
        self._store.try_apply(SizeToken(who.participant_id, size, self.of))

    def _sizes(self, who: TokenLook) -> Submenu:
        sizes = [
            Action(f"{n}×{n}", partial(self._resize, who, n), checked=n == who.token.size)
            for n in range(1, LARGEST_TOKEN + 1)
        ]
        return Submenu("Token size", sizes)


class InPlay(Roster):
    def __init__(self, context: AnyContext, table: GameTable) -> None:
        super().__init__(context, IN_PLAY)
        self._table = table

    def looks(self, battle_map: BattleMap) -> list[TokenLook]:
        campaign, acting = self._store.now, self._table.acting()
        tags = [campaign.running.tag(each) for each in campaign.combatants]
        foes = ((each.block.name, tag) for each, tag in zip(campaign.combatants, tags, strict=True))
        marked = marks((each.name for each in campaign.party), foes)
        tags = [""] * len(campaign.party) + tags
        tokens, known = {each.id: each for each in battle_map.tokens}, self._as_seen()
        return [
            self._look(who, known[who.id], tokens.get(who.id), tag, mark, who.id in acting)
            for who, tag, mark in zip(participants_of(campaign), tags, marked, strict=True)
        ]

    def click(self, who: TokenLook) -> None:
        self._table.click_participant(who.participant_id)

    def click_ground(self, square: Square) -> None:
        if isinstance(self._table, AimsAtSquares):
            self._table.click_ground(square)

    def menu(self, who: TokenLook) -> Items:
        """A game with rules for moving keeps everyone on the map."""
        own = [self._sizes(who)] if self._table.movement else super().menu(who)
        return [*self._table.participant_menu(who.participant_id), None, *own]

    def _as_seen(self) -> dict[int, _Seen]:
        """What the players know of each, or would know if they could see them."""
        campaign = self._store.now
        view = self._store.game.table_view(campaign)
        ids = (each.id for each in (*campaign.party, *in_sight(campaign)))
        entries: list[_Seen] = [*view.party, *view.combatants]
        unseen = {e.id: self._table.as_seen(e) for e in campaign.combatants if e.unseen}
        return dict(zip(ids, entries, strict=True)) | unseen

    def _look(
        self,
        who: Participant[Any],
        known: _Seen,
        on: MapToken | None,
        tag: str,
        mark: str,
        acting: bool,
    ) -> TokenLook:
        """Only its harm is as the players know it. The portrait and conditions are true."""
        campaign, creature = self._store.now, who.creature
        seen = known if isinstance(known, PublicCombatant) else None
        state = seen.state.lower() if seen else campaign.status_of(who.id)
        out, conditions = seen.out if seen else bool(state), tuple(map(str, creature.conditions))
        token = PublicToken(
            *(on or _NOWHERE).square,
            mark,
            friendly=not seen or campaign.running.is_ally(who.id),
            acting=acting,
            out=out,
            size=(on or _NOWHERE).size,
            name=creature.name,
            portrait=creature.portrait,
            status=state if out else "",
            harm=known.harm,
            hurt=bool(seen and seen.alarming),
            conditions=conditions,
        )
        words = state * (out or token.hurt), *conditions, "hidden" * who.hidden
        return TokenLook(who.id, who.label, token, bool(on), words, who.unseen, tag)


class InAdvance(Roster):
    """The party's starting squares, and those of a prepared encounter's every wave."""

    def looks(self, battle_map: BattleMap) -> list[TokenLook]:
        if self.of.place is MapPlace.KEPT:
            return []
        return [*self._party(battle_map), *self._adversaries(battle_map)]

    def place(self, who: TokenLook, square: Square | None) -> bool:
        if not isinstance(who.key, tuple):
            return super().place(who, square)
        return self._store.try_apply(PlaceAhead(self.of.id, *who.key, square))

    def _resize(self, who: TokenLook, size: int) -> None:
        if isinstance(who.key, tuple):
            self._store.try_apply(PlaceAhead(self.of.id, *who.key, who.square, size))
        else:
            super()._resize(who, size)

    def _party(self, battle_map: BattleMap) -> Iterator[TokenLook]:
        party = self._store.now.party
        for hero, mark in zip(party, marks(each.name for each in party), strict=True):
            on = find(battle_map.tokens, hero.id)
            token = PublicToken(
                *(on or _NOWHERE).square,
                mark,
                friendly=True,
                size=(on or _NOWHERE).size,
                name=hero.name,
                portrait=hero.portrait,
            )
            yield TokenLook(hero.id, hero.name, token, bool(on))

    def _adversaries(self, battle_map: BattleMap) -> Iterator[TokenLook]:
        if self.of.place is not MapPlace.PREPARED:
            return
        campaign = self._store.now
        prepared = campaign.prepared_encounter(self.of.id)
        for each in sorted(planned_tokens(campaign, prepared), key=lambda planned: planned.wave):
            block = campaign.stat_block(prepared.squads[each.squad].block_id)
            tag = each.label.removeprefix(block.name).strip()
            mark = marks((hero.name for hero in campaign.party), [(block.name, tag)])[-1]
            token = PublicToken(
                *(each.square or _NOWHERE.square),
                mark,
                size=each.size,
                name=block.name,
                portrait=block.portrait,
            )
            words = f"wave {each.wave}" * (each.wave > 1), "hidden" * each.hidden
            fogged = each.square and battle_map.conceals(
                MapToken(id=0, square=each.square, size=each.size)
            )
            key, unseen = (each.squad, each.copy), bool(fogged) or any(words)
            yield TokenLook(key, each.label, token, bool(each.square), words, unseen, tag)
