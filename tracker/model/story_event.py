"""One fact of the story, as a log entry records it."""

from enum import StrEnum

from tracker.model.secrecy import Public
from tracker.model.value import Value

RETURNED = "returned"
"""The status of a character whom the rules killed, and who lives again."""
UNSEEN = " (unseen)"
"""Follows the name of an adversary whom the players have not seen."""


class StoryTopic(StrEnum):
    ACT = "act"
    EVENING = "evening"
    SCENE = "scene"
    ANSWER = "answer"
    """How a scene's question was answered. Its key is the scene's."""
    FIGHT = "fight"
    ADVERSARY = "adversary"
    ENDING = "ending"
    CARRIED = "carried"
    """What outlasts the fight that has just ended."""
    CLOCK = "clock"
    CHARACTER = "character"
    LEVEL = "level"
    """Its text is a character's new level, and its afterword the old one."""
    TICKED = "ticked"
    """A check box in the GM's notes."""
    MET = "met"
    """A person whom the party has met for the first time."""
    TURNING_POINT = "turning point"


class StoryEvent(Value):
    topic: Public[StoryTopic]
    key: Public[int] = 0
    """Identifies the subject within its topic. A later event about it corrects an earlier one."""
    title: Public[str] = ""
    text: Public[str] = ""
    """A question, an objective, a status or an outcome."""
    afterword: Public[str] = ""
    """A retrospective, consequences or an epitaph."""
    taken_back: Public[bool] = False
    """Whether it only cancels the earlier events about its subject."""

    @property
    def subject(self) -> tuple[StoryTopic, int]:
        return self.topic, self.key
