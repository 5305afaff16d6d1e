"""What characters and monsters have in common, since they fight by the same rules."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import Self

from pydantic import Field

from tracker.games.crossfire.model.attack import LARGEST, Attack, AttackType, Delivery
from tracker.games.crossfire.model.condition import ConditionName, CrossfireCondition
from tracker.games.crossfire.model.item import Item, ItemKind
from tracker.games.crossfire.model.stats import Stat, Stats
from tracker.games.crossfire.rules.tables import TURNING_BONUS
from tracker.model.condition import listed_conditions
from tracker.model.counter import Counter, Fact, Tracked
from tracker.model.creature import Creature, PublicInParty, WhollyPublicInParty
from tracker.model.secrecy import Public, Secret
from tracker.model.value import Name, Value
from tracker.words import name_key

MOST_HP = 1_000_000
MOST_EXP = 999_999_999_999
_SLOWEST_SLOWED = 50


class Movement(StrEnum):
    WALK = auto()
    FLY_LOW = auto()
    FLY_HIGH = auto()
    SWIM = auto()
    BOAT = auto()


class Resistance(Value):
    type: AttackType = Field(default=AttackType.PHYSICAL, title="Against")
    percent: int = Field(
        default=0, ge=-999, le=999, title="Percent", description="It counts from -100 to 100."
    )


def ammunition_key(place: int) -> str:
    """Keyed by the attack's index, since two attacks may share a name."""
    return f"ammunition {place + 1}"


