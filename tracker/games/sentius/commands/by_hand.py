"""The GM is always right: any counter can be set, with no roll and no fight."""

from tracker.errors import RuleError
from tracker.games.sentius.commands.base import SentiusCommand
from tracker.games.sentius.commands.vehicles import set_speed
from tracker.games.sentius.model.creature import (
    BURNS_FOR,
    MOST_PENALTY,
    ConditionName,
    Side,
    UsageDie,
)
from tracker.games.sentius.model.die_sizes import Size
from tracker.games.sentius.model.encounter import ACTIONS, Speed
from tracker.games.sentius.model.stat_block import Vehicle
from tracker.games.sentius.model.surroundings import Surroundings
from tracker.games.sentius.model.weapons import Weapon
from tracker.games.sentius.rules.resolution import SentiusResolution
from tracker.model.receipt import Change, Receipt
from tracker.words import listed, name_key


def _within(what: str, number: int, most: int) -> int:
    if not 0 <= number <= most:
        raise RuleError(f"{what} can be 0 to {most}, not {number}.")
    return number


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
        if (
            isinstance(creature, Vehicle)
            and creature.down
            and resolution.fight.ride(self.who).moving
        ):
            set_speed(resolution, self.who, Speed.STOPPED)
            resolution.tell(self.who, "comes to a stop")
        return Receipt(title=f"Set {self.pool}", subject=label)


class SetRating(SentiusCommand, frozen=True):
    who: int
    rating: int

    def play(self, resolution: SentiusResolution) -> Receipt:
        creature = resolution.creature(self.who)
        if self.rating and not creature.left(UsageDie.ARMOR):
            raise RuleError("Armor without a die has no rating. Set the armor die first.")
        resolution.put(
            self.who,
            creature.with_rating(_within("Armor Rating", self.rating, creature.armor_rating)),
        )
        return Receipt(title="Set Armor Rating", subject=resolution.label(self.who))


class SetPenalty(SentiusCommand, frozen=True):
    who: int
    penalty: int

    def play(self, resolution: SentiusResolution) -> Receipt:
        penalty = _within("The wound penalty", self.penalty, MOST_PENALTY)
        resolution.put(self.who, resolution.person(self.who).worn(penalty=penalty))
        return Receipt(title="Set wound penalty", subject=resolution.label(self.who))


class SetShots(SentiusCommand, frozen=True):
    who: int
    weapon: str
    left: int

    def play(self, resolution: SentiusResolution) -> Receipt:
        person = resolution.person(self.who)
        weapon = person.weapon(self.weapon)
        resolution.put(
            self.who, person.with_shots(weapon, _within("Shots", self.left, weapon.shots))
        )
        return Receipt(title="Set shots", subject=resolution.label(self.who))


class SetActions(SentiusCommand, frozen=True):
    who: int
    left: int

    def play(self, resolution: SentiusResolution) -> Receipt:
        label = resolution.label(self.who)
        if not (slot := resolution.campaign.slot_of(self.who)):
            raise RuleError(f"{label} has no turn in this round. Roll initiative first.")
        left = _within("Actions", self.left, ACTIONS)
        resolution.fight = resolution.fight.with_slot(
            slot.but(actions=left, used=slot.used[: ACTIONS - left])
        )
        change = Change(owner=label, what="Actions", before=str(slot.actions), after=str(left))
        return Receipt(title="Set actions", subject=label, changes=(change,))


class SetStatus(SentiusCommand, frozen=True):
    who: int
    status: ConditionName
    held: bool = True
    count: int | None = None
    """Left out, it is what the rules would give."""

    def play(self, resolution: SentiusResolution) -> Receipt:
        creature, status = resolution.creature(self.who), self.status
        if not self.held:
            creature = creature.free_of(status)
        elif status not in creature.statuses:
            options = listed(creature.statuses, "or", most=4)
            raise RuleError(f"{resolution.label(self.who)} cannot be {status}. Choose {options}.")
        elif status is ConditionName.FLEEING and creature.side is Side.PLAYER:
            raise RuleError("A player flees by choice. Bench them on the Party page if they do.")
        elif status in (ConditionName.DYING, ConditionName.DISINTEGRATED):
            fallen = resolution.person(self.who).with_die(UsageDie.HEALTH, Size.ZERO)
            rounds = self.count or resolution.rules.dying_rounds or 1
            creature = fallen.under(status, rounds if status is ConditionName.DYING else None)
        elif status is ConditionName.SUBMERGED:
            creature = resolution.person(self.who).submerged()
            creature = (
                creature if self.count is None else creature.under(status, self.count or None)
            )
        else:
            creature = creature.under(
                status, self.count or (BURNS_FOR if status is ConditionName.BURNING else None)
            )
        resolution.put(self.who, creature)
        title = status.value if self.held else f"No longer {status.lower()}"
        return Receipt(title=title, subject=resolution.label(self.who))


class Equip(SentiusCommand, frozen=True):
    who: int
    weapon: Weapon

    def play(self, resolution: SentiusResolution) -> Receipt:
        person = resolution.person(self.who)
        if any(name_key(each.name) == name_key(self.weapon.name) for each in person.weapons):
            raise RuleError(
                f"{resolution.label(self.who)} has that weapon already. Choose another."
            )
        resolution.put(self.who, person.but(weapons=(*person.weapons, self.weapon)))
        return Receipt(title=f"Give {self.weapon.name}", subject=resolution.label(self.who))


class SetSurroundings(SentiusCommand, frozen=True):
    surroundings: Surroundings

    def play(self, resolution: SentiusResolution) -> Receipt:
        pairs = zip(resolution.fight.surroundings, self.surroundings, strict=True)
        changes = [
            Change(what="", before=was, after=now) for (_, was), (_, now) in pairs if was != now
        ]
        resolution.fight = resolution.fight.but(surroundings=self.surroundings)
        return Receipt(title="Surroundings", changes=tuple(changes))
