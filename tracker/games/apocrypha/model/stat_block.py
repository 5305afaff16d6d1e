"""An adversary's stat block, and how stress lands on it and leaves it."""

from collections.abc import Container, Iterator
from typing import Annotated, Self

from pydantic import Field

from tracker.errors import RuleError
from tracker.games.apocrypha.model.ability import Ability, Points
from tracker.games.apocrypha.model.character import Modifier
from tracker.games.apocrypha.model.tiers import GUIDES, Tier
from tracker.model.condition import listed_conditions
from tracker.model.counter import Counter, Fact, Tracked
from tracker.model.creature import StatBlock
from tracker.model.secrecy import Public, Secret, SecretIfMasked, SecretWhen
from tracker.model.value import Name, Value, require_distinct
from tracker.words import name_key

MAX_KEYWORD_STRESS = 3


def stress_key(keyword: str | None) -> str:
    """The key of the counter for the stress on that keyword, or for the total."""
    return f"stress on {name_key(keyword)}" if keyword else "stress"


class Trait(Value):
    """An adversary's keyword. Unlike a character's, it takes stress by the point."""

    name: Annotated[Name, SecretWhen(lambda keyword: not keyword.revealed)]
    modifier: Secret[Modifier]
    stress: Public[int] = Field(default=0, ge=0, le=MAX_KEYWORD_STRESS)
    revealed: Public[bool] = False

    @property
    def effective(self) -> int:
        return self.modifier - self.stress

    @property
    def room(self) -> int:
        return MAX_KEYWORD_STRESS - self.stress


