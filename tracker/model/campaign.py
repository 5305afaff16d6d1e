"""The whole state of play. Each game extends it with its pools and house rules."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Generic, Self, TypeVar

from pydantic import Field

from tracker.errors import RuleError
from tracker.model.condition import Condition
from tracker.model.counter import Counter, readings_of
from tracker.model.creature import Creature, StatBlock
from tracker.model.encounter import Aftermath, Combatant, Encounter, PreparedEncounter, StatBlockT
from tracker.model.grid import Square
from tracker.model.known_name import KnownName
from tracker.model.last_action import LastAction
from tracker.model.map import BattleMap
from tracker.model.person import Person
from tracker.model.picture import Gallery
from tracker.model.secrecy import Public, Secret, SecretWhen
from tracker.model.sharing import Sharing
from tracker.model.story import Story
from tracker.model.true_scale import TrueScale
from tracker.model.value import Id, Identified, Name, Text, Value, find, replacing, require_distinct

CharacterT = TypeVar("CharacterT", bound=Creature)

UNNAMED = "New campaign"


class Absentee(Value, Generic[CharacterT]):
    """A benched or dead character. Kept out of the party, so that no rule has to skip them."""

    character: Annotated[CharacterT, SecretWhen(lambda absentee: not absentee.dead)]
    dead: Public[bool] = False
    epitaph: Secret[Text] = ""

    @property
    def id(self) -> int:
        return self.character.id


class GmNote(Value):
    """Kept apart from the character, so that no sheet made from one can hold it."""

    id: Id
    """The character whom it is about."""
    text: Text


class _LibraryIds:
    """Caches the ids of the last library seen, since most commands do not change it."""

    _last: tuple[Sequence[Creature], frozenset[int], list[int]] = (), frozenset(), []

    def of(self, library: Sequence[Creature]) -> tuple[frozenset[int], list[int]]:
        """All the ids, and the lowest and highest of them."""
        seen, every, extremes = self._last
        if seen != library:
            ids = sorted(each.id for each in library)
            require_distinct(ids, "id")
            every, extremes = frozenset(ids), ids[:1] + ids[-1:]
        # Also if it is equal, since comparing is quick only while the entries are the same objects.
        self._last = library, every, extremes
        return every, extremes


_LIBRARY_IDS = _LibraryIds()


class Campaign(Value, Generic[CharacterT, StatBlockT]):
    name: Public[Name]
    next_id: Secret[int] = Field(default=1, ge=1)
    party: Public[tuple[CharacterT, ...]] = ()
    absent: Public[tuple[Absentee[CharacterT], ...]] = ()
    removed: Secret[tuple[CharacterT, ...]] = ()
    """Characters who have left the campaign, kept only so that they can be brought back."""
    gm_notes: Secret[tuple[GmNote, ...]] = ()
    people: Secret[tuple[Person, ...]] = ()
    library: Secret[tuple[StatBlockT, ...]] = ()
    survivors: Secret[tuple[StatBlockT, ...]] = ()
    """Stat blocks as they left the table. The next combatant gets their wounds."""
    known_names: Secret[tuple[KnownName, ...]] = ()
    conditions_used: Secret[tuple[Name, ...]] = ()
    """The conditions that the GM has made up, the latest first, for completion."""
    prepared: Secret[tuple[PreparedEncounter, ...]] = ()
    maps: Secret[tuple[BattleMap, ...]] = ()
    """Those kept for use again, each with what has been uncovered."""
    true_scale: Public[TrueScale] = Field(default_factory=TrueScale)
    encounter: Public[Encounter[StatBlockT] | None] = None
    aside: Secret[tuple[Encounter[StatBlockT], ...]] = ()
    """Encounters that have been put aside, to be resumed."""
    aftermath: Secret[Aftermath[StatBlockT] | None] = None
    """How the last encounter ended. Earlier ones are in the log."""
    last_action: Public[LastAction | None] = None
    sharing: Public[Sharing] = Field(default_factory=Sharing)
    story: Public[Story] = Field(default_factory=Story)
    gallery: Public[Gallery] = Field(default_factory=Gallery)

    def check(self) -> None:
        blocks, extremes = _LIBRARY_IDS.of(self.library)
        asides = (each for encounter in self.aside for each in encounter.combatants)
        others: list[Identified] = [
            *self.characters,
            *self.prepared,
            *self.maps,
            *self.combatants,
            *asides,
        ]
        ids = [each.id for each in others]
        require_distinct([*ids, *blocks.intersection(ids)], "id")
        if not all(0 < each < self.next_id for each in (*ids, *extremes)):
            raise ValueError(f"an id is missing, or is not below next_id ({self.next_id})")
        require_distinct((each.id for each in self.people), "person's id")
        squads = {squad.block_id for each in self.prepared for squad in each.squads}
        for place, wanted in ("prepared", squads), ("survivors", {s.id for s in self.survivors}):
            if missing := wanted - blocks:
                raise ValueError(f"{place}: the library has no entry with the id {min(missing)}")

    def tracked(self) -> Iterable[Counter]:
        """The campaign's own counters, such as a pool."""
        return ()

    def readings(self) -> dict[str, str]:
        return readings_of(self.tracked())

    def with_counter(self, counter: Counter, value: int) -> Self:
        """Sets a counter. A game extends this for campaign counters, or to react to a change."""
        assert counter.owner_id is not None
        creature = self.creature(counter.owner_id)
        return self.with_creature(counter.owner_id, creature.with_counter(counter.key, value))

    def condition_names(self) -> tuple[str, ...]:
        """The conditions to offer. A game extends this with its own."""
        return self.conditions_used

    def hazard_kinds(self) -> dict[str, str]:
        """The hazards that this game can paint on a map, each with what it does."""
        return {}

    def with_condition(self, participant_id: int, given: Condition) -> Self:
        """A game whose conditions take effect as they are given extends this."""
        creature = self.creature(participant_id)
        changed = creature.with_condition(given.name, given.count, secret=given.secret)
        return self.with_creature(participant_id, changed)

    def on_a_new_evening(self) -> Self:
        """A game extends this if something refreshes each evening."""
        return self.but(story=self.story.on_a_new_evening())

    def with_tokens_in_order(self) -> Self:
        """Drops the tokens of those who have left. A game may extend this to place everyone."""
        if not (self.encounter and (battle_map := self.encounter.map)):
            return self
        present = {each.id for each in self.party} | {each.id for each in self.combatants}
        tokens = [each for each in battle_map.tokens if each.id in present]
        if len(tokens) == len(battle_map.tokens):
            return self
        return self.but(encounter=self.encounter.with_map(battle_map.but(tokens=tokens)))

    def turns_taken(self) -> tuple[int, Iterable[int]]:
        """In a game with turns: the round, or 0 before the first, and an id for each turn in it."""
        return 0, ()

    def normalized(self) -> Self:
        """Runs after every command, so that a game can match its turns to who is present."""
        return self

    @property
    def characters(self) -> tuple[CharacterT, ...]:
        """The party and the absent."""
        return (*self.party, *(each.character for each in self.absent))

    @property
    def possessions(self) -> Sequence[StatBlock]:
        """What the party owns and has off the table, such as a vehicle. Receipts follow it too."""
        return ()

    def owns(self, block: StatBlock) -> bool:
        """What the party owns keeps its damage, whatever its fate."""
        return False

    @property
    def combatants(self) -> tuple[Combatant[StatBlockT], ...]:
        return self.encounter.combatants if self.encounter else ()

    @property
    def unfound_ids(self) -> set[int]:
        """Those in rooms yet to be found. They take a turn only if the GM gives them one."""
        return {each.id for each in self.combatants if each.unfound}

    @property
    def map(self) -> BattleMap | None:
        """The map in play: the running encounter's, or else the scene's."""
        holder = self.encounter or self.story.scene
        return holder.map if holder else None

    @property
    def running(self) -> Encounter[StatBlockT]:
        if self.encounter:
            return self.encounter
        raise RuleError("No encounter is running. Start one, or add an adversary.")

    def character(self, character_id: int) -> CharacterT:
        if found := find(self.characters, character_id):
            return found
        raise RuleError("That character is no longer in the party.")

    def stat_block(self, block_id: int) -> StatBlockT:
        if found := find(self.library, block_id):
            return found
        raise RuleError("That adversary is no longer in the library.")

    def prepared_encounter(self, prepared_id: int) -> PreparedEncounter:
        if found := find(self.prepared, prepared_id):
            return found
        raise RuleError("That encounter is no longer among the prepared.")

    def as_last_seen(self, block: StatBlockT) -> StatBlockT:
        """With the wounds that it left with, and the name that the players know it by."""
        mask = block.public_name
        if survivor := find(self.survivors, block.id):
            block, mask = block.with_wounds_of(survivor), survivor.public_name or mask
        if known := self.known_name(block):
            mask = next(iter(known.masks), "")
        return block if mask == block.public_name else block.but(public_name=mask)

    def known_name(self, block: StatBlock) -> KnownName | None:
        """A mask outlasts the renaming of the library's entry. Knowing its old name does not."""
        for each in self.known_names:
            if each.name == block.name or (each.masks and 0 < each.block_id == block.id):
                entry = find(self.library, each.block_id)
                if entry is None or entry.public_name == each.library_mask:
                    return each
        return None

    def gm_note(self, character_id: int) -> str:
        note = find(self.gm_notes, character_id)
        return note.text if note else ""

    def creature(self, participant_id: int) -> CharacterT | StatBlockT:
        """A character, even an absent one, or a combatant's stat block."""
        for combatant in self.combatants:
            if combatant.id == participant_id:
                return combatant.block
        if character := find(self.party, participant_id) or find(self.characters, participant_id):
            return character
        raise RuleError("They are no longer in the party or on the table.")

    def label(self, participant_id: int) -> str:
        """What the GM calls them."""
        combatant = find(self.combatants, participant_id)
        return self.running.label(combatant) if combatant else self.creature(participant_id).name

    def with_creature(self, participant_id: int, creature: Any) -> Self:
        if combatant := find(self.combatants, participant_id):
            return self.with_combatant(combatant.but(block=creature))
        return self.with_character(creature)

    def square_of(self, participant_id: int) -> Square | None:
        """Where they stand on the map in play."""
        return self.map.square_of(participant_id) if self.map else None

    def distance_between(self, one_id: int, other_id: int) -> int | None:
        """The squares between their tokens, or None unless both are on a map."""
        return self.map.distance_between(one_id, other_id) if self.map else None

    def status_of(self, character_id: int) -> str:
        """Why a character is out of the fight, or nothing. A game extends this with its ways."""
        return "dead" if self.character(character_id).dead else ""

    def with_character(self, character: CharacterT) -> Self:
        if absentee := find(self.absent, character.id):
            return self.but(absent=replacing(self.absent, absentee.but(character=character)))
        return self.but(party=replacing(self.party, character))

    def with_combatant(self, combatant: Combatant[StatBlockT]) -> Self:
        return self.but(encounter=self.running.with_combatant(combatant))

    def without_encounter(self) -> Self:
        return self.but(encounter=None, last_action=None)

    def taking_id(self) -> tuple[Self, int]:
        return self.but(next_id=self.next_id + 1), self.next_id


AnyCampaign = Campaign[Any, Any]
CampaignT = TypeVar("CampaignT", bound=AnyCampaign)
