"""The quick lines for people."""

from typing import Any

from tracker.commands.people import MeetPerson, ShowPerson, person_named
from tracker.commands.story import Say
from tracker.engine.timeline import Request
from tracker.engine.visibility import in_sight
from tracker.errors import RuleError
from tracker.model.campaign import AnyCampaign
from tracker.quickline.grammar import LineForm
from tracker.quickline.reader import Named, Reader
from tracker.words import listed, name_key, words_of


def _meet(line: Reader, campaign: AnyCampaign) -> Request:
    name, _, public_line = line.text().partition(":")
    if not name.strip():
        line.fail("their name")
    return MeetPerson(_full_name(campaign, name), public_line)


def _full_name(campaign: AnyCampaign, typed: str) -> str:
    """Only whole words find a known person, so that `person Al` does not mean Aldous."""
    words = set(words_of(typed[:400]))
    if not words or person_named(campaign, typed):
        return typed
    names = [each.name for each in campaign.people if words <= set(words_of(each.name))]
    if len(names) > 1:
        raise RuleError(f"That could be {listed(names, 'or')}. Type a little more.")
    return names[0] if names else typed


def read_shown(line: Reader, campaign: AnyCampaign) -> Request:
    """A person, or an adversary in sight. Its true name finds it, but the public one is shown."""
    seen = dict.fromkeys((each.block.name, each.public_name) for each in in_sight(campaign))
    masked = {name_key(name) for name, public in seen if name != public}
    options: list[Named[Request]] = [
        Named(ShowPerson(each.id), each.name)
        for each in campaign.people
        if name_key(each.name) not in masked
    ]
    people = {name_key(each.name) for each in options}
    options += (
        Named(Say(public), public, (name,))
        for name, public in seen
        if name != public or name_key(name) not in people
    )
    return line.name('"off", a person or an adversary in sight', options)


PEOPLE_VERBS: tuple[LineForm[Any], ...] = (
    LineForm(
        "person Jory: a clerk", "bring a person, new or known, into the scene", _meet, yields=True
    ),
)
