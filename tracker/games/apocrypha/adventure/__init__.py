"""The topics of an adventure folder: the Fear pool, each sheet and each stat block."""

from collections.abc import Iterator
from pathlib import PurePath

from tracker.core.adventure.format import Topic
from tracker.games.apocrypha.adventure.block import StatBlock
from tracker.games.apocrypha.adventure.fear import FearPool
from tracker.games.apocrypha.adventure.sheet import Sheet
from tracker.games.apocrypha.adventure.wounds import as_they_stand
from tracker.games.apocrypha.adversary import Adversary
from tracker.games.apocrypha.campaign import ApocryphaCampaign
from tracker.games.apocrypha.character import Character
from tracker.games.apocrypha.reading.document import FRONT_PAGE, located


def topics_of(campaign: ApocryphaCampaign) -> Iterator[Topic[ApocryphaCampaign]]:
    yield FearPool(campaign.fear, campaign.name)
    yield from map(Sheet, campaign.characters)
    yield from map(StatBlock, as_they_stand(campaign))


def topics_in(text: str, source: str) -> Iterator[Topic[ApocryphaCampaign]]:
    if PurePath(source).name.lower() == FRONT_PAGE and (pool := FearPool.read(text)):
        yield pool
    for place in located(text, source):
        if isinstance(place.creature, Adversary):
            yield StatBlock(place.creature, place)
        elif isinstance(place.creature, Character):
            yield Sheet(place.creature, place)
