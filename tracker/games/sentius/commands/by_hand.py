"""The GM is always right: any counter can be set, with no roll and no fight."""

from tracker.core.errors import RuleError
from tracker.core.receipt import Change, Receipt
from tracker.core.words import listed, name_key
from tracker.games.sentius.blocks import Vehicle
from tracker.games.sentius.body import BURNS_FOR, MOST_PENALTY, Pool, Side, Status
from tracker.games.sentius.commands.deed import Play
from tracker.games.sentius.commands.vehicles import set_speed
from tracker.games.sentius.encounter import ACTIONS, Speed
from tracker.games.sentius.ladder import Size
from tracker.games.sentius.scene import Scene
from tracker.games.sentius.surroundings import Surroundings
from tracker.games.sentius.weapons import Weapon


def _within(what: str, number: int, most: int) -> int:
    if not 0 <= number <= most:
        raise RuleError(f"{what} can be 0 to {most}, not {number}.")
    return number


class SetDie(Play, frozen=True):
    who: int
    pool: Pool
    size: Size

    def play(self, scene: Scene) -> Receipt:
        body, label = scene.body(self.who), scene.label(self.who)
        if self.size > (most := body.most(self.pool)):
            raise RuleError(f"{label}'s {self.pool} die is at most {most}. Edit them to raise it.")
        body = body.with_die(self.pool, self.size)
        scene.put(self.who, body)
        if isinstance(body, Vehicle) and body.down and scene.fight.ride(self.who).moving:
            set_speed(scene, self.who, Speed.STOPPED)
            scene.tell(self.who, "comes to a stop")
        return Receipt(title=f"Set {self.pool}", subject=label)


class SetRating(Play, frozen=True):
    who: int
    rating: int

    def play(self, scene: Scene) -> Receipt:
        body = scene.body(self.who)
        if self.rating and not body.left(Pool.ARMOR):
            raise RuleError("Armor without a die has no rating. Set the armor die first.")
        scene.put(
            self.who, body.with_rating(_within("Armor Rating", self.rating, body.armor_rating))
        )
        return Receipt(title="Set Armor Rating", subject=scene.label(self.who))


class SetPenalty(Play, frozen=True):
    who: int
    penalty: int

    def play(self, scene: Scene) -> Receipt:
        penalty = _within("The wound penalty", self.penalty, MOST_PENALTY)
        scene.put(self.who, scene.person(self.who).worn(penalty=penalty))
        return Receipt(title="Set wound penalty", subject=scene.label(self.who))


class SetShots(Play, frozen=True):
    who: int
    weapon: str
    left: int

    def play(self, scene: Scene) -> Receipt:
        person = scene.person(self.who)
        weapon = person.weapon(self.weapon)
        scene.put(self.who, person.with_shots(weapon, _within("Shots", self.left, weapon.shots)))
        return Receipt(title="Set shots", subject=scene.label(self.who))


class SetActions(Play, frozen=True):
    who: int
    left: int

    def play(self, scene: Scene) -> Receipt:
        label = scene.label(self.who)
        if not (slot := scene.campaign.slot_of(self.who)):
            raise RuleError(f"{label} has no turn in this round. Roll initiative first.")
        left = _within("Actions", self.left, ACTIONS)
        scene.fight = scene.fight.with_slot(
            slot.but(actions=left, used=slot.used[: ACTIONS - left])
        )
        change = Change(owner=label, what="Actions", before=str(slot.actions), after=str(left))
        return Receipt(title="Set actions", subject=label, changes=(change,))


class SetStatus(Play, frozen=True):
    who: int
    status: Status
    held: bool = True
    count: int | None = None
    """Left out, it is what the rules would give."""

    def play(self, scene: Scene) -> Receipt:
        body, status = scene.body(self.who), self.status
        if not self.held:
            body = body.free_of(status)
        elif status not in body.statuses:
            options = listed(body.statuses, "or", most=4)
            raise RuleError(f"{scene.label(self.who)} cannot be {status}. Choose {options}.")
        elif status is Status.FLEEING and body.side is Side.PLAYER:
            raise RuleError("A player flees by choice. Bench them on the Party page if they do.")
        elif status in (Status.DYING, Status.DISINTEGRATED):
            fallen = scene.person(self.who).with_die(Pool.HEALTH, Size.ZERO)
            rounds = self.count or scene.rules.dying_rounds or 1
            body = fallen.under(status, rounds if status is Status.DYING else None)
        elif status is Status.SUBMERGED:
            body = scene.person(self.who).submerged()
            body = body if self.count is None else body.under(status, self.count or None)
        else:
            body = body.under(
                status, self.count or (BURNS_FOR if status is Status.BURNING else None)
            )
        scene.put(self.who, body)
        title = status.value if self.held else f"No longer {status.lower()}"
        return Receipt(title=title, subject=scene.label(self.who))


class Equip(Play, frozen=True):
    who: int
    weapon: Weapon

    def play(self, scene: Scene) -> Receipt:
        person = scene.person(self.who)
        if any(name_key(each.name) == name_key(self.weapon.name) for each in person.weapons):
            raise RuleError(f"{scene.label(self.who)} has that weapon already. Choose another.")
        scene.put(self.who, person.but(weapons=(*person.weapons, self.weapon)))
        return Receipt(title=f"Give {self.weapon.name}", subject=scene.label(self.who))


class SetSurroundings(Play, frozen=True):
    surroundings: Surroundings

    def play(self, scene: Scene) -> Receipt:
        pairs = zip(scene.fight.surroundings, self.surroundings, strict=True)
        changes = [
            Change(what="", before=was, after=now) for (_, was), (_, now) in pairs if was != now
        ]
        scene.fight = scene.fight.but(surroundings=self.surroundings)
        return Receipt(title="Surroundings", changes=tuple(changes))
