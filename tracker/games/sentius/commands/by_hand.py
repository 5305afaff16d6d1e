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
from tracker.games.sentius.rules.resolution import SentiusResolution
from tracker.model.receipt import Change, Receipt
from tracker.words import name_key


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
        change = Change(
            owner_id=self.who, owner=label, what="Actions", before=slot.actions, after=left
        )
        return Receipt(title="Set actions", subject=label, changes=(change,))


class Equip(SentiusCommand, frozen=True):
    who: int
    weapon: Weapon

    def play(self, resolution: SentiusResolution) -> Receipt:
        being = resolution.being(self.who)
        if any(name_key(each.name) == name_key(self.weapon.name) for each in being.weapons):
            raise RuleError(
                f"{resolution.label(self.who)} has that weapon already. Choose another."
            )
        resolution.put(self.who, being.but(weapons=(*being.weapons, self.weapon)))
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
