"""The three tiers of adversary, and what is usual for each."""

from enum import StrEnum

from msgspec import Struct


class Tier(StrEnum):
    MINOR = "minor"
    STANDARD = "standard"
    MAJOR = "major"


class Span(Struct, frozen=True):
    least: int
    most: int

    def __contains__(self, number: int) -> bool:
        return self.least <= number <= self.most

    def __str__(self) -> str:
        return f"{self.least} to {self.most}" if self.least < self.most else str(self.least)


class Guide(Struct, frozen=True):
    keywords: Span
    modifiers: Span
    thresholds: Span
    abilities: Span
    costs: Span
    difficulties: Span
    threshold: int
    difficulty: int


GUIDES = {
    Tier.MINOR: Guide(
        keywords=Span(2, 3),
        modifiers=Span(1, 2),
        thresholds=Span(2, 3),
        abilities=Span(0, 1),
        costs=Span(1, 1),
        difficulties=Span(10, 14),
        threshold=2,
        difficulty=12,
    ),
    Tier.STANDARD: Guide(
        keywords=Span(3, 4),
        modifiers=Span(1, 3),
        thresholds=Span(4, 6),
        abilities=Span(1, 2),
        costs=Span(1, 2),
        difficulties=Span(14, 17),
        threshold=5,
        difficulty=15,
    ),
    Tier.MAJOR: Guide(
        keywords=Span(4, 6),
        modifiers=Span(2, 3),
        thresholds=Span(8, 12),
        abilities=Span(2, 4),
        costs=Span(1, 3),
        difficulties=Span(17, 20),
        threshold=10,
        difficulty=18,
    ),
}


def tier_for(threshold: int) -> Tier:
    """The lowest tier for which that threshold is not too high."""
    return next((tier for tier in Tier if threshold <= GUIDES[tier].thresholds.most), Tier.MAJOR)
