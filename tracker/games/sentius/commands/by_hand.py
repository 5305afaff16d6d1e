"""Manual changes that have rules of their own: dice, actions, gear and surroundings."""

from tracker.errors import RuleError
from tracker.games.sentius.commands.base import SentiusCommand
from tracker.games.sentius.commands.vehicles import set_speed
from tracker.games.sentius.model.creature import UsageDie
from tracker.games.sentius.model.die_sizes import Size
from tracker.games.sentius.model.encounter import ACTIONS, Speed
from tracker.games.sentius.model.stat_block import Vehicle
from tracker.games.sentius.model.surroundings import Surroundings
from tracker.games.sentius.model.weapons import Weapon
from tracker.games.sentius.rules.ranges import Source, distance_between
from tracker.games.sentius.rules.resolution import SentiusResolution
from tracker.model.receipt import Change, Receipt
from tracker.words import name_key


class SetDie(SentiusCommand, frozen=True):
    who: int
    pool: UsageDie
    size: Size

    def play(self, resolution: SentiusResolution) -> Receipt:
        creature, label = resolution.creature(self.who), resolution.label(self.who)
        if self.size > (most := creature.most(self.pool)):
            raise RuleError(f"{label}'s {self.pool} die is at most {most}. Edit them to raise it.")
        creature = creature.with_die(self.pool, self.size)
        resolution.put(self.who, creature)
        wrecked = isinstance(creature, Vehicle) and creature.down
        if wrecked and resolution.campaign.encounter and resolution.fight.ride(self.who).moving:
            set_speed(resolution, self.who, Speed.STOPPED)
            resolution.tell(self.who, "comes to a stop")
        return Receipt(title=f"Set {self.pool}", subject=label)


class SetActions(SentiusCommand, frozen=True):
    who: int
    left: int

    def play(self, resolution: SentiusResolution) -> Receipt:
        label = resolution.label(self.who)
        if not (slot := resolution.campaign.slot_of(self.who)):
            raise RuleError(f"{label} has no turn in this round. Roll initiative first.")
        if not 0 <= (left := self.left) <= ACTIONS:
            raise RuleError(f"Actions can be 0 to {ACTIONS}, not {left}.")
        resolution.fight = resolution.fight.with_slot(
            slot.but(actions=left, used=slot.used[: ACTIONS - left])
        )
        change = Change(
            owner_id=self.who, owner=label, what="Actions", before=slot.actions, after=left
        )
        return Receipt(title="Set actions", subject=label, changes=(change,))


class Equip(SentiusCommand, frozen=True):
    who: int
    weapon: Weapon
    count: int = 1
    """Only a counted weapon can be given more than once."""

    def play(self, resolution: SentiusResolution) -> Receipt:
        being, label = resolution.being(self.who), resolution.label(self.who)
        key = name_key(self.weapon.name)
        held = next((each for each in being.weapons if name_key(each.name) == key), None)
        weapon = held or self.weapon
        if held and not held.counted:
            raise RuleError(f"{label} has that weapon already. Choose another.")
        if self.count < 1 or (self.count > 1 and not weapon.counted):
            raise RuleError(f"Give one {weapon.name}{' or more' * weapon.counted}.")
        carried = self.count + (being.shots_left(held) if held else 0)
        being = being if held else being.but(weapons=(*being.weapons, weapon))
        if weapon.counted:
            being = being.with_shots(weapon, carried)
        resolution.put(self.who, being)
        return Receipt(
            title=f"Give {weapon.name}" + f" ×{self.count}" * (self.count > 1), subject=label
        )


class SetSurroundings(SentiusCommand, frozen=True):
    surroundings: Surroundings

    def play(self, resolution: SentiusResolution) -> Receipt:
        pairs = zip(resolution.fight.surroundings, self.surroundings, strict=True)
        changes = [
            Change(what="", before=was, after=now) for (_, was), (_, now) in pairs if was != now
        ]
        resolution.fight = resolution.fight.but(surroundings=self.surroundings)
        return Receipt(title="Surroundings", changes=tuple(changes))


class SetDistance(SentiusCommand, frozen=True):
    """For a fight with no map. It holds both ways, until it is set again."""

    one: int
    other: int
    units: int

    def play(self, resolution: SentiusResolution) -> Receipt:
        if self.one == self.other or self.units < 1:
            raise RuleError("A distance is between two participants, and at least 1 Unit.")
        if distance_between(resolution.campaign, self.one, self.other).source is Source.MAP:
            raise RuleError("The map gives that distance. Move a token instead.")
        was = resolution.fight.gap(self.one, self.other)
        resolution.fight = resolution.fight.with_gap(self.one, self.other, self.units)
        return Receipt(
            title="Set distance",
            subject=f"{resolution.label(self.one)} and {resolution.label(self.other)}",
            changes=(Change(what="Units", before=was or "unknown", after=self.units),),
        )
