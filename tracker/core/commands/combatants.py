"""Adding, changing, hiding and removing what stands on the table."""

from tracker.core.campaign import AnyCampaign
from tracker.core.changes import edits_between
from tracker.core.command import Applied, Command
from tracker.core.creature import Opponent
from tracker.core.encounter import Fate
from tracker.core.numbering import seated
from tracker.core.receipt import Kind, Receipt
from tracker.core.roster import with_entry
from tracker.core.table import arrivals, with_copies, wounds_kept
from tracker.core.value import find, without
from tracker.core.words import listed
from tracker.dice.rolling import Dice


class AddCopies(Command[AnyCampaign], frozen=True):
    entry_id: int
    count: int = 1
    hidden: bool = False

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        entry = campaign.entry(self.entry_id)
        after = with_copies(campaign, entry, self.count, self.hidden)
        title = f"Add {entry.name}" + (f" ×{self.count}" if self.count > 1 else "")
        return Applied(after, Receipt(title=title, remarks=arrivals(campaign, after)))


class Improvise(Command[AnyCampaign], frozen=True):
    """Writes a new block into the library and seats copies of it."""

    block: Opponent
    count: int = 1
    hidden: bool = False

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        campaign, entry_id = with_entry(campaign, self.block)
        return AddCopies(entry_id, self.count, self.hidden).carry_out(campaign, dice)


class Rewrite(Command[AnyCampaign], frozen=True):
    """Gives copies on the table another stat block. Each keeps its own wounds."""

    combatant_ids: tuple[int, ...]
    block: Opponent
    in_library_too: bool = False

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        encounter = campaign.running
        for combatant in map(encounter.combatant, self.combatant_ids):
            block = self.block.with_wounds_of(combatant.block)
            encounter = seated(encounter, combatant.but(block=block))
        after = campaign.but(encounter=encounter)
        if self.in_library_too and find(campaign.library, self.block.id):
            after, _ = with_entry(after, self.block.fresh())
        copies = list(map(campaign.running.combatant, self.combatant_ids))
        receipt = Receipt(
            title=f"Edit {listed(map(campaign.running.label, copies), most=2)}",
            changes=edits_between(copies[0].block.fresh(), self.block.fresh()),
        )
        return Applied(after, receipt)


class Remove(Command[AnyCampaign], frozen=True):
    combatant_id: int

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        encounter = campaign.running
        combatant = encounter.combatant(self.combatant_id)
        # One that is cleared away as simply "defeated" is not expected back.
        gone = combatant.but(fate=Fate.DEAD) if combatant.status == "defeated" else combatant
        after, kept = wounds_kept(campaign, [gone])
        rest = encounter.but(combatants=without(encounter.combatants, combatant.id))
        receipt = Receipt(title=f"Remove {encounter.label(combatant)}", remarks=kept)
        return Applied(after.but(encounter=rest), receipt)


class SetHidden(Command[AnyCampaign], frozen=True):
    combatant_ids: tuple[int, ...]
    hidden: bool

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        encounter = campaign.running
        for combatant in map(encounter.combatant, self.combatant_ids):
            encounter = seated(encounter, combatant.but(hidden=self.hidden))
        names = listed(encounter.label(encounter.combatant(each)) for each in self.combatant_ids)
        receipt = Receipt(title="Hide" if self.hidden else "Reveal", subject=names)
        return Applied(campaign.but(encounter=encounter), receipt)


class SetPublicName(Command[AnyCampaign], frozen=True):
    combatant_ids: tuple[int, ...]
    public_name: str = ""
    """Left empty, the true name is revealed."""

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        encounter = campaign.running
        copies = [encounter.combatant(each) for each in self.combatant_ids]
        for copy in copies:
            encounter = seated(
                encounter, copy.but(block=copy.block.but(public_name=self.public_name))
            )
        receipt = Receipt(
            title="Public name" if self.public_name.strip() else "Reveal true name",
            subject=listed(dict.fromkeys(each.block.name for each in copies)),
            detail=self.public_name,
        )
        return Applied(campaign.but(encounter=encounter), receipt)


class SetFate(Command[AnyCampaign], frozen=True):
    """Says how an adversary left the fight, which it may do before it is defeated."""

    combatant_id: int
    fate: Fate | None

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        combatant = campaign.running.combatant(self.combatant_id)
        receipt = Receipt(
            title=f"Fate of {campaign.running.label(combatant)}",
            kind=Kind.EDIT if self.fate == combatant.fate else Kind.STORY,
        )
        return Applied(campaign.with_combatant(combatant.but(fate=self.fate)), receipt)
