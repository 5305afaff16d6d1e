"""An Ogre Dust campaign, and the questions that every rule asks of it."""

from functools import cached_property
from typing import Any, Self, cast

from pydantic import Field

from tracker.engine.map_places import IN_PLAY, with_map_at
from tracker.games.ogre_dust.model.attributes import Attribute
from tracker.games.ogre_dust.model.character import Hero
from tracker.games.ogre_dust.model.definitions import Definitions
from tracker.games.ogre_dust.model.encounter import OgreEncounter, Phase, Side, TurnOrder, Way
from tracker.games.ogre_dust.model.hooks import Hook, Trigger
from tracker.games.ogre_dust.model.house_rules import HouseRules
from tracker.games.ogre_dust.model.placement import with_own_squares
from tracker.games.ogre_dust.model.roster import OgreParticipant, Roster, absence
from tracker.games.ogre_dust.model.stat_block import Monster
from tracker.model.campaign import Campaign
from tracker.model.condition import Condition
from tracker.model.encounter import Fate
from tracker.model.grid import Square
from tracker.model.map import BattleMap
from tracker.model.participant import participant_of, participants_of
from tracker.model.secrecy import Public, Secret
from tracker.model.value import FieldOf, find


def _default_definitions() -> Definitions:
    from tracker.games.ogre_dust.model.default_definitions import default_definitions

    return default_definitions()


