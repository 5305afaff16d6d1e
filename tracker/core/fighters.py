"""The party and the table as one list, for games in which both fight by the same rules."""

from typing import Any, Generic, TypeVar

from msgspec import Struct

from tracker.core.campaign import AnyCampaign, CampaignT
from tracker.core.creature import Creature
from tracker.core.encounter import Combatant
from tracker.core.errors import RuleError
from tracker.core.publishing import public_label
from tracker.core.quickline.reader import Named, Reader
from tracker.core.value import find

BodyT = TypeVar("BodyT", bound=Creature, covariant=True)


class Fighter(Struct, Generic[BodyT], frozen=True):
    id: int
    """A character's own id, or a copy's. The two never clash."""
    body: BodyT
    label: str
    copy: Combatant[Any] | None = None
    """None for a character."""

    @property
    def hidden(self) -> bool:
        return bool(self.copy and self.copy.hidden)


def fighters(campaign: AnyCampaign) -> list[Fighter[Any]]:
    """The party first, then the table in the order that it was seated."""
    party = [Fighter(each.id, each, each.name) for each in campaign.party]
    return party + [_of_copy(campaign, each) for each in campaign.combatants]


def fighter(campaign: AnyCampaign, fighter_id: int) -> Fighter[Any]:
    if character := find(campaign.party, fighter_id):
        return Fighter(character.id, character, character.name)
    if copy := find(campaign.combatants, fighter_id):
        return _of_copy(campaign, copy)
    raise RuleError("They are no longer in the party or on the table.")


def with_body(campaign: CampaignT, fighter_id: int, body: Creature) -> CampaignT:
    if copy := find(campaign.combatants, fighter_id):
        return campaign.with_combatant(copy.but(block=body))
    return campaign.with_character(body)


def known_as(campaign: AnyCampaign, fighter_id: int | None) -> str | None:
    """What the players call them. The hidden and the departed alike have no name."""
    if character := find(campaign.party, fighter_id):
        return str(character.name)
    copy = find(campaign.combatants, fighter_id)
    return public_label(campaign, copy) if copy and not copy.hidden else None


def read_fighter(
    line: Reader,
    campaign: AnyCampaign,
    kind: type = Creature,
    what: str = "someone in the fight",
) -> Fighter[Any]:
    """A copy that has a number must be given it, or that could not be told from a typed die."""
    alike: dict[tuple[str, str], dict[str, Fighter[Any]]] = {}
    for each in fighters(campaign):
        if issubclass(type(each.body), kind):
            group = alike.setdefault(
                (each.body.name, each.copy.public_name if each.copy else ""), {}
            )
            group[campaign.running.tag(each.copy) if each.copy else ""] = each
    group = line.name(
        what, (Named(g, name, (alias or name,)) for (name, alias), g in alike.items())
    )
    for tag, who in group.items():
        if tag and line.word(tag.lower()):
            return who
    if "" not in group and len(group) > 1:
        line.fail(f"which {who.body.name}", group)
    return group.get("") or next(iter(group.values()))


def _of_copy(campaign: AnyCampaign, copy: Combatant[Any]) -> Fighter[Any]:
    return Fighter(copy.id, copy.block, campaign.running.label(copy), copy)
