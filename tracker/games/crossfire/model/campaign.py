"""A campaign of Crossfire, and its encounters."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Self

from pydantic import Field

from tracker.games.crossfire.model.armoury import Armoury
from tracker.games.crossfire.model.character import Character
from tracker.games.crossfire.model.condition import ConditionName
from tracker.games.crossfire.model.item import Item
from tracker.games.crossfire.model.rounds import Round, dealt
from tracker.games.crossfire.model.stat_block import Monster
from tracker.model.campaign import Campaign
from tracker.model.condition import Condition
from tracker.model.counter import Counter
from tracker.model.encounter import Encounter
from tracker.model.secrecy import Public, Secret
from tracker.model.value import Value

Anyone = Character | Monster
DARKEST = 5


class HouseRules(Value):
    """Where the game's server differs from its wiki."""

    server_types: bool = Field(default=False, title="Spells take the largest type, as strikes do")
    save_for_half: bool = Field(default=False, title="Only magic allows a save, which halves it")
    party_exp: bool = Field(default=False, title="The party shares the experience of a kill")
    roll_for_foes: bool = Field(default=False, title="The app rolls for foes")


class Verdict(StrEnum):
    MISS = "Miss"
    SAVED = "Saved"
    HIT = "Hit"
    SLAIN = "Slain"


class CrossfireEncounter(Encounter[Monster]):
    round: Public[Round] = Field(default_factory=Round)
    darkness: Secret[int] = Field(default=0, ge=0, le=DARKEST)


class CrossfireCampaign(Campaign[Character, Monster]):
    encounter: Public[CrossfireEncounter | None] = None
    aside: Secret[tuple[CrossfireEncounter, ...]] = ()
    floor: Secret[tuple[Item, ...]] = ()
    """It outlasts the encounter, since loot is shared out after the fight."""
    armoury: Secret[Armoury] = Field(default_factory=Armoury)
    house_rules: Secret[HouseRules] = Field(default_factory=HouseRules)

    @property
    def running(self) -> CrossfireEncounter:
        fight = super().running
        assert isinstance(fight, CrossfireEncounter)
        return fight

    @property
    def in_play(self) -> dict[int, Anyone]:
        """Those who can be attacked, by id: the party, then the combatants in the order added."""
        party: dict[int, Anyone] = {each.id: each for each in self.party if not each.out}
        return party | {each.id: each.block for each in self.combatants if each.standing}

    @property
    def acting_id(self) -> int | None:
        slot = self.encounter.round.current if self.encounter else None
        return slot.id if slot else None

    def enemies_of(self, participant_id: int) -> list[int]:
        """Those in play on the other side."""
        party = {each.id for each in self.party}
        return [each for each in self.in_play if (each in party) != (participant_id in party)]

    def paces(self) -> list[tuple[int, int]]:
        return [(key, _pace(creature)) for key, creature in self._dealt_in()]

    def _dealt_in(self) -> list[tuple[int, Anyone]]:
        unfound = self.unfound_ids
        return [(key, each) for key, each in self.in_play.items() if key not in unfound]

    def with_round(self, new: Round) -> Self:
        return self.but(encounter=self.running.but(round=new))

    def tracked(self) -> Iterator[Counter]:
        if self.encounter:
            yield Counter("darkness", "darkness", self.encounter.darkness, DARKEST)

    def with_counter(self, counter: Counter, value: int) -> Self:
        if counter.owner_id is None:
            return self.but(encounter=self.running.but(darkness=value))
        return super().with_counter(counter, value)

    def condition_names(self) -> tuple[str, ...]:
        return (*self.conditions_used, *map(str, ConditionName))

    def with_condition(self, participant_id: int, given: Condition) -> Self:
        """One of the game's own takes the game's spelling."""
        name = next(
            (each for each in ConditionName if each.lower() == given.name.lower()), given.name
        )
        return super().with_condition(participant_id, given.but(name=name))

    def turns_taken(self) -> tuple[int, list[int]]:
        if not (fight := self.encounter):
            return 0, []
        return fight.round.number, [each.id for each in fight.round.slots if each.done]

    def normalized(self) -> Self:
        if not self.encounter:
            return self
        old = self.encounter.round
        if old.fixed:
            present = {each.id for each in self.party} | {each.id for each in self.combatants}
            able = {key for key, creature in self.in_play.items() if not creature.skips_turns}
            new = old.among(present, able)
        else:
            new = dealt((key, _pace(_as_known(each))) for key, each in self._dealt_in())
        return self if new is old or new == old else self.with_round(new)


def _pace(creature: Anyone) -> int:
    return 0 if creature.skips_turns else creature.pace


def _as_known(creature: Anyone) -> Anyone:
    """A secret slowing waits for the next round, since the players can see this one's order."""
    return creature.without_conditions(*(each.name for each in creature.conditions if each.secret))
