"""Matches a folder's one stat block per adversary to a campaign's combatants and survivors."""

from collections.abc import Iterator

from tracker.games.apocrypha.model.campaign import ApocryphaCampaign, ApocryphaCombatant
from tracker.games.apocrypha.model.stat_block import Adversary
from tracker.model.encounter import Encounter, Fate
from tracker.model.value import without


def as_they_stand(campaign: ApocryphaCampaign) -> Iterator[Adversary]:
    """Each stat block with its worst-hurt living combatant's stress, or defeated if all died."""
    combatants = list(_all_combatants(campaign))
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
    """Gives the worst-hurt combatant this stress, and lowers any other that has more."""
    living = [
        each
        for each in _all_combatants(campaign)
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


def _all_combatants(campaign: ApocryphaCampaign) -> Iterator[ApocryphaCombatant]:
    yield from campaign.combatants
    for encounter in campaign.aside:
        yield from encounter.combatants
