"""What people and vehicles have in common: armor, wear and conditions."""

from abc import abstractmethod
from enum import StrEnum
from typing import Self

from pydantic import Field

from tracker.games.sentius.model.die_sizes import Size
from tracker.games.sentius.model.training import Difficulty
from tracker.model.condition import Condition, condition, lifted, listed_conditions, under
from tracker.model.creature import Creature, PublicInParty
from tracker.model.secrecy import Public, Secret
from tracker.model.value import FieldOf, Name, Value

MOST_PENALTY = 3
BURNS_FOR = 3


class Side(StrEnum):
    """In the order that settles a tie for initiative."""

    PLAYER = "player"
    ALLY = "ally"
    ENEMY = "enemy"

    def stands_with(self, other: "Side") -> bool:
        return (self is Side.ENEMY) == (other is Side.ENEMY)


class UsageDie(StrEnum):
    """A die that wears down."""

    HEALTH = "Health"
    CYBERNETIC = "Cybernetic"
    ARMOR = "Armor"


class ConditionName(StrEnum):
    AIMING = "Aiming"
    BLIND = "Blind"
    BOLSTERED = "Bolstered"
    EMBOLDENED = "Emboldened"
    """Bolstered by a critical success."""
    BURNING = "Burning"
    DISINTEGRATED = "Disintegrated"
    DYING = "Dying"
    FLEEING = "Fleeing"
    FRIGHTENED = "Frightened"
    INVISIBLE = "Invisible"
    LIT = "Lit"
    """Standing in the light of a torch or the like."""
    PRONE = "Prone"
    SKIDDING = "Skidding"
    SUBMERGED = "Submerged"
    """Its count is the breath that is left."""


OF_VEHICLES = (
    ConditionName.BURNING,
    ConditionName.INVISIBLE,
    ConditionName.LIT,
    ConditionName.SKIDDING,
)
OF_PEOPLE = tuple(each for each in ConditionName if each is not ConditionName.SKIDDING)


class SentiusCondition(Condition):
    difficulty: Secret[Difficulty | None] = None
    """Of the check that shakes it off."""

    def __str__(self) -> str:
        return super().__str__() + (f" ({self.difficulty})" if self.difficulty else "")


class Magazine(Value):
    weapon: Name
    left: int = Field(ge=0)


class Wear(Value):
    """What is left of each thing, or None while it is whole.

    Each is only a ceiling on its maximum, so no edit of a maximum can contradict it.
    """

    health: Public[Size | None] = None
    cybernetic: Public[Size | None] = None
    armor: Public[Size | None] = None
    rating: Public[int | None] = Field(default=None, ge=0)
    penalty: Public[int] = Field(default=0, ge=0, le=MOST_PENALTY)
    magazines: Secret[tuple[Magazine, ...]] = ()


class SentiusCreature(Creature):
    armor_rating: PublicInParty[int] = Field(default=0, ge=0, le=99, title="Armor Rating")
    armor_die: Public[Size] = Field(default=Size.ZERO, title="Armor die")
    heavy_armor: Secret[bool] = Field(
        default=False, title="Heavy armor", description="Only a Heavy weapon gets through it"
    )
    wear: Public[Wear] = Field(default_factory=Wear)
    conditions: Public[tuple[SentiusCondition, ...]] = ()

    @property
    @abstractmethod
    def side(self) -> Side: ...

    @property
    @abstractmethod
    def down(self) -> bool:
        """Dead, dying or wrecked."""

    @property
    def statuses(self) -> tuple[ConditionName, ...]:
        """Those that can befall it."""
        return OF_PEOPLE

    @abstractmethod
    def defense_against(self, ranged: bool) -> int: ...

    def most(self, pool: UsageDie) -> Size:
        return self.armor_die if pool is UsageDie.ARMOR else Size.ZERO

    def left(self, pool: UsageDie) -> Size:
        worn: Size | None = getattr(self.wear, pool.lower())
        most = self.most(pool)
        return most if worn is None or most < worn else worn

    @property
    def pools(self) -> list[UsageDie]:
        return [pool for pool in UsageDie if self.most(pool)]

    @property
    def rating(self) -> int:
        """The Armor Rating as it stands."""
        if not self.left(UsageDie.ARMOR):
            return 0
        worn = self.wear.rating
        return self.armor_rating if worn is None else min(worn, self.armor_rating)

    @property
    def armor(self) -> str:
        return f"{self.rating}/{self.left(UsageDie.ARMOR)}"

    def damaged(self, pool: UsageDie) -> bool:
        dented = pool is UsageDie.ARMOR and self.rating < self.armor_rating and bool(self.armor_die)
        return dented or self.left(pool) < self.most(pool)

    def counters(self) -> dict[str, str]:
        return {"Armor": self.armor, "Conditions": listed_conditions(self.conditions)}

    def worn(self, **changes: FieldOf[Wear]) -> Self:
        return self.but(wear=self.wear.but(**changes))

    def with_die(self, pool: UsageDie, size: Size) -> Self:
        return self.worn(**{pool.lower(): size if size < self.most(pool) else None})

    def with_rating(self, rating: int) -> Self:
        return self.worn(rating=max(0, rating) if rating < self.armor_rating else None)

    def with_armor_moved(self, steps: int, short: bool) -> Self:
        """A step of armor is one size of die and one point of rating."""
        size = self.left(UsageDie.ARMOR).moved(steps, short)
        return self.with_rating(self.rating + steps if size else 0).with_die(UsageDie.ARMOR, size)

    def has(self, status: ConditionName) -> SentiusCondition | None:
        return condition(self.conditions, status) if self.conditions else None

    def under(
        self, status: ConditionName, count: int | None = None, difficulty: Difficulty | None = None
    ) -> Self:
        new = SentiusCondition(name=status.value, count=count, difficulty=difficulty)
        return self.but(conditions=under(self.conditions, new))

    def free_of(self, *statuses: ConditionName) -> Self:
        held = self.conditions
        for status in filter(self.has, statuses):
            held = lifted(held, status)
        return self if held is self.conditions else self.but(conditions=held)

    def after_the_fight(self) -> Self:
        lasting = ConditionName.DYING, ConditionName.DISINTEGRATED, ConditionName.BLIND
        return self.free_of(*(each for each in ConditionName if each not in lasting))
