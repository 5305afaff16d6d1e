"""A folder has one block for each adversary. A campaign may have its wounds in several places."""

from collections.abc import Iterator

from tracker.games.apocrypha.model.campaign import ApocryphaCampaign, ApocryphaCombatant
from tracker.games.apocrypha.model.stat_block import Adversary
from tracker.model.encounter import Encounter, Fate
from tracker.model.value import without


def as_they_stand(campaign: ApocryphaCampaign) -> Iterator[Adversary]:
    """Each library entry as its worst-hurt living copy, or at its threshold if only dead remain."""
    combatants = list(_copies(campaign))
    living = [
        *campaign.survivors,
        *(each.block for each in combatants if each.fate is not Fate.DEAD),
    ]
    worst = {each.id: each for each in sorted(living, key=lambda each: each.harm)}
    dead = {each.id: each for each in (*campaign.fallen, *(each.block for each in combatants))}
    for block in campaign.library:
        if block.id in worst:
            yield block.with_wounds_of(worst[block.id])
        elif block.id in dead:
            yield block.with_wounds_of(dead[block.id]).stressed(block.threshold)
        else:
            yield block


def with_wounds(campaign: ApocryphaCampaign, block_id: int, hurt: Adversary) -> ApocryphaCampaign:
    """Puts wounds on whichever bears them now, and leaves no other copy worse off."""
    living = [
        each
        for each in _copies(campaign)
        if each.block.id == block_id and each.fate is not Fate.DEAD
    ]
    bearer = max(living, key=lambda each: each.block.harm, default=None)
    changing = {each.id for each in living if each is bearer or each.block.harm > hurt.harm}

    def revised(encounter: Encounter[Adversary]) -> Encounter[Adversary]:
        for combatant in encounter.combatants:
            if combatant.id in changing:
                known = {each.name for each in combatant.block.keywords if each.revealed}
                block = combatant.block.with_wounds_of(hurt).revealing(known)
                encounter = encounter.with_combatant(combatant.but(block=block))
        return encounter

    record = (
        [campaign.stat_block(block_id).with_wounds_of(hurt)] if hurt.harm and not living else []
    )
    return campaign.but(
        encounter=campaign.encounter and revised(campaign.encounter),
        aside=[revised(each) for each in campaign.aside],
        survivors=[*without(campaign.survivors, block_id), *record],
        fallen=without(campaign.fallen, block_id),
    )


def _copies(campaign: ApocryphaCampaign) -> Iterator[ApocryphaCombatant]:
    yield from campaign.combatants
    for encounter in campaign.aside:
        yield from encounter.combatants
