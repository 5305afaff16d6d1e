"""Adds combatants to the table, and records their wounds when they leave it."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol, runtime_checkable

from tracker import limits
from tracker.engine.fog import with_fog_applied
from tracker.engine.masks import masks_in_force, with_masks_kept, with_names_recorded
from tracker.engine.numbering import place_combatant
from tracker.engine.visibility import gives_away
from tracker.errors import RuleError
from tracker.model.campaign import CampaignT
from tracker.model.creature import StatBlock
from tracker.model.encounter import Combatant, Fate, Setting
from tracker.model.grid import Square
from tracker.model.value import find, without
from tracker.words import listed, shortened


@runtime_checkable
class RemembersTheDead(Protocol):
    """A campaign whose game needs to know of deaths beyond the last aftermath."""

    @property
    def fallen(self) -> tuple[StatBlock, ...]: ...


def with_new_encounter(campaign: CampaignT, setting: Setting) -> CampaignT:
    """It is fought on the scene's map, if there is one."""
    campaign, encounter_id = campaign.taking_id()
    scene = campaign.story.scene
    ground = {"map": scene.map} if scene and scene.map else {}
    # As fields, so that it becomes the game's own kind of encounter.
    return campaign.but(encounter={"id": encounter_id, "setting": setting, **ground})


def with_combatants(
    campaign: CampaignT,
    block: StatBlock,
    count: int,
    hidden: bool,
    squares: Sequence[Square | None] = (),
    size: int = 1,
) -> CampaignT:
    """Adds combatants made from a stat block. Starts an untitled encounter if none is running.

    They take the mask in force. If there are several, they arrive hidden for the GM to choose.
    `squares` are where they arrive on the map, and `size` is that of their tokens.
    """
    mask, *others = masks_in_force(campaign, block) or ("",)
    return _with_copies(campaign, block, count, hidden or bool(others), mask, squares, size)


def with_summoned(
    campaign: CampaignT,
    block: StatBlock,
    count: int,
    maker: Combatant[Any] | None,
    hidden: bool,
    squares: Sequence[Square | None] = (),
) -> CampaignT:
    """Adds combatants that do not give their maker away. A character's `maker` is None."""
    hidden |= bool(maker and maker.fogged and not any(squares))  # with no token, it would show
    names = masks_in_force(campaign, block) or (block.name,)
    if maker and gives_away(maker.block, names[0]):
        whose = "" if maker.unseen and not hidden else f" of {maker.public_name}"
        mask = shortened(f"Servant{whose}", limits.NAME_LENGTH)
        after = _with_copies(campaign, block, count, hidden, mask, squares)
        return with_names_recorded(after, after.combatants[-count:])
    return with_combatants(campaign, block, count, hidden, squares)


def _with_copies(
    campaign: CampaignT,
    block: StatBlock,
    count: int,
    hidden: bool,
    mask: str,
    squares: Sequence[Square | None] = (),
    size: int = 1,
) -> CampaignT:
    if count < 1:
        raise RuleError("Add at least one.")
    if len(campaign.combatants) + count > limits.COMBATANTS:
        raise RuleError(
            f"The table holds at most {limits.COMBATANTS} combatants, "
            f"and this would make {len(campaign.combatants) + count}."
        )
    if not campaign.encounter:
        campaign = with_new_encounter(campaign, Setting())
    encounter = campaign.running
    first = campaign.as_last_seen(block).but(public_name=mask)
    blocks = [first, *[block.but(public_name=mask)] * (count - 1)]
    battle_map = campaign.map
    # None takes a number until it is known not to have arrived under fog.
    fogged = bool(battle_map and battle_map.fog)
    for combatant_id, each in enumerate(blocks, start=campaign.next_id):
        encounter = place_combatant(
            encounter,
            Combatant(id=combatant_id, block=each.on_arrival(), hidden=hidden, fogged=fogged),
        )
    for combatant_id, square in enumerate(squares[:count], start=campaign.next_id):
        if square and encounter.map and square in encounter.map.ground:
            encounter = encounter.with_map(encounter.map.placing(combatant_id, square, size))
    after = campaign.but(
        encounter=encounter,
        next_id=campaign.next_id + count,
        survivors=without(campaign.survivors, block.id),
    )
    return with_fog_applied(after) if fogged else after


def arrivals(before: CampaignT, after: CampaignT) -> tuple[str, ...]:
    """Remarks on who has joined the table, and on the wounds that they bring."""
    known = {each.id for each in before.combatants}
    new = [each for each in after.combatants if each.id not in known]
    if not new:
        return ()
    label = after.running.label
    names = listed(label(each) + f" ({each.concealment})" * each.unseen for each in new)
    wounds = (
        f"{label(each)} returns with {each.block.wounds}"
        + (", defeated until that is lowered." if each.block.defeated else ".")
        for each in new
        if each.block.harm
    )
    return (f"Now on the table: {names}.", *wounds)


def wounds_kept(
    campaign: CampaignT, leaving: Iterable[Combatant[Any]]
) -> tuple[CampaignT, tuple[str, ...]]:
    """Records the worst-hurt survivor of each stat block, with remarks for the receipt."""
    leaving = list(leaving)
    campaign = _with_deaths_recorded(campaign, leaving)
    campaign = with_masks_kept(campaign, leaving)
    records = {each.id: each for each in campaign.survivors}
    remarks = {}
    for combatant in leaving:
        block = combatant.block
        lost = combatant.fate is Fate.DEAD and not campaign.owns(block)
        if lost or not (original := find(campaign.library, block.id)):
            continue
        record = records.get(block.id, original)
        if block.harm > record.harm and block.keeps_wounds:
            records[block.id] = block.but(
                public_name="" if record is original else record.public_name
            )
            remarks[block.id] = f"{block.name} keeps {block.wounds} for next time."
    return campaign.but(survivors=tuple(records.values())), tuple(remarks.values())


def _with_deaths_recorded(campaign: CampaignT, leaving: list[Combatant[Any]]) -> CampaignT:
    """A stat block is in `fallen` if its last combatants to leave the table were all dead."""
    if not isinstance(campaign, RemembersTheDead):
        return campaign
    living = {each.block.id for each in leaving if each.fate is not Fate.DEAD}
    blocks = {each.id: each for each in (*campaign.fallen, *(each.block for each in leaving))}
    dead = (each for each in blocks.values() if each.id not in living)
    return campaign.but(fallen=[each for each in dead if find(campaign.library, each.id)])