class CrossfireCreature(Creature):
    maxhp: Public[int] = Field(default=20, ge=0, le=MOST_HP, title="Max hp")
    ac: PublicInParty[int] = Field(
        default=10, ge=-LARGEST, le=LARGEST, title="AC", description="Lower is better."
    )
    speed: Secret[float] = Field(
        default=0.2, ge=0, le=100, title="Speed", description="0.2 is one action a round."
    )
    races: Secret[tuple[Name, ...]] = Field(default=(), title="Races")
    movement: Secret[tuple[Movement, ...]] = Field(default=(Movement.WALK,), title="Moves by")
    undead: Secret[bool] = Field(default=False, title="Undead")
    hitback: Secret[bool] = Field(default=False, title="Hits back")
    see_invisible: Secret[bool] = Field(default=False, title="Sees the invisible")
    god_opposes_undead: Secret[bool] = Field(default=False, title="Their god opposes undead")
    attacks: WhollyPublicInParty[tuple[Attack, ...]] = Field(
        default_factory=lambda: (Attack(name="Punch"),), title="Attacks"
    )
    resistances: Secret[tuple[Resistance, ...]] = Field(default=(), title="Resistances")
    stats: PublicInParty[Stats] = Field(default_factory=Stats, title="Natural stats")
    inventory: Secret[tuple[Item, ...]] = Field(default=(), title="Inventory")

    hp_left: Public[int | None] = None
    """None while at starting hit points, so that a new maximum needs no healing."""
    lost: PublicInParty[tuple[Stat, ...]] = ()
    """A stat for each point lost to death or depletion."""
    conditions: Public[tuple[CrossfireCondition, ...]] = ()
    credited: Secret[bool] = False
    """The experience for killing them has been awarded. That happens once for each death."""

    named_in_headlines = True

    @property
    def most_hp(self) -> int:
        return max(self.maxhp, 1)

    @property
    def starting_hp(self) -> int:
        return self.most_hp

    @property
    def hp(self) -> int:
        return self.starting_hp if self.hp_left is None else min(self.hp_left, self.most_hp)

    def with_hp(self, hp: int) -> Self:
        hp = min(hp, self.most_hp)
        return self.but(hp_left=None if hp == self.starting_hp else hp)

    @property
    def pace(self) -> int:
        """Their speed at present, in thousandths."""
        natural = round(self.speed * 1000)
        if not (slowed := self.condition(ConditionName.SLOWED)):
            return natural
        return max(natural - slowed.strength * 1000 // 30, min(natural, _SLOWEST_SLOWED))

    @property
    def skips_turns(self) -> bool:
        """A secret paralysis keeps its turns and wastes them, or the order would give it away."""
        held = self.condition(ConditionName.PARALYSED) if self.conditions else None
        return bool(held and not held.secret)

    @property
    def present_ac(self) -> int:
        return self.ac

    @property
    def turning_bonus(self) -> int:
        return TURNING_BONUS(self.stats.wisdom)

    def wc_of(self, attack: Attack) -> int:
        return attack.wc

    def dam_of(self, attack: Attack) -> int:
        return attack.dam

    def unpoisoned(self, stat: Stat) -> int:
        return max(1, self.stats.of(stat) - self.lost.count(stat))

    def stat(self, stat: Stat) -> int:
        return self.unpoisoned(stat)

    def depleted(self, stat: Stat) -> Self:
        if self.unpoisoned(stat) == 1:
            return self
        return self.but(lost=sorted((*self.lost, stat)))

    def resistance(self, kind: AttackType) -> int:
        """Several entries for one type combine as pieces of gear do: two 50s make 75."""
        protection = vulnerability = 0
        for each in self.resistances:
            if each.type is kind and each.percent > 0:
                protection += (100 - protection) * min(each.percent, 100) // 100
            elif each.type is kind:
                vulnerability += (100 - vulnerability) * min(-each.percent, 100) // 100
        return protection - vulnerability

    @property
    def resisted(self) -> dict[AttackType, int]:
        """The resistances that are not zero."""
        totals = {each.type: self.resistance(each.type) for each in self.resistances}
        return {kind: percent for kind, percent in totals.items() if percent}

    def is_of(self, races: tuple[str, ...]) -> bool:
        if not races:
            return False
        own = {*map(name_key, self.races), *["undead"] * self.undead}
        return not own.isdisjoint(map(name_key, races))

    def with_attack(self, place: int, attack: Attack) -> Self:
        return self.but(attacks=(*self.attacks[:place], attack, *self.attacks[place + 1 :]))

    def without_item(self, place: int) -> Self:
        return self.but(inventory=self.inventory[:place] + self.inventory[place + 1 :])

    def using_up(self, place: int) -> Self:
        """With one fewer of that item."""
        items, item = list(self.inventory), self.inventory[place]
        items[place : place + 1] = [item.but(count=item.count - 1)] if item.count > 1 else []
        return self.but(inventory=items)

    def enchanted(self, place: int, enchantment: int) -> Self:
        """AC and dam are final numbers, so they move with the enchantment of what is worn."""
        items = list(self.inventory)
        item, gain = items[place], enchantment - items[place].enchantment
        items[place] = item.but(enchantment=enchantment)
        creature = self.but(inventory=items)
        if item.worn and item.kind is ItemKind.ARMOUR:
            return creature.but(ac=self.ac - gain)
        if item.is_wielded:
            for at, attack in enumerate(self.attacks):
                if attack in self.attacks_with(item):
                    creature = creature.with_attack(at, attack.but(dam=max(1, attack.dam + gain)))
        return creature

    def attacks_with(self, weapon: Item) -> list[Attack]:
        """The attacks with its name or a similar one, or else the first that has no weapon."""
        if named := [each for each in self.attacks if weapon.is_called(each.name)]:
            return named
        others = [each for each in self.inventory if each.is_wielded and each != weapon]
        strikes = (each for each in self.attacks if not each.is_spell)
        free = [each for each in strikes if not any(o.resembles(each.name) for o in others)]
        alike = [each for each in free if weapon.resembles(each.name)]
        return alike or [each for each in free if self.is_armed(each)][:1]

    def is_armed(self, strike: Attack) -> bool:
        return strike.delivery is not Delivery.UNARMED

    def tracked(self) -> Iterator[Tracked]:
        yield Counter("hp", "hp", self.hp, self.most_hp)
        yield Fact("AC", str(self.present_ac))
        yield Fact("speed", f"{self.pace / 1000:g}")
        yield Fact("conditions", listed_conditions(self.conditions))
        for stat in Stat:
            # Poison shows in the text, and is not part of what the GM sets.
            value, shown = self.unpoisoned(stat), self.stat(stat)
            text = "" if shown == value else str(shown)
            yield Counter(stat.lower(), stat.value, value, max(1, self.stats.of(stat)), 1, text)
        for place, attack in enumerate(self.attacks):
            yield Fact(f"{attack.name} WC", str(self.wc_of(attack)))
            yield Fact(f"{attack.name} dam", str(self.dam_of(attack)))
            counted = attack.shots is not None
            yield Counter(
                ammunition_key(place),
                f"{attack.name} shots",
                attack.ammunition or 0,
                text="" if counted else "None",
                noun="ammunition",
                in_use=counted,
            )

    def with_counter(self, key: str, value: int) -> Self:
        """Hit points go below 0 only by `SetHp`, since a death has rules of its own."""
        for place, attack in enumerate(self.attacks):
            if key == ammunition_key(place):
                return self.with_attack(place, attack.but(ammunition=value))
        if key == "hp":
            return self.set_to(value)
        stat = Stat(key.title())
        others = [each for each in self.lost if each is not stat]
        return self.but(lost=sorted(others + [stat] * (self.stats.of(stat) - value)))

    def set_to(self, hp: int) -> Self:
        """Sets its hit points by hand."""
        return self.with_hp(hp)
