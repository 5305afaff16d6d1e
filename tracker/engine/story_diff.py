"""Finds a command's story events by comparing what an audience knew before and after it.

The players' events are recorded as things happen, from what is public at that moment, so no
secret has to be removed from them later.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import starmap
from typing import Any, Protocol, runtime_checkable
from zlib import crc32

from tracker import limits
from tracker.engine.arrivals import wounds_kept
from tracker.engine.visibility import public_clocks, public_scene, public_status
from tracker.model.campaign import AnyCampaign
from tracker.model.encounter import Aftermath, Encounter, Ending, Fate
from tracker.model.notes import all_notes, boxes_in
from tracker.model.story import Act, Audience, Story
from tracker.model.story_event import RETURNED, UNSEEN, StoryEvent, StoryTopic
from tracker.model.value import find


@runtime_checkable
class _HasLevel(Protocol):
    @property
    def level(self) -> int: ...


def opening_events(campaign: AnyCampaign, audience: Audience) -> tuple[StoryEvent, ...]:
    """What is under way as an evening begins, so that its log can be read without the others."""
    return (*_setting(campaign, audience), *_fight(campaign, campaign.encounter, audience))


def events_between(
    before: AnyCampaign, after: AnyCampaign, audience: Audience
) -> tuple[StoryEvent, ...]:
    was, now = list(_known(before, audience)), list(_known(after, audience))
    now += (*_returned(before, after), *_levels(before, after), *_answers(before, after))
    now += _announced(before, after) if audience is Audience.PLAYERS else _private(before, after)
    if was == now and after.aftermath == before.aftermath:
        return ()
    ending = _ending(before, after, audience) if after.aftermath != before.aftermath else ()
    known = set(was)
    news = (each for each in (*ending, *now) if each not in known)
    gone = {each.subject for each in was}.difference(each.subject for each in now)
    return (*news, *_taken_back(gone, after))


def corrected_events(
    before: AnyCampaign, after: AnyCampaign, audience: Audience
) -> tuple[StoryEvent, ...]:
    """What a correction takes away never happened, so the story forgets it."""
    was, now = list(_known(before, audience)), list(_known(after, audience))
    known, kept = set(was), {each.subject for each in now}
    if after.story.scene:  # the players' scene may only have given way to an encounter's title
        kept.add((StoryTopic.SCENE, after.story.scene.id))
    gone = [each.subject for each in was if each.subject not in kept]
    if after.encounter and before.aftermath != after.aftermath:
        gone.append((StoryTopic.ENDING, after.encounter.id))
    return (
        *(each for each in now if each not in known),
        *(_private(before, after) if audience is Audience.GM else ()),
        *(StoryEvent(topic=topic, key=key, taken_back=True) for topic, key in gone),
    )


def _returned(before: AnyCampaign, after: AnyCampaign) -> Iterator[StoryEvent]:
    """Revivals. A death by the rules was played out at the table, so it stays in the story."""
    were_dead = {each.id for each in before.characters if each.dead}
    for each in after.party:
        if each.id in were_dead and not each.dead:
            yield StoryEvent(
                topic=StoryTopic.CHARACTER, key=each.id, title=each.name, text=RETURNED
            )


def _levels(before: AnyCampaign, after: AnyCampaign) -> Iterator[StoryEvent]:
    for each in after.party:
        was = find(before.party, each.id)
        if was and was is not each and (old := _level_of(was)) != (new := _level_of(each)):
            yield StoryEvent(
                topic=StoryTopic.LEVEL,
                key=each.id,
                title=each.name,
                text=str(new),
                afterword=str(old),
            )


def _level_of(character: object) -> int:
    return character.level if isinstance(character, _HasLevel) else 0


def _answers(before: AnyCampaign, after: AnyCampaign) -> Iterator[StoryEvent]:
    """Only of scenes that have begun."""
    was, now = _answered(before.story), _answered(after.story)
    for key, answer in now.items():
        if answer != was.get(key, ""):
            yield StoryEvent(topic=StoryTopic.ANSWER, key=key, text=answer)


def _answered(story: Story) -> dict[int, str]:
    return {each.id: each.answer for each in (*story.played, story.scene) if each}


def _private(before: AnyCampaign, after: AnyCampaign) -> Iterator[StoryEvent]:
    yield from _ticks(before, after)
    yield from _meetings(before, after)


def _meetings(before: AnyCampaign, after: AnyCampaign) -> Iterator[StoryEvent]:
    known = {each.id for each in before.people if each.met}
    for each in after.people:
        if each.met != (each.id in known):
            yield StoryEvent(
                topic=StoryTopic.MET, key=each.id, title=each.name, taken_back=not each.met
            )


def _ticks(before: AnyCampaign, after: AnyCampaign) -> Iterator[StoryEvent]:
    """Check boxes that have been ticked or cleared, by a click or in the editor."""
    old, new = all_notes(before), all_notes(after)
    was, now = boxes_in(old - new), boxes_in(new - old)
    for words, ticked in sorted(now - was):
        if (words, not ticked) in was:
            key = crc32(words.encode())
            yield StoryEvent(topic=StoryTopic.TICKED, key=key, title=words, taken_back=not ticked)


def _announced(before: AnyCampaign, after: AnyCampaign) -> Iterator[StoryEvent]:
    """Words that the display has just announced. The GM's recap has them from the receipt."""
    if (action := after.last_action) and action.words and action != before.last_action:
        yield StoryEvent(topic=StoryTopic.TURNING_POINT, title=action.name, text=action.words)


