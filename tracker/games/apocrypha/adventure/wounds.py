"""A folder has one block for each adversary. A campaign may have its wounds in several places."""

from collections.abc import Iterator

from tracker.core.encounter import Encounter, Fate
from tracker.core.value import without
from tracker.games.apocrypha.adversary import Adversary
from tracker.games.apocrypha.campaign import ApocryphaCampaign, Foe


def as_they_stand(campaign: ApocryphaCampaign) -> Iterator[Adversary]:
    """Each library entry as its worst-hurt living copy, or at its threshold if only dead remain."""
    copies = list(_copies(campaign))
    living = [*campaign.survivors, *(each.block for each in copies if each.fate is not Fate.DEAD)]
    worst = {each.id: each for each in sorted(living, key=lambda each: each.harm)}
    dead = {each.id: each for each in (*campaign.fallen, *(each.block for each in copies))}
    for entry in campaign.library:
        if entry.id in worst:
            yield entry.with_wounds_of(worst[entry.id])
        elif entry.id in dead:
            yield entry.with_wounds_of(dead[entry.id]).stressed(entry.threshold)
        else:
            yield entry


def with_wounds(campaign: ApocryphaCampaign, entry_id: int, hurt: Adversary) -> ApocryphaCampaign:
    """Puts wounds on whichever bears them now, and leaves no other copy worse off."""
    living = [
        each
        for each in _copies(campaign)
        if each.block.id == entry_id and each.fate is not Fate.DEAD
    ]
    bearer = max(living, key=lambda each: each.block.harm, default=None)
    changing = {each.id for each in living if each is bearer or each.block.harm > hurt.harm}

    def revised(encounter: Encounter[Adversary]) -> Encounter[Adversary]:
        for foe in encounter.combatants:
            if foe.id in changing:
                known = {each.name for each in foe.block.keywords if each.revealed}
                block = foe.block.with_wounds_of(hurt).revealing(known)
                encounter = encounter.with_combatant(foe.but(block=block))
        return encounter

    record = [campaign.entry(entry_id).with_wounds_of(hurt)] if hurt.harm and not living else []
    return campaign.but(
        encounter=campaign.encounter and revised(campaign.encounter),
        aside=[revised(each) for each in campaign.aside],
        survivors=[*without(campaign.survivors, entry_id), *record],
        fallen=without(campaign.fallen, entry_id),
    )


def _copies(campaign: ApocryphaCampaign) -> Iterator[Foe]:
    yield from campaign.combatants
    for encounter in campaign.aside:
        yield from encounter.combatants
