"""The quick lines for people."""

from typing import Any

from tracker.commands.people import MeetPerson, person_named
from tracker.engine.timeline import Request
from tracker.errors import RuleError
from tracker.model.campaign import AnyCampaign
from tracker.quickline.grammar import LineForm
from tracker.quickline.reader import Reader
from tracker.words import listed, words_of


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


PEOPLE_VERBS: tuple[LineForm[Any], ...] = (
    LineForm(
        "person Jory: a clerk", "bring a person, new or known, into the scene", _meet, yields=True
    ),
)