def _taken_back(gone: set[tuple[StoryTopic, int]], after: AnyCampaign) -> Iterator[StoryEvent]:
    """Cancels the events for a death that the GM revoked, and for anything made secret again."""
    subjects = (
        *((StoryTopic.CHARACTER, each.id) for each in after.characters),
        *((StoryTopic.ADVERSARY, each.id) for each in after.combatants),
        *((StoryTopic.CLOCK, each.id) for each in after.story.clocks),
    )
    return (
        StoryEvent(topic=t, key=key, taken_back=True) for t, key in subjects if (t, key) in gone
    )


def _known(campaign: AnyCampaign, audience: Audience) -> Iterator[StoryEvent]:
    yield from opening_events(campaign, audience)
    for clock in campaign.story.clocks if audience is Audience.GM else public_clocks(campaign):
        text = f"has {clock.left} of {clock.steps} left" if clock.left else "ran out"
        yield StoryEvent(topic=StoryTopic.CLOCK, key=clock.id, title=clock.name, text=text)
    yield from _deaths(campaign, audience)


def _deaths(campaign: AnyCampaign, audience: Audience) -> Iterator[StoryEvent]:
    """Deaths by the rules or by a player's choice. Both are public, and no killer is named."""
    epitaphs = {each.id: each.epitaph for each in campaign.absent if each.dead}
    for each in campaign.characters:
        if each.dead or each.id in epitaphs:
            words = epitaphs.get(each.id, "") if audience is Audience.GM else ""
            yield StoryEvent(
                topic=StoryTopic.CHARACTER,
                key=each.id,
                title=each.name,
                text=Fate.DEAD,
                afterword=words,
            )


def _setting(campaign: AnyCampaign, audience: Audience) -> Iterator[StoryEvent]:
    story, act = campaign.story, campaign.story.act
    if audience is Audience.GM:
        if act != Act():
            yield StoryEvent(
                topic=StoryTopic.ACT,
                key=act.number,
                title=act.heading,
                text=act.question,
                afterword=act.retrospective,
            )
        yield StoryEvent(topic=StoryTopic.EVENING, text=story.question)
    if scene := story.scene if audience is Audience.GM else public_scene(campaign):
        yield StoryEvent(
            topic=StoryTopic.SCENE, key=scene.id, title=scene.title, text=scene.question
        )


def _fight(
    campaign: AnyCampaign, encounter: Encounter[Any] | None, audience: Audience
) -> list[StoryEvent]:
    if encounter is None:
        return []
    if audience is Audience.GM:
        cast = [
            (each.id, each.block.name + UNSEEN * each.unseen, each.status)
            for each in encounter.combatants
        ]
    else:
        cast = [
            (each.id, each.public_name, public_status(campaign, each))
            for each in encounter.combatants
            if not each.unseen
        ]
        if not cast and not encounter.setting.name:
            return []  # it looks like no encounter at all
    setting = encounter.setting
    return [
        StoryEvent(
            topic=StoryTopic.FIGHT, key=encounter.id, title=setting.name, text=setting.objective
        ),
        *starmap(_adversary, cast),
    ]


@lru_cache(maxsize=2 * limits.COMBATANTS)  # a step leaves most of them as they were
def _adversary(key: int, name: str, status: str) -> StoryEvent:
    return StoryEvent(topic=StoryTopic.ADVERSARY, key=key, title=name, text=status)


def _ending(before: AnyCampaign, after: AnyCampaign, audience: Audience) -> Iterator[StoryEvent]:
    aftermath: Aftermath[Any] | None = after.aftermath
    if not aftermath or not (final_events := _fight(after, aftermath.encounter, audience)):
        return
    yield from final_events
    encounter, ending = aftermath.encounter, aftermath.ending
    event = StoryEvent(
        topic=StoryTopic.ENDING, key=encounter.id, text=ending.phrase if ending else ""
    )
    if audience is Audience.PLAYERS:
        # Only a retreat is public: the other endings can depend on hidden combatants.
        yield from [event] * (ending is Ending.RETREAT)
        return
    yield event.but(afterword=aftermath.consequences)
    _, kept = wounds_kept(before, encounter.combatants)
    party = (f"{c.name}: {Fate.DEAD if c.dead else _figures(c.carried())}" for c in after.party)
    for text in filter(None, (*kept, *party, _figures(after.readings()))):
        yield StoryEvent(topic=StoryTopic.CARRIED, key=encounter.id, text=text)


def _figures(counters: dict[str, str]) -> str:
    figures = (f"{what} {value}" for what, value in counters.items() if value.lower() != "none")
    return " · ".join(map(str.strip, figures))