class Adversary(StatBlock):
    tier: SecretIfMasked[Tier]
    difficulty: Public[Points]
    threshold: Annotated[Points, SecretWhen(lambda adversary: not adversary.stress)]
    """Once it is hurt, the players are told roughly how badly."""
    keywords: Public[tuple[Trait, ...]] = ()
    abilities: Secret[tuple[Ability, ...]] = ()
    pooled_stress: Public[int] = Field(default=0, ge=0)
    """Stress that is on no keyword: all of a minor's, and any that overflowed."""

    def check(self) -> None:
        require_distinct((name_key(each.name) for each in self.keywords), "keyword")
        if self.stress > self.threshold:
            raise ValueError(f"{self.stress} stress is beyond the threshold, {self.threshold}")
        if self.pooled and self.stress != self.pooled_stress:
            raise ValueError("a minor adversary keeps no stress on its keywords")

    @classmethod
    def of_tier(cls, name: str, tier: Tier) -> Self:
        guide = GUIDES[tier]
        return cls(name=name, tier=tier, difficulty=guide.difficulty, threshold=guide.threshold)

    @property
    def pooled(self) -> bool:
        return self.tier is Tier.MINOR

    @property
    def stress(self) -> int:
        return self.pooled_stress + sum(each.stress for each in self.keywords)

    @property
    def summary(self) -> str:
        return f"{self.tier.title()} · difficulty {self.difficulty} · threshold {self.threshold}"

    @property
    def harm(self) -> int:
        return self.stress

    @property
    def wounds(self) -> str:
        return f"{self.stress} of {self.threshold} stress"

    @property
    def defeated(self) -> bool:
        return self.stress >= self.threshold

    @property
    def keeps_wounds(self) -> bool:
        return not self.pooled

    @property
    def first_with_room(self) -> str | None:
        roomy = (each.name for each in self.keywords if each.room and not self.pooled)
        return next(roomy, None)

    def tracked(self) -> Iterator[Tracked]:
        for each in self.keywords:
            room = 0 if self.pooled else min(each.room, self.threshold - self.stress)
            yield Counter(
                stress_key(each.name),
                each.name,
                each.stress,
                each.stress + room,
                text=f"{each.effective:+}",
                noun="stress",
                in_use=not self.pooled,
            )
        total = f"{self.stress}/{self.threshold}"
        yield Counter("stress", "stress", self.stress, self.threshold, text=total)
        yield Fact("conditions", listed_conditions(self.conditions))

    def with_counter(self, key: str, value: int) -> Self:
        """Setting the total spreads the change over the keywords, as a roll or recovery would."""
        for each in self.keywords:
            if key == stress_key(each.name):
                return self.with_keyword_stress(each.name, value)
        more = value - self.stress
        return self.stressed(more) if more > 0 else self.relieved(-more)

    def keyword(self, name: str) -> Trait:
        for keyword in self.keywords:
            if keyword.name == name:
                return keyword
        raise RuleError(f"{self.name} has no keyword {name}.")

    def fresh(self) -> Self:
        return self._bearing({}, 0).revealing(self._points(), False).but(conditions=())

    def with_wounds_of(self, survivor: Self) -> Self:
        """The total is kept even if keywords, tier or threshold have been edited since."""
        left = min(survivor.stress, self.threshold)
        earlier = {each.name: each.stress for each in survivor.keywords if not self.pooled}
        points = {}
        for keyword in self.keywords:
            points[keyword.name] = min(earlier.get(keyword.name, 0), left)
            left -= points[keyword.name]
        known = {each.name for each in survivor.keywords if each.revealed}
        return self.fresh()._bearing(points, left).revealing(known).but(conditions=self.conditions)

    def stressed(self, amount: int, *preferred: str | None) -> Self:
        """Fills the preferred keywords, then the others in order, up to the threshold."""
        left = min(amount, self.threshold - self.stress)
        points = self._points()
        names = [self.keyword(name).name for name in preferred if name]
        for name in [] if self.pooled else [*names, *points]:
            landing = min(left, MAX_KEYWORD_STRESS - points[name])
            points[name] += landing
            left -= landing
        return self._bearing(points, self.pooled_stress + left)

    def relieved(self, amount: int | None, preferred: str | None = None) -> Self:
        """Takes each point from the preferred keyword, or else from the most stressed."""
        points, pooled = self._points(), self.pooled_stress
        for _ in range(self.stress if amount is None else min(amount, self.stress)):
            stressed = [name for name in points if points[name]]
            if not stressed:
                pooled -= 1
            elif preferred and preferred in stressed:
                points[preferred] -= 1
            else:
                points[max(stressed, key=points.__getitem__)] -= 1
        return self._bearing(points, pooled)

    def with_keyword_stress(self, name: str, stress: int) -> Self:
        return self._bearing(self._points() | {name: stress}, self.pooled_stress)

    def revealing(self, names: Container[str], revealed: bool = True) -> Self:
        keywords = [k.but(revealed=revealed) if k.name in names else k for k in self.keywords]
        return self.but(keywords=keywords)

    def _points(self) -> dict[str, int]:
        return {each.name: each.stress for each in self.keywords}

    def _bearing(self, points: dict[str, int], pooled: int) -> Self:
        keywords = [each.but(stress=points.get(each.name, 0)) for each in self.keywords]
        return self.but(keywords=keywords, pooled_stress=pooled)


def unusual_for_tier(block: Adversary) -> list[str]:
    """Where a block lies outside its tier's guidance. These are hints, never refusals."""
    guide = GUIDES[block.tier]
    checks = [
        ("a difficulty of {}", guide.difficulties, [block.difficulty]),
        ("a threshold of {}", guide.thresholds, [block.threshold]),
        ("{} keywords", guide.keywords, [len(block.keywords)]),
        ("modifiers of {}", guide.modifiers, [each.modifier for each in block.keywords]),
        ("{} abilities", guide.abilities, [len(block.abilities)]),
        ("costs of {}", guide.costs, [each.cost for each in block.abilities]),
    ]
    return [
        phrase.format(usual)
        for phrase, usual, numbers in checks
        if any(number not in usual for number in numbers)
    ]
