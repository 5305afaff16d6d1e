"""What beings and vehicles have in common: armor, wear and conditions."""

from abc import abstractmethod
from collections.abc import Iterator
from enum import StrEnum
from typing import Self

from msgspec.structs import replace
from pydantic import Field

from tracker.errors import RuleError
from tracker.games.sentius.model.die_sizes import Size
from tracker.games.sentius.model.training import Difficulty
from tracker.model.condition import Condition, listed_conditions
from tracker.model.counter import Counter, Fact, Tracked
from tracker.model.creature import Creature, PublicInParty
from tracker.model.secrecy import Public, Secret, SecretIfFlagged, WhollyPublic
from tracker.model.value import FieldOf, Name, Value
from tracker.words import listed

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
    PSYCHIC = "Psychic"
    MANA = "Mana"
    FAITH = "Faith"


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
_LADDER = tuple(map(int, Size))
OF_BEINGS = tuple(each for each in ConditionName if each is not ConditionName.SKIDDING)


class SentiusCondition(Condition):
    difficulty: Secret[Difficulty | None] = None
    """The difficulty of the check to shake it off."""
    timed: SecretIfFlagged[bool] = False
    """A power gave it, and its count falls as each of their turns ends."""

    def __str__(self) -> str:
        return super().__str__() + (f" ({self.difficulty})" if self.difficulty else "")


class Magazine(Value):
    weapon: Name
    left: int = Field(ge=0)


class Wear(Value):
    """What is left of each thing, or None while it is whole.

    The lower of this and the maximum applies, so editing a maximum cannot make it invalid.
    """

    health: Public[Size | None] = None
    cybernetic: Public[Size | None] = None
    armor: Public[Size | None] = None
    psychic: Public[Size | None] = None
    mana: Public[Size | None] = None
    faith: Public[Size | None] = None
    rating: Public[int | None] = Field(default=None, ge=0)
    penalty: Public[int] = Field(default=0, ge=0, le=MOST_PENALTY)
    magazines: WhollyPublic[tuple[Magazine, ...]] = ()


class SentiusCreature(Creature):
    armor_rating: PublicInParty[int] = Field(default=0, ge=0, le=99, title="Armor Rating")
    armor_die: Public[Size] = Field(default=Size.ZERO, title="Armor die")
    heavy_armor: Secret[bool] = Field(
        default=False, title="Heavy armor", description="Only a Heavy weapon gets through it"
    )
    wear: Public[Wear] = Field(default_factory=Wear)
    conditions: Public[tuple[SentiusCondition, ...]] = ()

    named_in_headlines = True

    @property
    @abstractmethod
    def side(self) -> Side: ...

    @property
    @abstractmethod
    def down(self) -> bool:
        """Dead, dying or wrecked."""

    @property
    def possible_conditions(self) -> tuple[ConditionName, ...]:
        """The conditions that it can have."""
        return OF_BEINGS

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
        """The usage dice that it has."""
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

    def tracked(self) -> Iterator[Tracked]:
        yield replace(self.die_counter(UsageDie.ARMOR), text=self.armor)
        armored = bool(self.armor_die)
        yield Counter(
            "rating",
            "Armor Rating",
            self.rating,
            self.armor_rating,
            in_use=armored,
            in_receipt=False,
        )
        yield Fact("Conditions", listed_conditions(self.conditions))

    def die_counter(self, pool: UsageDie) -> Counter:
        """Its value is the number of sides."""
        left, most = self.left(pool), self.most(pool)
        return Counter(
            pool.lower(),
            pool.value,
            int(left),
            int(most),
            text=str(left),
            in_use=bool(most),
            ladder=_LADDER,
        )

    def with_counter(self, key: str, value: int) -> Self:
        if key == "rating":
            if value and not self.left(UsageDie.ARMOR):
                raise RuleError("Armor without a die has no rating. Set the armor die first.")
            return self.with_rating(value)
        if value not in list(Size):
            raise RuleError(f"There is no d{value}. Choose {listed(map(str, Size), 'or')}.")
        return self.with_die(UsageDie(key.title()), Size(value))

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

    def after_the_fight(self) -> Self:
        lasting = ConditionName.DYING, ConditionName.DISINTEGRATED, ConditionName.BLIND
        passing = (each for each in ConditionName if each not in lasting)
        return self.without_conditions(*passing, *(c.name for c in self.conditions if c.timed))
