"""The topics of an adventure folder: the Fear pool, each sheet and each stat block."""

from collections.abc import Iterator
from pathlib import PurePath

from tracker.api.adventure_topic import AdventureTopic
from tracker.games.apocrypha.formats.adventure.fear_topic import FearTopic
from tracker.games.apocrypha.formats.adventure.sheet_topic import SheetTopic
from tracker.games.apocrypha.formats.adventure.stat_block_topic import StatBlockTopic
from tracker.games.apocrypha.formats.adventure.wounds import as_they_stand
from tracker.games.apocrypha.formats.reading.document import FRONT_PAGE, located
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign
from tracker.games.apocrypha.model.character import Character
from tracker.games.apocrypha.model.stat_block import Adversary


def topics_of(campaign: ApocryphaCampaign) -> Iterator[AdventureTopic[ApocryphaCampaign]]:
    yield FearTopic(campaign.fear, campaign.name)
    yield from map(SheetTopic, campaign.characters)
    yield from map(StatBlockTopic, as_they_stand(campaign))


def topics_in(text: str, source: str) -> Iterator[AdventureTopic[ApocryphaCampaign]]:
    if PurePath(source).name.lower() == FRONT_PAGE and (pool := FearTopic.read(text)):
        yield pool
    for place in located(text, source):
        if isinstance(place.creature, Adversary):
            yield StatBlockTopic(place.creature, place)
        elif isinstance(place.creature, Character):
            yield SheetTopic(place.creature, place)
