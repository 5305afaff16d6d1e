"""Brings what was read into the campaign, as one undo step."""

from collections.abc import Iterable
from enum import Enum

from tracker.commands.import_result import ImportResult
from tracker.dice.rolling import Dice
from tracker.engine.command import Applied, Command
from tracker.model.campaign import AnyCampaign
from tracker.model.creature import Creature, StatBlock
from tracker.model.receipt import Receipt
from tracker.model.value import find
from tracker.words import listed, name_key

_KEPT = "Kept in this campaign's version"


class ImportStatus(Enum):
    NEW = "new"
    SAME = "already here"
    CLASH = "differs from this campaign's version"


def _key(creature: Creature) -> tuple[bool, str]:
    return isinstance(creature, StatBlock), name_key(creature.name)


def _held(campaign: AnyCampaign) -> dict[tuple[bool, str], Creature]:
    creatures = (*campaign.characters, *map(campaign.as_last_seen, campaign.library))
    return {_key(each): each for each in creatures}


def _status(existing: Creature | None, imported: Creature) -> ImportStatus:
    if existing is None:
        return ImportStatus.NEW
    return ImportStatus.SAME if imported.in_place_of(existing) == existing else ImportStatus.CLASH


def with_distinct_names(campaign: AnyCampaign, creatures: Iterable[Creature]) -> list[Creature]:
    """Gives each creature the name that it already has in the campaign, or the first free one."""
    held, claimed, result = _held(campaign), set[tuple[bool, str]](), []

    def rank(option: Creature) -> tuple[bool, bool, bool]:
        existing = held.get(_key(option))
        revised = (
            existing is not None and _key(option) not in claimed and option.is_revision_of(existing)
        )
        return _status(existing, option) is ImportStatus.SAME, revised, existing is None

    for creature in creatures:
        result.append(named := max([creature, *creature.renamings()], key=rank))
        claimed.add(_key(named))
        held[_key(named)] = named
    return result


def import_statuses(campaign: AnyCampaign, creatures: Iterable[Creature]) -> list[ImportStatus]:
    """How each creature compares with its namesake in the campaign, or earlier in the import."""
    held = _held(campaign)
    result = []
    for creature in with_distinct_names(campaign, creatures):
        result.append(_status(held.get(_key(creature)), creature))
        held.setdefault(_key(creature), creature)
    return result


def pool_clashes(campaign: AnyCampaign, found: ImportResult) -> list[str]:
    """The pools whose value in files imported before differs from the campaign's."""
    if not found.commands or {*import_statuses(campaign, found.creatures)} <= {ImportStatus.NEW}:
        return []
    imported = _with_commands(campaign, found)[0].readings()
    pools = campaign.readings().items()
    return [
        f"{pool} ({held} here, {imported[pool]} there)"
        for pool, held in pools
        if held != imported[pool]
    ]


def _with_commands(
    campaign: AnyCampaign, found: ImportResult, keep_pools: bool = False
) -> tuple[AnyCampaign, list[str]]:
    """The campaign after the files' commands, and their remarks."""
    remarks: list[str] = []
    for command in found.commands:
        done = command.carry_out(campaign, Dice())
        if not keep_pools or done.campaign.readings() == campaign.readings():
            campaign = done.campaign
            remarks += done.receipt.remarks
    return campaign, remarks


class Import(Command[AnyCampaign], frozen=True):
    found: ImportResult
    replace: bool = False
    """If the names clash, take the file's version instead of keeping the campaign's."""

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        held, next_id = _held(campaign), campaign.next_id
        taken: dict[int, Creature] = {}
        report: dict[str, list[str]] = {}
        for creature in with_distinct_names(campaign, self.found.creatures):
            existing = held.get(_key(creature))
            status = _status(existing, creature)
            report.setdefault(self._heading(creature, status), []).append(creature.name)
            if status is ImportStatus.NEW or (status is ImportStatus.CLASH and self.replace):
                creature = creature.in_place_of(existing) if existing else creature.but(id=next_id)
                next_id += existing is None
                held[_key(creature)] = taken[creature.id] = creature
        after = _with_creatures(campaign.but(next_id=next_id), taken)
        if clashes := [] if self.replace else pool_clashes(campaign, self.found):
            report.setdefault(_KEPT, []).extend(clashes)
        after, more = _with_commands(after, self.found, keep_pools=bool(clashes))
        remarks = (*(f"{heading}: {listed(names)}." for heading, names in report.items()), *more)
        return Applied(after, Receipt(title="Import", remarks=remarks))

    def _heading(self, creature: Creature, status: ImportStatus) -> str:
        match status:
            case ImportStatus.NEW:
                return (
                    "New in the library" if isinstance(creature, StatBlock) else "New in the party"
                )
            case ImportStatus.SAME:
                return "Already here"
            case ImportStatus.CLASH:
                return "Replaced" if self.replace else _KEPT


def _with_creatures(campaign: AnyCampaign, taken: dict[int, Creature]) -> AnyCampaign:
    """A wounded stat block is stored unhurt in the library, and with its wounds as a survivor."""
    party = {each.id: each for each in campaign.party}
    library = {each.id: each for each in campaign.library}
    survivors = [each for each in campaign.survivors if each.id not in taken]
    for creature in taken.values():
        if isinstance(creature, StatBlock):
            library[creature.id] = creature.fresh()
            survivors += [creature] if creature.harm else []
        elif find(campaign.absent, creature.id):
            campaign = campaign.with_character(creature)
        else:
            party[creature.id] = creature
    return campaign.but(party=[*party.values()], library=[*library.values()], survivors=survivors)
