"""One attack, from the roll to hit to the last health check."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Self

from msgspec.structs import replace

from tracker.engine.visibility import known_as
from tracker.errors import RuleError
from tracker.games.sentius.commands.base import ActionResult, SentiusAction
from tracker.games.sentius.model.being import Being
from tracker.games.sentius.model.campaign import SentiusCampaign, is_enemy
from tracker.games.sentius.model.creature import ConditionName, SentiusCreature, Side
from tracker.games.sentius.model.encounter import TurnAction
from tracker.games.sentius.model.training import Degree
from tracker.games.sentius.model.weapons import Make, Weapon
from tracker.games.sentius.rules.checks import Check, CheckResult, Shift, bare_check, through_fog
from tracker.games.sentius.rules.hits import Blow, land
from tracker.games.sentius.rules.resolution import SentiusResolution
from tracker.model.encounter import Fate
from tracker.model.participant import Participant
from tracker.model.receipt import Tone
from tracker.model.value import find

_MOST_INCREMENTS = 4
USELESS_UNDERWATER = (Make.SLUG, Make.PLASMA, Make.STRUNG, Make.THROWN)


class Attack(SentiusAction, frozen=True):
    weapon: str
    distance: int = 1
    """In Units. It counts only for a ranged weapon."""
    aims_at = "target"

    @property
    def name(self) -> str:
        return self.weapon

    def wielded(self, campaign: SentiusCampaign) -> Weapon:
        return campaign.being_of(self.actor).weapon(self.weapon)

    def aimed_at(self, campaign: SentiusCampaign, target: int) -> Self:
        """For an area weapon, adds the target, or removes it if it was already chosen."""
        if not self.wielded(campaign).area:
            return super().aimed_at(campaign, target)
        others = tuple(each for each in self.targets if each != target)
        return replace(self, targets=others if target in self.targets else (*others, target))

    def suits(self, who: Participant[SentiusCreature], side: Side) -> bool:
        return is_enemy(who, side)

    def check(self, campaign: SentiusCampaign) -> Check:
        attacker, weapon = campaign.being_of(self.actor), self.wielded(campaign)
        around = campaign.surroundings
        check = bare_check(campaign, self.actor, weapon.skill.value, self.terms)
        check = check.hampered(around.rain, around.water)
        if attacker.conditions:
            check = (
                check.plus("frightened", -2 if attacker.condition(ConditionName.FRIGHTENED) else 0)
                .shifted("aimed", Shift.UP, attacker.condition(ConditionName.AIMING))
                .shifted("prone", when=attacker.condition(ConditionName.PRONE))
                .shifted("blind", when=attacker.condition(ConditionName.BLIND))
            )
        # A blast has one roll, and is aimed at whichever of its targets can be seen.
        if self.targets and not any(self._sees(campaign, weapon, each) for each in self.targets):
            check = check.shifted("target unseen")
        if around.underwater:
            at_home = weapon.make is Make.KNIFE or (
                weapon.make is Make.NATURAL and attacker.aquatic
            )
            check = check.shifted("underwater", when=not at_home)
        if not weapon.ranged:
            return check
        ride = campaign.ride_of(self.actor)
        jolted = ride and ride.moving and not campaign.vehicle(ride.id).creature.stabilizer
        check = through_fog(check, around.fog).shifted("moving vehicle", when=jolted)
        return check.plus("range", 1 - self._increments(campaign, weapon))

    def chances(self, campaign: SentiusCampaign) -> dict[str, Fraction]:
        if not self.targets:
            return {}
        check, weapon = self.check(campaign), self.wielded(campaign)
        defenses = [_defense(campaign.creature(each), weapon) for each in self.targets]
        if len(defenses) > 1:
            return {
                "to hit any": check.chance(min(defenses)),
                "to hit all": check.chance(max(defenses)),
            }
        target = campaign.creature(self.target)
        defense = defenses[0]
        rules = campaign.house_rules
        totals = check.totals()
        blows = [self._blow(campaign, weapon, total) for total in totals if total >= defense]
        chances = {f"to hit {defense}": Fraction(len(blows), len(totals))}
        if isinstance(target, Being):
            wounding = (blows.count(b) * b.chance_to_wound(target, rules) for b in set(blows))
            return chances | {"to wound": sum(wounding, Fraction()) / len(totals)}
        piercing = sum(blow.net(target) > 0 for blow in blows)
        return chances | {"to pierce": Fraction(piercing, len(totals))}

    def resolve(self, resolution: SentiusResolution) -> ActionResult:
        weapon, check = self.wielded(resolution.campaign), self.check(resolution.campaign)
        self._require_a_shot(resolution, weapon)
        resolution.spend(self.actor, TurnAction.ATTACK)
        attacker = resolution.being(self.actor).without_conditions(ConditionName.AIMING)
        if weapon.needs_reloading and resolution.rules.track_ammo:
            if not (left := attacker.shots_left(weapon)):
                resolution.forbid(f"The {weapon.name} is empty until it is reloaded.")
            attacker = attacker.with_shots(weapon, max(0, left - 1))
        resolution.put(self.actor, attacker)
        result, hit = resolution.roll_check(check), set()
        for target in self.targets:
            if resolution.creature(target).down:  # killed in a crash that this same blast caused
                continue
            defense = _defense(resolution.creature(target), weapon)
            if result.total < defense:
                resolution.tell(target, f"is missed (defense {defense})")
                continue
            hit.add(target)
            resolution.know("Hit", self._tone_of_a_hit(resolution, result), str(result))
            land(resolution, target, self._blow(resolution.campaign, weapon, result.total))
        tone = self._tone_of_a_hit(resolution, result)

        def outcome(targets: Sequence[int]) -> ActionResult:
            if not (hits := len(hit.intersection(targets))):
                return ActionResult("Miss", Tone.PLAIN, result)
            return ActionResult(
                f"Hits {hits} of {len(targets)}" if targets[1:] else "Hit", tone, result
            )

        in_sight = [each for each in self.targets if known_as(resolution.campaign, each)]
        return replace(outcome(self.targets), in_public=outcome(in_sight))

    def _tone_of_a_hit(self, resolution: SentiusResolution, result: CheckResult) -> Tone:
        """Only criticals reach the recap. The players see the tone, so it ignores the harm done."""
        critical = result.degree is Degree.CRITICAL_SUCCESS
        if resolution.creature(self.actor).side is Side.ENEMY:
            return Tone.DISASTER if critical else Tone.FEAR
        return Tone.TRIUMPH if critical else Tone.HOPE

    def _require_a_shot(self, resolution: SentiusResolution, weapon: Weapon) -> None:
        if len(set(self.targets)) < len(self.targets):
            raise RuleError("Name each target once.")
        if not weapon.area and self.targets != (self.target,):
            raise RuleError(f"The {weapon.name} has no area. Choose one target.")
        if resolution.campaign.surroundings.underwater and weapon.make in USELESS_UNDERWATER:
            resolution.forbid(f"The {weapon.name} does not work underwater.")
        if weapon.ranged and self._increments(resolution.campaign, weapon) > _MOST_INCREMENTS:
            reach = _MOST_INCREMENTS * self._increment(resolution.campaign, weapon)
            resolution.forbid(f"The {weapon.name} reaches {reach} Units, not {self.distance}.")
        for target in self.targets or (self.target,):
            if resolution.creature(target).down:
                raise RuleError(
                    f"{resolution.label(target)} is already down. Choose another target."
                )
            combatant = find(resolution.campaign.combatants, target)
            if combatant and combatant.fate in (Fate.RETREATED, Fate.DEAD):
                resolution.forbid(f"{resolution.label(target)} is out of the fight.")
            ride = resolution.campaign.ride_of(target)
            outside = ride and self.actor not in ride.crew
            if ride and outside and not resolution.campaign.vehicle(ride.id).creature.exposed:
                resolution.forbid(
                    f"{resolution.label(target)} is sheltered inside {resolution.label(ride.id)}."
                )

    def _sees(self, campaign: SentiusCampaign, weapon: Weapon, who: int) -> bool:
        target = campaign.creature(who)
        sight = campaign.surroundings.sight(lit=bool(target.condition(ConditionName.LIT)))
        distance = max(1, self.distance) if weapon.ranged else 1
        return not target.condition(ConditionName.INVISIBLE) and (
            sight is None or distance <= sight
        )

    @staticmethod
    def _increment(campaign: SentiusCampaign, weapon: Weapon) -> int:
        halved = 2 if campaign.surroundings.underwater else 1
        return max(1, weapon.increment // halved)

    def _increments(self, campaign: SentiusCampaign, weapon: Weapon) -> int:
        return max(1, math.ceil(self.distance / self._increment(campaign, weapon)))

    @staticmethod
    def _blow(campaign: SentiusCampaign, weapon: Weapon, total: int) -> Blow:
        rules = campaign.house_rules
        extra = rules.crit_bonus_wounds if total >= rules.crit_at else 0
        return Blow(weapon.wounds + extra, weapon.effects)


def _defense(target: SentiusCreature, weapon: Weapon) -> int:
    return target.defense_against(ranged=weapon.ranged or bool(weapon.area))