class OgreCampaign(Campaign[Hero, Monster]):
    encounter: Public[OgreEncounter | None] = None
    aside: Secret[tuple[OgreEncounter, ...]] = ()
    house_rules: Public[HouseRules] = Field(default_factory=HouseRules)
    definitions: Public[Definitions] = Field(default_factory=_default_definitions)

    @property
    def running(self) -> OgreEncounter:
        return self.encounter or cast(OgreEncounter, super().running)

    @property
    def order(self) -> TurnOrder | None:
        return self.encounter.order if self.encounter else None

    @property
    def map(self) -> BattleMap | None:
        """None when playing without a map, where the GM judges adjacency and sight."""
        return super().map if self.house_rules.use_map else None

    @cached_property
    def _roster(self) -> Roster:
        """Cached, since rules use it often. The underscore keeps it out of `dict(self)`."""
        return Roster(participants_of(self), self.encounter)

    def with_fight(self, **changes: FieldOf[OgreEncounter]) -> Self:
        return self.but(encounter=self.running.but(**changes))

    def who(self, participant_id: int) -> OgreParticipant:
        return self._roster.everyone.get(participant_id) or participant_of(self, participant_id)

    def absence(self, who: OgreParticipant) -> str:
        """Why they are out of the fight, or nothing if they are in it."""
        return absence(who, self.encounter)

    def standing(self, side: Side | None = None) -> list[OgreParticipant]:
        if side is None:
            return list(self._roster.standing)
        return [each for each in self._roster.standing if self.side(each) is side]

    def yet_to_act(self) -> list[OgreParticipant]:
        acted = self.order.acted if self.order else ()
        return [each for each in self._roster.standing if each.id not in acted]

    def waiting(self) -> list[OgreParticipant]:
        """Those who must act or pass before the phase can end."""
        return [each for each in self.yet_to_act() if not self.lurks(each)]

    def under_fog(self, who: OgreParticipant) -> bool:
        return bool(who.combatant and who.combatant.fogged and self.map)

    def lurks(self, who: OgreParticipant) -> bool:
        """Those in rooms yet to be found may act, but need not unless they have a status."""
        return self.under_fog(who) and not who.creature.conditions

    def side(self, who: OgreParticipant) -> Side:
        return Side.FOES if who.combatant and who.id not in self.running.allies else Side.PARTY

    def enemies(self, who: OgreParticipant) -> list[OgreParticipant]:
        return self.standing(self.side(who).other)

    def hooks(self, who: OgreParticipant, trigger: Trigger | None = None) -> list[Hook]:
        """Their own hook replaces a common hook of the same name."""
        common = [each for each in self.definitions.common_hooks if trigger in (None, each.trigger)]
        own = [each for each in who.creature.hooks if trigger in (None, each.trigger)]
        return [each for each in common if not who.creature.knows(each)] + own

    def square(self, who: OgreParticipant) -> Square | None:
        return self.map.square_of(who.id) if self.map else None

    def square_of(self, participant_id: int) -> Square | None:
        """The fled are nowhere, though their tokens mark where they were last seen."""
        gone = self.absence(self.who(participant_id)) in (Way.FLED, Fate.RETREATED)
        return None if gone else super().square_of(participant_id)

    def occupants(self) -> dict[Square, OgreParticipant]:
        """Who stands on each square. Those out of the fight do not block one."""
        tokens = {each.id: each for each in self.map.tokens} if self.map else {}
        placed = (each for each in self.standing() if each.id in tokens)
        return {square: each for each in placed for square in tokens[each.id].squares}

    def adjacent(self, who: OgreParticipant) -> list[OgreParticipant]:
        """Empty without a map."""
        tokens = {each.id: each for each in self.map.tokens} if self.map else {}
        if not (here := tokens.get(who.id)):
            return []
        others = (each for each in self._roster.standing if each.id != who.id and each.id in tokens)
        return [each for each in others if here.distance_to(tokens[each.id]) <= 1]

    def adjacent_enemies(self, who: OgreParticipant) -> list[OgreParticipant]:
        return [each for each in self.adjacent(who) if self.side(each) is not self.side(who)]

    def obstruction(self, who: OgreParticipant, other: OgreParticipant) -> Square | None:
        """The square that keeps the one from seeing the other."""
        here, there = (find(self.map.tokens, e.id) if self.map else None for e in (who, other))
        return self.map.obstruction(here, there) if self.map and here and there else None

    def condition_names(self) -> tuple[str, ...]:
        return (*self.conditions_used, *(each.name for each in self.definitions.statuses))

    def status_of(self, character_id: int) -> str:
        return self.absence(self.who(character_id))

    def with_tokens_in_order(self) -> Self:
        if not self.map:
            return self
        placed = with_own_squares(self.map, self._roster)
        return self if placed is self.map else with_map_at(self, IN_PLAY, placed)

    def turns_taken(self) -> tuple[int, list[int]]:
        """Everyone acts again in each phase, so phases are counted as the rounds."""
        if not (order := self.encounter.order_seen if self.encounter else None):
            return 0, []
        return order.round * len(Phase) + list(Phase).index(order.phase), [*order.acted]

    def hazard_kinds(self) -> dict[str, str]:
        return {e.name: f"It gives {e.status} {e.grade}." for e in self.definitions.hazards}

    def with_condition(self, participant_id: int, given: Condition) -> Self:
        after = super().with_condition(participant_id, given)
        if not self.definitions.status(given.name).kills(given.count or 1):
            return after
        killed = after.creature(participant_id).at(Attribute.BONE, 0)
        return after.with_creature(participant_id, killed)

    def normalized(self) -> Self:
        if not (fight := self.encounter):
            return self
        if (placed := self.with_tokens_in_order()) is not self:
            return placed.normalized()
        changes: dict[str, Any] = {}
        found = {each.id for each in fight.combatants if not each.hidden} if fight.exits else ()
        if any(each.id in found for each in fight.exits):  # whoever is revealed is hiding no more
            exits = [each for each in fight.exits if each.id not in found]
            return self.with_fight(exits=exits).normalized()
        if (order := fight.order) and order.acting is not None:
            if order.acting not in self._roster.everyone:
                changes["order"] = order.but(acting=None)
            elif not self.who(order.acting).unseen and fight.order_seen != order:
                changes["order_seen"] = order
        return self.with_fight(**changes) if changes else self
