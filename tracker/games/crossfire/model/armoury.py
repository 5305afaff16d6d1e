"""The game's own spells and weapons, from which a character's attacks can be picked."""

from pydantic import Field

from tracker.games.crossfire.model.attack import LARGEST, Attack
from tracker.games.crossfire.model.character import Character
from tracker.games.crossfire.model.item import Item
from tracker.games.crossfire.rules.tables import DAMAGE_BONUS, HIT_BONUS, divided
from tracker.model.value import Value

_UNTRAINED_WC = 20


class Spell(Value):
    attack: Attack
    """As cast at the spell's own level."""
    level: int = Field(default=0, ge=0, le=LARGEST)
    growth: int = Field(default=0, ge=0, le=LARGEST)
    """The levels that add a point of damage. With 0, it never grows."""

    def at_level(self, level: int) -> Attack:
        gain = divided(max(0, level - self.level), self.growth) if self.growth else 0
        return self.attack.but(dam=min(self.attack.dam + gain, LARGEST))

    def used_by(self, character: Character) -> Attack:
        return self.at_level(character.level_with(self.attack))


class Weapon(Value):
    attack: Attack
    """Its WC is the weapon's bonus, so higher is better, and its dam is the weapon's own."""
    item: Item

    def used_by(self, character: Character) -> Attack:
        strength, magic = character.stats.strength, self.item.enchantment
        wc = _UNTRAINED_WC - self.attack.wc - magic - HIT_BONUS(strength)
        dam = self.attack.dam + magic + DAMAGE_BONUS(strength)
        return self.attack.but(wc=min(max(-LARGEST, wc), LARGEST), dam=min(max(1, dam), LARGEST))


Arm = Spell | Weapon


class Armoury(Value):
    spells: tuple[Spell, ...] = ()
    weapons: tuple[Weapon, ...] = ()

    @property
    def arms(self) -> tuple[Arm, ...]:
        return (*self.weapons, *self.spells)
