"""The party's own vehicles, which stay with it between fights."""

from itertools import count

from tracker import limits
from tracker.engine.numbering import place_combatant
from tracker.engine.unique_names import namesake
from tracker.errors import RuleError
from tracker.games.sentius.commands.base import SentiusCommand
from tracker.games.sentius.model.stat_block import Vehicle
from tracker.games.sentius.rules.resolution import SentiusResolution
from tracker.model.receipt import Receipt, ReceiptKind
from tracker.model.value import find, without


class OwnVehicle(SentiusCommand, frozen=True):
    vehicle: int
    """One on the table, or else one in the library."""

    def play(self, resolution: SentiusResolution) -> Receipt:
        campaign = resolution.campaign
        combatant = find(campaign.combatants, self.vehicle)
        block = combatant.block if combatant else campaign.stat_block(self.vehicle)
        block = block if combatant else campaign.as_last_seen(block)
        if not isinstance(block, Vehicle):
            raise RuleError(f"{block.name} is not a vehicle. Choose one that is.")
        copies = sum(each.block.id == block.id for each in campaign.combatants)
        if campaign.owns(block) and copies < 2:
            raise RuleError(f"The party owns {block.name} already.")
        entry = find(campaign.library, block.id)
        if not (entry and entry.ally) or copies > 1:
            theirs, block = block, self._with_an_entry_of_its_own(resolution, block)
            if combatant:
                resolution.fight = place_combatant(resolution.fight, combatant.but(block=block))
            elif block.harm:  # it is salvaged from an earlier fight, and its damage goes with it
                survivors = *without(campaign.survivors, theirs.id), block
                resolution.campaign = resolution.campaign.but(survivors=survivors)
        resolution.campaign = resolution.campaign.but(owned=(*campaign.owned, block.id))
        return Receipt(title="The party's own", subject=block.name, kind=ReceiptKind.STORY)

    @staticmethod
    def _with_an_entry_of_its_own(resolution: SentiusResolution, vehicle: Vehicle) -> Vehicle:
        """So that the others of its kind keep their side, and their own wear."""
        campaign, block_id = resolution.campaign.taking_id()
        stem = vehicle.name[: limits.NAME_LENGTH - len(" (ours 9999)")]
        names = (f"{stem} (ours{f' {n}' * (n > 1)})" if n else stem for n in count())
        name = next(each for each in names if not namesake(campaign.library, each))
        ours = vehicle.but(id=block_id, name=name, ally=True)
        resolution.campaign = campaign.but(library=(*campaign.library, ours.fresh()))
        return ours


class GiveUpVehicle(SentiusCommand, frozen=True):
    """It stays in the library."""

    block_id: int

    def play(self, resolution: SentiusResolution) -> Receipt:
        campaign = resolution.campaign
        block = campaign.stat_block(self.block_id)
        if not campaign.owns(block):
            raise RuleError(f"The party does not own {block.name}.")
        resolution.campaign = campaign.but(owned=[e for e in campaign.owned if e != block.id])
        return Receipt(title="No longer the party's", subject=block.name, kind=ReceiptKind.STORY)
