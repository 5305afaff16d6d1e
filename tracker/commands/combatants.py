"""Adding, changing, hiding and removing combatants."""

from tracker.dice.expression import Expression
from tracker.dice.rolling import Dice
from tracker.engine.arrivals import arrivals, with_combatants, wounds_kept
from tracker.engine.command import Applied, Command
from tracker.engine.differences import edits_between
from tracker.engine.masks import is_known, with_names_recorded
from tracker.engine.numbering import place_combatant
from tracker.engine.unique_names import with_stat_block
from tracker.errors import RuleError
from tracker.model.campaign import AnyCampaign
from tracker.model.creature import StatBlock
from tracker.model.encounter import Fate
from tracker.model.merging import merged
from tracker.model.receipt import Receipt, ReceiptKind
from tracker.model.value import find, without
from tracker.words import listed


class AddCombatants(Command[AnyCampaign], frozen=True):
    block_id: int
    count: int = 1
    hidden: bool = False

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        block = campaign.stat_block(self.block_id)
        after = with_combatants(campaign, block, self.count, self.hidden)
        title = f"Add {block.name}" + (f" ×{self.count}" if self.count > 1 else "")
        return Applied(after, Receipt(title=title, remarks=arrivals(campaign, after)))


class AddRolled(Command[AnyCampaign], frozen=True):
    """Adds as many as the dice say."""

    block_id: int
    count: Expression
    hidden: bool = False

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        throw = self.count.roll(dice)
        if throw.total < 1:
            name = campaign.stat_block(self.block_id).name
            none = Receipt(title=f"Add no {name}", detail=str(throw), kind=ReceiptKind.ROLL)
            return Applied(campaign, none)
        done = AddCombatants(self.block_id, throw.total, self.hidden).carry_out(campaign, dice)
        return Applied(done.campaign, done.receipt.but(detail=f"{self.count}: {throw}"))


class Improvise(Command[AnyCampaign], frozen=True):
    """Adds a new stat block to the library, and combatants made from it to the table."""

    block: StatBlock
    count: int = 1
    hidden: bool = False

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        campaign, block_id = with_stat_block(campaign, self.block)
        return AddCombatants(block_id, self.count, self.hidden).carry_out(campaign, dice)


class EditCombatants(Command[AnyCampaign], frozen=True):
    """Gives combatants another stat block. Each keeps its own wounds."""

    combatant_ids: tuple[int, ...]
    block: StatBlock
    in_library_too: bool = False
    opened: StatBlock | None = None
    """The block as a form first showed it. If given, only what differs from it is changed."""

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        encounter = campaign.running
        combatants = list(map(encounter.combatant, self.combatant_ids))
        for combatant in combatants:
            block = self._edited(combatant.block)
            encounter = place_combatant(encounter, combatant.but(block=block))
        after = campaign.but(encounter=encounter)
        was, now = combatants[0].block.fresh(), encounter.combatant(combatants[0].id).block.fresh()
        if self.in_library_too and (entry := find(campaign.library, now.id)):
            mask = merged(was.public_name, now.public_name, entry.public_name)
            after, _ = with_stat_block(after, now.but(public_name=mask))
        receipt = Receipt(
            title=f"Edit {listed(map(campaign.running.label, combatants), most=2)}",
            changes=edits_between(was, now),
        )
        edited = ((each, encounter.combatant(each.id)) for each in combatants)
        renamed = (new for old, new in edited if _names(old.block) != _names(new.block))
        return Applied(with_names_recorded(after, renamed), receipt)

    def _edited(self, held: StatBlock) -> StatBlock:
        if self.opened is None:
            return self.block.with_wounds_of(held)
        fresh = held.fresh()
        edited = merged(self.opened, self.block, fresh)
        # Play changes more than wounds, such as ammunition, and that must stay too.
        return merged(fresh.with_wounds_of(held), edited.with_wounds_of(held), held)


def _names(block: StatBlock) -> tuple[str, str]:
    return block.name, block.public_name


class RemoveCombatant(Command[AnyCampaign], frozen=True):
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
            encounter = place_combatant(encounter, combatant.but(hidden=self.hidden))
        names = listed(encounter.label(encounter.combatant(each)) for each in self.combatant_ids)
        receipt = Receipt(title="Hide" if self.hidden else "Reveal", subject=names)
        shown = [] if self.hidden else list(map(encounter.combatant, self.combatant_ids))
        if fogged := [encounter.label(each) for each in shown if each.fogged]:
            receipt = receipt.but(remarks=(f"Still under fog: {listed(fogged)}.",))
        after = with_names_recorded(campaign.but(encounter=encounter), filter(is_known, shown))
        return Applied(after, receipt)


class SetPublicName(Command[AnyCampaign], frozen=True):
    combatant_ids: tuple[int, ...]
    public_name: str = ""
    """Left empty, the true name is revealed."""

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        encounter = campaign.running
        combatants = [encounter.combatant(each) for each in self.combatant_ids]
        for combatant in combatants:
            encounter = place_combatant(
                encounter, combatant.but(block=combatant.block.but(public_name=self.public_name))
            )
        receipt = Receipt(
            title="Public name" if self.public_name.strip() else "Reveal true name",
            subject=listed(dict.fromkeys(each.block.name for each in combatants)),
            detail=self.public_name,
        )
        renamed = (each for each in combatants if each.block != encounter.combatant(each.id).block)
        return Applied(with_names_recorded(campaign.but(encounter=encounter), renamed), receipt)


class SetFate(Command[AnyCampaign], frozen=True):
    """Says how an adversary left the fight, which it may do before it is defeated."""

    combatant_id: int
    fate: Fate | None

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        combatant = campaign.running.combatant(self.combatant_id)
        receipt = Receipt(
            title=f"Fate of {campaign.running.label(combatant)}",
            kind=ReceiptKind.EDIT if self.fate == combatant.fate else ReceiptKind.STORY,
        )
        return Applied(campaign.with_combatant(combatant.but(fate=self.fate)), receipt)


class SetMajor(Command[AnyCampaign], frozen=True):
    combatant_id: int
    major: bool

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        combatant = campaign.running.combatant(self.combatant_id)
        title = "Large on the TV" if self.major else "Small on the TV"
        after = campaign.with_combatant(combatant.but(major=self.major))
        return Applied(after, Receipt(title=title, subject=campaign.running.label(combatant)))


class SetFates(Command[AnyCampaign], frozen=True):
    combatant_ids: tuple[int, ...]
    fate: Fate | None

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        if not self.combatant_ids:
            raise RuleError("Nobody is on the table. Add an adversary first.")
        after = campaign
        for each in self.combatant_ids:
            after = SetFate(each, self.fate).carry_out(after, dice).campaign
        receipt = Receipt(
            title=f"Fate of {listed(map(campaign.label, self.combatant_ids), most=3)}",
            kind=ReceiptKind.EDIT if after == campaign else ReceiptKind.STORY,
        )
        return Applied(after, receipt)
