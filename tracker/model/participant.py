"""Characters and combatants as one type, for games in which both follow the same rules."""

from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from tracker.errors import RuleError
from tracker.model.campaign import AnyCampaign
from tracker.model.counter import Counter, counters_in
from tracker.model.creature import Creature
from tracker.model.encounter import Combatant
from tracker.model.value import find

CreatureT = TypeVar("CreatureT", bound=Creature, covariant=True)


class Participant(Struct, Generic[CreatureT], frozen=True):
    id: int
    """A character's id or a combatant's. The two never clash."""
    creature: CreatureT
    label: str
    combatant: Combatant[Any] | None = None
    """None for a character."""

    @property
    def hidden(self) -> bool:
        return bool(self.combatant and self.combatant.hidden)

    @property
    def unseen(self) -> bool:
        """Hidden, or under fog."""
        return bool(self.combatant and self.combatant.unseen)

    @property
    def concealment(self) -> str:
        return self.combatant.concealment if self.combatant else ""


def participants_of(campaign: AnyCampaign) -> list[Participant[Any]]:
    """The party first, then the combatants in the order that they were added."""
    party = [Participant(each.id, each, each.name) for each in campaign.party]
    return party + [_of_combatant(campaign, each) for each in campaign.combatants]


def participant_of(campaign: AnyCampaign, participant_id: int) -> Participant[Any]:
    if character := find(campaign.party, participant_id):
        return Participant(character.id, character, character.name)
    if combatant := find(campaign.combatants, participant_id):
        return _of_combatant(campaign, combatant)
    raise RuleError("They are no longer in the party or on the table.")


def _of_combatant(campaign: AnyCampaign, combatant: Combatant[Any]) -> Participant[Any]:
    return Participant(combatant.id, combatant.block, campaign.running.label(combatant), combatant)


def counters_of(campaign: AnyCampaign, owner_id: int | None) -> dict[str, Counter]:
    """The owner's counters by key. With no owner, the campaign's."""
    owner = campaign if owner_id is None else campaign.creature(owner_id)
    counters = counters_in(owner.tracked())
    return {key: replace(each, owner_id=owner_id) for key, each in counters.items()}
