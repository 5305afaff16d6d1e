"""Terrain that gives a status to whoever enters it or starts a turn in it, once a turn."""

from collections.abc import Iterable

from tracker.games.ogre_dust.model.encounter import HazardMet
from tracker.games.ogre_dust.rules.resolution import OgreResolution
from tracker.model.grid import Square, footprint
from tracker.model.value import find


def start_turn_on_hazards(resolution: OgreResolution, bearer_id: int) -> None:
    campaign = resolution.campaign
    if met := campaign.running.hazards_met:
        resolution.change(hazards_met=[each for each in met if each.bearer_id != bearer_id])
    if square := campaign.square(campaign.who(bearer_id)):
        cross_hazards(resolution, bearer_id, [square])


def cross_hazards(resolution: OgreResolution, bearer_id: int, path: Iterable[Square]) -> None:
    campaign, fight = resolution.campaign, resolution.campaign.running
    if not (fight.map.hazards and (token := find(fight.map.tokens, bearer_id))):
        return
    trodden = (square for step in path for square in footprint(step, token.size))
    for hazard in filter(None, map(campaign.definitions.hazard, fight.map.hazards_on(trodden))):
        met = HazardMet(bearer_id=bearer_id, name=hazard.name)
        if met in fight.hazards_met:
            continue
        if fight.order:  # before the fight, each move is a turn of its own
            resolution.change(hazards_met=(*resolution.campaign.running.hazards_met, met))
        resolution.tell(bearer_id, f"gets {hazard.status} {hazard.grade} from {hazard.name}")
        resolution.dose(bearer_id, hazard.status, hazard.grade)
