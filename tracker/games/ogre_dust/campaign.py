"""An Ogre Dust campaign, and the questions that every rule asks of it."""

from functools import cached_property
from typing import Any, Self, cast

from pydantic import Field

from tracker.core.campaign import Campaign
from tracker.core.fighters import fighter, fighters
from tracker.core.secrecy import Public, Secret
from tracker.core.value import FieldOf, find
from tracker.games.ogre_dust.board import Board, PreparedMap
from tracker.games.ogre_dust.body import Hero, Monster
from tracker.games.ogre_dust.fight import Fight, Order, Side
from tracker.games.ogre_dust.hooks import Hook, Trigger
from tracker.games.ogre_dust.house_rules import HouseRules
from tracker.games.ogre_dust.lore import Lore
from tracker.games.ogre_dust.muster import Muster, absence
from tracker.games.ogre_dust.muster import Who as Who
from tracker.games.ogre_dust.placement import with_everyone_on
from tracker.games.ogre_dust.terrain import Square, distance


def _stock_lore() -> Lore:
    from tracker.games.ogre_dust.stock import stock_lore  # only a new campaign needs it

    return stock_lore()


class OgreCampaign(Campaign[Hero, Monster]):
    encounter: Public[Fight | None] = None
    aside: Secret[tuple[Fight, ...]] = ()
    maps: Secret[tuple[PreparedMap, ...]] = ()
    house_rules: Public[HouseRules] = Field(default_factory=HouseRules)
    lore: Secret[Lore] = Field(default_factory=_stock_lore)

    @property
    def running(self) -> Fight:
        return self.encounter or cast(Fight, super().running)

    @property
    def order(self) -> Order | None:
        return self.encounter.order if self.encounter else None

    @property
    def board(self) -> Board | None:
        """None while the GM vouches for adjacency and sight."""
        return self.encounter.board if self.encounter and self.house_rules.use_map else None

    @cached_property
    def _muster(self) -> Muster:
        """Every rule asks for it, many times over. The underscore keeps it out of `dict(self)`."""
        return Muster(fighters(self), self.encounter)

    def with_fight(self, **changes: FieldOf[Fight]) -> Self:
        return self.but(encounter=self.running.but(**changes))

    def who(self, fighter_id: int) -> Who:
        return self._muster.everyone.get(fighter_id) or fighter(self, fighter_id)

    def absence(self, who: Who) -> str:
        """Why they are out of the fight, or nothing if they are in it."""
        return absence(who, self.encounter)

    def standing(self, side: Side | None = None) -> list[Who]:
        if side is None:
            return list(self._muster.standing)
        return [each for each in self._muster.standing if self.side(each) is side]

    def waiting(self) -> list[Who]:
        acted = self.order.acted if self.order else ()
        return [each for each in self._muster.standing if each.id not in acted]

    def side(self, who: Who) -> Side:
        return Side.FOES if who.copy and who.id not in self.running.allies else Side.PARTY

    def enemies(self, who: Who) -> list[Who]:
        return self.standing(self.side(who).other)

    def hooks(self, who: Who, trigger: Trigger | None = None) -> list[Hook]:
        """A hook of their own takes the place of a common one of its name."""
        common = [each for each in self.lore.common_hooks if trigger in (None, each.trigger)]
        own = [each for each in who.body.hooks if trigger in (None, each.trigger)]
        return [each for each in common if not who.body.knows(each)] + own

    def square(self, who: Who) -> Square | None:
        return self.board.square_of(who.id) if self.board else None

    def occupants(self) -> dict[Square, Who]:
        """The fallen are in nobody's way."""
        squares = {each.id: each.square for each in self.board.tokens} if self.board else {}
        return {squares[each.id]: each for each in self.standing() if each.id in squares}

    def adjacent(self, who: Who) -> list[Who]:
        """Nobody, without a map."""
        if not (here := self.square(who)):
            return []
        near = (each for there, each in self.occupants().items() if distance(here, there) <= 1)
        return [each for each in near if each.id != who.id]

    def pressing(self, who: Who) -> list[Who]:
        return [each for each in self.adjacent(who) if self.side(each) is not self.side(who)]

    def obstruction(self, who: Who, other: Who) -> Square | None:
        here, there = self.square(who), self.square(other)
        return self.running.board.ground.obstruction(here, there) if here and there else None

    def map_for(self, encounter_name: str) -> PreparedMap | None:
        """Encounters of one name share a map."""
        namesakes = {each.id for each in self.prepared if each.setting.name == encounter_name}
        return next((each for each in self.maps if encounter_name and each.id in namesakes), None)

    def tidied(self) -> Self:
        return (self._with_maps_in_place() if self.maps else self)._with_the_fight_in_order()

    def _with_maps_in_place(self) -> Self:
        """A prepared map is deleted with its encounter, and laid as that encounter starts."""
        kept = tuple(each for each in self.maps if find(self.prepared, each.id))
        after = self if kept == self.maps else self.but(maps=kept)
        fight = self.encounter
        if fight and fight.board == Board() and (drawn := self.map_for(fight.setting.name)):
            return after.with_fight(board=drawn.board)
        return after

    def _with_the_fight_in_order(self) -> Self:
        if not (fight := self.encounter):
            return self
        changes: dict[str, Any] = {}
        if self.board and (board := with_everyone_on(self.board, self._muster)) is not self.board:
            changes["board"] = board
        if (order := fight.order) and order.acting is not None:
            if order.acting not in self._muster.everyone:
                changes["order"] = order.but(acting=None)
            elif not self.who(order.acting).hidden and fight.order_seen != order:
                changes["order_seen"] = order
        return self.with_fight(**changes) if changes else self
