"""The whole state of play. Each game extends it with its pools and house rules."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any, Generic, Self, TypeVar

from pydantic import Field

from tracker.errors import RuleError
from tracker.model.creature import Creature
from tracker.model.encounter import Aftermath, Combatant, Encounter, PreparedEncounter, StatBlockT
from tracker.model.secrecy import Public, Secret
from tracker.model.sharing import Sharing
from tracker.model.story import Story
from tracker.model.value import Name, Text, Value, find, replacing, require_distinct

CharacterT = TypeVar("CharacterT", bound=Creature)

UNNAMED = "New campaign"


class Absentee(Value, Generic[CharacterT]):
    """Kept apart from the party, so that no rule has to remember to skip them."""

    character: CharacterT
    dead: bool = False
    epitaph: Text = ""

    @property
    def id(self) -> int:
        return self.character.id


class _LibraryIds:
    """Most steps leave the library as it was, so the last one is not gone through again."""

    _last: tuple[Sequence[Creature], frozenset[int], list[int]] = (), frozenset(), []

    def of(self, library: Sequence[Creature]) -> tuple[frozenset[int], list[int]]:
        """All of them, and the least and the greatest."""
        if (last := self._last)[0] != library:
            ids = sorted(each.id for each in library)
            require_distinct(ids, "id")
            last = self._last = library, frozenset(ids), ids[:1] + ids[-1:]
        return last[1:]


_LIBRARY_IDS = _LibraryIds()


class Campaign(Value, Generic[CharacterT, StatBlockT]):
    name: Public[Name]
    next_id: Secret[int] = Field(default=1, ge=1)
    party: Public[tuple[CharacterT, ...]] = ()
    absent: Secret[tuple[Absentee[CharacterT], ...]] = ()
    library: Secret[tuple[StatBlockT, ...]] = ()
    survivors: Secret[tuple[StatBlockT, ...]] = ()
    """Library entries as they last left the table. The next copy takes over wounds and mask."""
    prepared: Secret[tuple[PreparedEncounter, ...]] = ()
    encounter: Public[Encounter[StatBlockT] | None] = None
    aside: Secret[tuple[Encounter[StatBlockT], ...]] = ()
    """Encounters that have been put aside, to be resumed."""
    aftermath: Secret[Aftermath[StatBlockT] | None] = None
    """Of the last encounter. Earlier ones are in the log."""
    sharing: Public[Sharing] = Field(default_factory=Sharing)
    story: Public[Story] = Field(default_factory=Story)

    def check(self) -> None:
        blocks, extremes = _LIBRARY_IDS.of(self.library)
        asides = (each for encounter in self.aside for each in encounter.combatants)
        others = *self.characters, *self.prepared, *self.combatants, *asides
        ids = list(map(attrgetter("id"), others))
        require_distinct([*ids, *blocks.intersection(ids)], "id")
        if not all(0 < each < self.next_id for each in (*ids, *extremes)):
            raise ValueError(f"an id is missing, or is not below next_id ({self.next_id})")
        squads = {squad.entry_id for each in self.prepared for squad in each.squads}
        for place, wanted in ("prepared", squads), ("survivors", {s.id for s in self.survivors}):
            if missing := wanted - blocks:
                raise ValueError(f"{place}: the library has no entry with the id {min(missing)}")

    def counters(self) -> dict[str, str]:
        """The campaign's own pools, for receipts."""
        return {}

    def normalized(self) -> Self:
        """Runs after every command, for a game to square its turns or map with who is there."""
        return self

    @property
    def characters(self) -> tuple[CharacterT, ...]:
        """The party and the absent."""
        return (*self.party, *(each.character for each in self.absent))

    @property
    def combatants(self) -> tuple[Combatant[StatBlockT], ...]:
        return self.encounter.combatants if self.encounter else ()

    @property
    def running(self) -> Encounter[StatBlockT]:
        if self.encounter:
            return self.encounter
        raise RuleError("No encounter is running. Start one, or add an adversary.")

    def character(self, character_id: int) -> CharacterT:
        if found := find(self.characters, character_id):
            return found
        raise RuleError("That character is no longer in the party.")

    def stat_block(self, entry_id: int) -> StatBlockT:
        if found := find(self.library, entry_id):
            return found
        raise RuleError("That adversary is no longer in the library.")

    def as_last_seen(self, block: StatBlockT) -> StatBlockT:
        if not (survivor := find(self.survivors, block.id)):
            return block
        public_name = survivor.public_name or block.public_name
        return block.with_wounds_of(survivor).but(public_name=public_name)

    def with_character(self, character: CharacterT) -> Self:
        if absentee := find(self.absent, character.id):
            return self.but(absent=replacing(self.absent, absentee.but(character=character)))
        return self.but(party=replacing(self.party, character))

    def with_combatant(self, combatant: Combatant[StatBlockT]) -> Self:
        return self.but(encounter=self.running.with_combatant(combatant))

    def without_encounter(self) -> Self:
        """A game also drops here whatever of its own lasts only as long as a fight."""
        return self.but(encounter=None)

    def taking_id(self) -> tuple[Self, int]:
        return self.but(next_id=self.next_id + 1), self.next_id


AnyCampaign = Campaign[Any, Any]
CampaignT = TypeVar("CampaignT", bound=AnyCampaign)
