"""A player's character: Hope, and keywords that take marks."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field

from tracker.errors import RuleError
from tracker.model.condition import listed_conditions
from tracker.model.counter import Counter, Fact, Tracked
from tracker.model.creature import Creature
from tracker.model.secrecy import Public, Secret
from tracker.model.value import Label, Name, Text, Value, require_distinct
from tracker.words import listed, name_key

MAX_HOPE = 6
STARTING_HOPE = 1
STARTING_MODIFIERS = (2, 1, 1)

Modifier = Annotated[int, Field(ge=-99, le=99)]
"""The rules give +1 to +3, and the GM may overrule them."""


class Mark(StrEnum):
    LIGHT = "light"
    DEEP = "deep"

    @property
    def penalty(self) -> int:
        return 1 if self is Mark.LIGHT else 2


class Keyword(Value):
    name: Public[Name]
    modifier: Public[Modifier]
    light: Public[bool] = False
    deep: Public[bool] = False
    cause: Secret[Text] = ""
    """What caused its deep mark. It is cleared with the mark."""
    origin: Secret[Text] = ""
    applies: Secret[Text] = ""
    excludes: Secret[Text] = ""
    short_name: Secret[Label] = ""
    """Stands for the name on a card that has no room for it."""

    @property
    def marks(self) -> tuple[Mark, ...]:
        return (Mark.LIGHT,) * self.light + (Mark.DEEP,) * self.deep

    @property
    def effective(self) -> int:
        return self.modifier - sum(mark.penalty for mark in self.marks)

    def with_mark(self, mark: Mark, present: bool, cause: str = "") -> Self:
        if mark is Mark.LIGHT:
            return self.but(light=present)
        return self.but(deep=present, cause=cause if present else "")


class Milestone(Value):
    """A row of the sheet's progression log, as its player wrote it."""

    level: Text = ""
    milestone: Text = ""
    gained: Text = ""
    deepened: Text = ""


class Character(Creature):
    level: Public[int] = Field(default=1, ge=1, le=999)
    hope: Public[int] = Field(default=STARTING_HOPE, ge=0, le=MAX_HOPE)
    keywords: Public[tuple[Keyword, ...]] = ()
    progression: Secret[tuple[Milestone, ...]] = ()

    def check(self) -> None:
        require_distinct((name_key(each.name) for each in self.keywords), "keyword")

    @property
    def in_crisis(self) -> bool:
        return 2 * sum(each.effective < 0 for each in self.keywords) > len(self.keywords)

    def tracked(self) -> Iterator[Tracked]:
        for each in self.keywords:
            yield Fact(
                "Hope (keyword)" if each.name == "Hope" else each.name, f"{each.effective:+}"
            )
        yield Counter("hope", "Hope", self.hope, MAX_HOPE)
        yield Fact("", "in crisis" if self.in_crisis else "coping")
        yield Fact("conditions", listed_conditions(self.conditions))

    def with_counter(self, key: str, value: int) -> Self:
        return self.but(hope=value)

    def in_place_of(self, ours: Self) -> Self:
        held = {each.name: each for each in ours.keywords}
        keywords = [
            k.but(cause=was.cause if k.deep else "", short_name=was.short_name)
            if (was := held.get(k.name))
            else k
            for k in self.keywords
        ]
        return super().in_place_of(ours).but(keywords=keywords, conditions=ours.conditions)

    def keyword(self, name: str) -> Keyword:
        for keyword in self.keywords:
            if keyword.name == name:
                return keyword
        raise RuleError(f"{self.name} has no keyword {name}.")

    def open_to(self, mark: Mark) -> list[str]:
        """The names of the keywords that can still take that mark."""
        return [each.name for each in self.keywords if mark not in each.marks]

    def with_keyword(self, keyword: Keyword) -> Self:
        return self.but(keywords=[keyword if k.name == keyword.name else k for k in self.keywords])

    def marked(self, name: str, mark: Mark, cause: str = "") -> Self:
        keyword = self.keyword(name)
        if mark in keyword.marks:
            others = listed(self.open_to(mark), "or")
            offer = f"Try {others}." if others else f"So has every other keyword of {self.name}."
            raise RuleError(f"{name} already has {mark} stress. {offer}")
        return self.with_keyword(keyword.with_mark(mark, True, cause))

    def cleared(self, name: str, mark: Mark) -> Self:
        keyword = self.keyword(name)
        if mark not in keyword.marks:
            others = listed((each.name for each in self.keywords if mark in each.marks), "or")
            offer = f"Try {others}." if others else f"Nor has any other keyword of {self.name}."
            raise RuleError(f"{name} has no {mark} stress. {offer}")
        return self.with_keyword(keyword.with_mark(mark, False))

    def rested(self) -> Self:
        return self.but(keywords=[each.with_mark(Mark.LIGHT, False) for each in self.keywords])

    def paying(self, cost: int, purpose: str) -> Self:
        if cost > self.hope:
            raise RuleError(f"{purpose}: {cost} Hope needed, {self.hope} held by {self.name}.")
        return self.but(hope=self.hope - cost)
