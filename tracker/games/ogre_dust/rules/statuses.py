"""What statuses do to their bearer's dice, movement and leave to act, and what they still owe."""

from collections import Counter
from collections.abc import Iterator

from tracker.games.ogre_dust.model.attributes import MOST, Attribute, Harm
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.model.creature import OgreCreature
from tracker.games.ogre_dust.model.definitions import Definitions, Status
from tracker.games.ogre_dust.model.roster import OgreParticipant


def dice_gained(campaign: OgreCampaign, who: OgreParticipant) -> int:
    return sum(rule.dice * grade for rule, grade in _in_force(campaign, who).items())


def movement_of(campaign: OgreCampaign, who: OgreParticipant) -> int:
    gained = sum(rule.movement * grade for rule, grade in _in_force(campaign, who).items())
    return 0 if stopped_by(campaign, who) else max(0, who.creature.movement + gained)


def stopped_by(campaign: OgreCampaign, who: OgreParticipant) -> str:
    """The status that keeps them from acting, with its grade, or nothing if they can act."""
    held = _in_force(campaign, who).items()
    return next((f"{rule.name} {grade}" for rule, grade in held if rule.stops(grade)), "")


def is_seen_to_be_stopped(definitions: Definitions, creature: OgreCreature) -> bool:
    """Whether a status that the players know of is at a grade that keeps it from acting."""
    known = (each for each in creature.conditions if not each.secret)
    return any(definitions.status(each.name).stops(each.count or 1) for each in known)


def harms_owed(definitions: Definitions, creature: OgreCreature) -> Iterator[tuple[str, Harm]]:
    """Each status with the damage that it has yet to deal, less what others will heal."""
    held = [(definitions.status(e.name), creature.grade(e.name)) for e in creature.conditions]
    healing = Counter[Attribute]()
    for rule, grade in held:
        healing[rule.attribute] += rule.owed(grade) if rule.heals else 0
    for rule, grade in held:
        owed = 0 if rule.heals else rule.owed(grade)
        healed = min(owed, healing[rule.attribute])
        healing[rule.attribute] -= healed
        if owed > healed:
            harm = Harm(amount=min(MOST, owed - healed), attribute=rule.attribute)
            yield f"{rule.name} {grade}", harm


def _in_force(campaign: OgreCampaign, who: OgreParticipant) -> dict[Status, int]:
    """Each status and its grade, which for whoever is acting is that from before it dropped."""
    order, status = campaign.order, campaign.definitions.status
    grades = {status(each.name): each.count or 1 for each in who.creature.conditions}
    for dose in order.worn_off if order and order.acting == who.id else ():
        grades[status(dose.name)] = grades.get(status(dose.name), 0) + dose.grade
    return grades
