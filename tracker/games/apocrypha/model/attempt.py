"""What is decided before a roll, and the record of a roll once made."""

from enum import StrEnum
from typing import Self

from pydantic import Field

from tracker.games.apocrypha.model.ability import Points
from tracker.games.apocrypha.model.character import Character, Keyword, Mark
from tracker.games.apocrypha.rules.outcome import SIDES, Outcome
from tracker.model.secrecy import Public, Secret
from tracker.model.value import Id, Label, Text, Value


class Situation(StrEnum):
    AGAINST = "against"
    """The only one in which a success deals stress."""
    REACTING = "reacting"
    ACTING = "acting"


class Which(StrEnum):
    HOPE = "hope"
    FEAR = "fear"


class KeywordOf(Value):
    character_id: Id
    keyword: str

    @classmethod
    def of(cls, character: Character, keyword: Keyword) -> Self:
        return cls(character_id=character.id, keyword=keyword.name)


class Consequence(Value):
    """Free stress, which lands only if the roll fails."""

    on: KeywordOf
    mark: Mark


class Attempt(Value):
    roller_id: Public[Id]
    keyword: Public[str | None] = None
    situation: Public[Situation] = Situation.ACTING
    target_id: Public[Id | None] = None
    target_keyword: Secret[str | None] = None
    difficulty: Public[Points | None] = None
    """None uses the target's difficulty."""
    stakes: Public[Label] = ""
    rerolls: Public[tuple[Which, ...]] = ()
    stress: Secret[int | None] = Field(default=None, ge=0, le=999)
    """None uses the outcome's usual stress."""
    overflow_keyword: Secret[str | None] = None
    withhold_token: Secret[bool] = False
    consequences: Secret[tuple[Consequence, ...]] = ()
    narration: Secret[Text] = ""


class RollMade(Value):
    serial: Secret[int] = Field(ge=1)
    attempt: Public[Attempt]
    faces: Secret[tuple[int, ...]]
    """Every die thrown, the rerolled ones too."""
    hope_die: Public[int] = Field(ge=1, le=SIDES)
    fear_die: Public[int] = Field(ge=1, le=SIDES)
    modifier: Public[int]
    difficulty: Public[int]

    @property
    def total(self) -> int:
        return self.hope_die + self.fear_die + self.modifier

    @property
    def outcome(self) -> Outcome:
        return Outcome.of(self.hope_die, self.fear_die, self.modifier, self.difficulty)

    @property
    def arithmetic(self) -> str:
        modifier = f"{'-' if self.modifier < 0 else '+'} {abs(self.modifier)}"
        dice = f"{self.hope_die} + {self.fear_die}"
        return f"{dice} {modifier} = {self.total} against {self.difficulty}"
