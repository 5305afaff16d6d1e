"""A monster, with its numbers as its file wrote them."""

from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Self

from pydantic import Field

from tracker import limits
from tracker.games.crossfire.model.attack import LARGEST, Attack, Skill
from tracker.games.crossfire.model.condition import ConditionName
from tracker.games.crossfire.model.creature import MOST_EXP, MOST_HP, CrossfireCreature
from tracker.games.crossfire.model.treasure import TreasureList
from tracker.model.counter import Fact, Tracked
from tracker.model.creature import StatBlock
from tracker.model.secrecy import Public, Secret
from tracker.model.value import Label, Name, Value
from tracker.words import shortened, words_of

_OF_ONE_FIGHT = ("hp_left", "lost", "conditions", "credited", "exp_drained", "vanished", "looted")
_LONGEST_QUALIFIER = 80


class Reminder(Value):
    """A spell that is not played as an attack, such as a summoning. The GM plays it by hand."""

    model_config = Value.model_config | {"title": "Other spell"}

    name: Name = Field(title="Spell")
    chance: int = Field(
        default=100, ge=1, le=100, title="Chance in %", description="That it has this spell."
    )


class Monster(CrossfireCreature, StatBlock):
    level: Secret[int] = Field(default=1, ge=0, le=LARGEST, title="Level")
    exp: Secret[int] = Field(default=0, ge=0, le=MOST_EXP, title="Worth in exp")
    listed_hp: Public[int | None] = Field(
        default=None, ge=0, le=MOST_HP, title="Starting hp", description="If not its maximum."
    )
    run_away: Secret[int] = Field(
        default=0, ge=0, le=LARGEST, title="Flees under %", description="Of its maximum hp."
    )
    one_hit: Secret[bool] = Field(
        default=False, title="One hit", description="It vanishes once it hits."
    )
    unaggressive: Secret[bool] = Field(default=False, title="Unaggressive")
    invisible: Secret[bool] = Field(
        default=False, title="Invisible", description="It enters each encounter so."
    )
    recurring: Secret[bool] = Field(
        default=False, title="Recurring", description="If it survives, it keeps its wounds."
    )
    reminders: Secret[tuple[Reminder, ...]] = Field(default=(), title="Other spells")

    treasure: Secret[tuple[TreasureList, ...]] = ()
    """The first is rolled at its first death, and names the others."""
    archetype: Secret[Label] = ""
    """Its id in the file that it came from."""
    source: Secret[Label] = ""
    """That file's name, with its parent folder."""
    plain_name: Public[Label] = ""
    """Its name in the file, if a name clash gave it a longer one."""

    exp_drained: Secret[int] = 0
    """The experience that it has drained from others, less what they have drained from it."""
    vanished: Public[bool] = False
    looted: Secret[bool] = False

    @property
    def masked(self) -> bool:
        """Its plain name is no disguise, so a namesake keeps its portrait."""
        return self.public_name not in ("", self.plain_name)

    @property
    def written_hp(self) -> int:
        """In a file, 0 stands for the maximum too."""
        return self.maxhp if self.listed_hp is None else self.listed_hp

    @property
    def most_hp(self) -> int:
        return max(self.maxhp, self.listed_hp or 1)

    @property
    def starting_hp(self) -> int:
        return self.listed_hp or self.most_hp

    @property
    def worth(self) -> int:
        return max(0, self.exp + self.exp_drained)

    @property
    def wants_to_flee(self) -> bool:
        return not self.defeated and self.hp < self.run_away * self.most_hp // 100

    @property
    def unclaimed(self) -> bool:
        """It is dead, and its experience has not been awarded."""
        return self.hp < 0 and self.worth > 0 and not self.credited

    def set_to(self, hp: int) -> Self:
        """Sets its hit points by hand. If that revives it, killing it earns experience again."""
        risen = self.hp < 0 <= hp
        return self.with_hp(hp).but(vanished=False, credited=self.credited and not risen)

    def is_armed(self, strike: Attack) -> bool:
        """A file gives it one strike, which stands for whatever it wields."""
        return len(self.attacks) == 1 or super().is_armed(strike)

    def level_with(self, attack: Attack) -> int:
        return self.level

    def gaining(self, exp: int, skill: Skill) -> Self:
        return self.but(exp_drained=self.exp_drained + exp)

    def losing(self, part: int, whole: int) -> Self:
        return self.but(exp_drained=self.exp_drained - self.worth * part // whole)

    def tracked(self) -> Iterator[Tracked]:
        yield from super().tracked()
        yield Fact("exp", str(self.worth))

    @property
    def summary(self) -> str:
        return " · ".join([f"Level {self.level}", f"{self.starting_hp} hp", *self.races[:2]])

    @property
    def harm(self) -> int:
        return max(0, self.starting_hp - self.hp)

    @property
    def wounds(self) -> str:
        return f"{self.hp} of {self.most_hp} hp"

    @property
    def dead(self) -> bool:
        return (self.hp_left or 0) < 0

    @property
    def defeated(self) -> bool:
        return self.dead or self.vanished

    @property
    def keeps_wounds(self) -> bool:
        return self.recurring and not self.defeated

    def fresh(self) -> Self:
        return self.but(**{key: Monster.model_fields[key].default for key in _OF_ONE_FIGHT})

    def on_arrival(self) -> Self:
        if not self.invisible:
            return self
        return self.with_condition(ConditionName.INVISIBLE)

    def with_wounds_of(self, survivor: Self) -> Self:
        return self.but(**{key: getattr(survivor, key) for key in _OF_ONE_FIGHT})

    def in_place_of(self, ours: Self) -> Self:
        return super().in_place_of(ours).but(source=ours.source, notes=self.notes or ours.notes)

    def is_revision_of(self, ours: Self) -> bool:
        """The same id in the same file. A path may have been given with or without its folder."""
        paths = (reversed(PurePosixPath(each.source).parts) for each in (self, ours))
        same_file = all(mine == other for mine, other in zip(*paths, strict=False))
        return self.archetype == ours.archetype and same_file

    def renamings(self) -> Iterator[Self]:
        """This monster under ever longer names that avoid a name clash: by id, then by file."""
        if not self.archetype:
            return
        plain = self.plain_name or self.name
        if self.plain_name:
            masked = self.public_name != plain
            yield self.but(name=plain, plain_name="", public_name=self.public_name * masked)
        telling = " ".join(each for each in words_of(self.archetype) if each not in words_of(plain))
        files = (PurePosixPath(self.source).name, self.source)
        qualifiers = (telling, *(", ".join(filter(None, [telling, each])) for each in files))
        yield from map(self.qualified, filter(None, dict.fromkeys(qualifiers)))

    def qualified(self, qualifier: str) -> Self:
        """Adds the qualifier to its name. The players still see the plain name."""
        plain = self.plain_name or self.name
        stem = shortened(plain, limits.NAME_LENGTH - _LONGEST_QUALIFIER - len(" ()"))
        name = f"{stem} ({shortened(qualifier, _LONGEST_QUALIFIER)})"
        return self.but(name=name, plain_name=plain, public_name=self.public_name or plain)
