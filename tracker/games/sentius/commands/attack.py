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
from tracker.games.sentius.rules import ranges
from tracker.games.sentius.rules.checks import Check, CheckResult, Shift, bare_check, through_fog
from tracker.games.sentius.rules.hits import Blow, land
from tracker.games.sentius.rules.ranges import Distance, Source
from tracker.games.sentius.rules.resolution import SentiusResolution
from tracker.model.grid import Square, square_name
from tracker.model.map import MapToken
from tracker.model.participant import Participant
from tracker.model.receipt import Tone
from tracker.words import counted, listed

_MOST_INCREMENTS = 4
USELESS_UNDERWATER = (Make.SLUG, Make.PLASMA, Make.STRUNG, Make.THROWN)


class Attack(SentiusAction, frozen=True):
    weapon: str
    distance: int | None = None
    """In Units, for a ranged weapon. With None, it is measured or remembered."""
    square: Square | None = None
    """Where a blast is aimed, in place of its first target."""
    spared: tuple[int, ...] = ()
    """Those within a blast's radius whom the GM leaves out, as when a wall is between."""
    aims_at = "target"

    @property
    def name(self) -> str:
        return self.weapon

    def wielded(self, campaign: SentiusCampaign) -> Weapon:
        return campaign.being_of(self.actor).weapon(self.weapon)

    @property
    def lacks_a_target(self) -> bool:
        return not (self.targets or self.square)

    def range(self, campaign: SentiusCampaign) -> Distance:
        """With no map, whoever attacks in melee is taken to have closed in."""
        ranged = self.wielded(campaign).ranged
        if ranged and self.distance is not None:
            return Distance(max(1, self.distance), Source.GIVEN)
        if self.square:
            return (
                ranges.distance_to(campaign, self.actor, ranges.spot(self.square)) or ranges.ASSUMED
            )
        if not self.targets:
            return ranges.ASSUMED
        known = ranges.distance_between(campaign, self.actor, self.target)
        closed_in = not ranged and known.source is Source.REMEMBERED
        return Distance(1, Source.GIVEN) if closed_in else known

    def centre(self, campaign: SentiusCampaign) -> MapToken | None:
        """Where its blast goes off, if it has one and there is a map to show it."""
        if self.lacks_a_target or not self.wielded(campaign).area:
            return None
        return ranges.spot(self.square) if self.square else ranges.token_of(campaign, self.target)

    def in_radius(self, campaign: SentiusCampaign) -> list[int]:
        """Those whom the map puts within its blast, other than its targets."""
        if not (centre := self.centre(campaign)):
            return []
        caught = ranges.in_blast(campaign, self.actor, centre, self.wielded(campaign).area)
        return [each for each in caught if each not in self.targets]

    def affected(self, campaign: SentiusCampaign) -> tuple[int, ...]:
        return *self.targets, *(e for e in self.in_radius(campaign) if e not in self.spared)

    def aimed_at(self, campaign: SentiusCampaign, target: int) -> Self:
        """For a blast with no map, adds the target, or removes it if it was already chosen."""
        if not self.wielded(campaign).area or ranges.token_of(campaign, target):
            return replace(self, targets=(target,), square=None, spared=())
        others = tuple(each for each in self.targets if each != target)
        return replace(self, targets=others if target in self.targets else (*others, target))

    def whom(self, campaign: SentiusCampaign) -> str:
        """One who is caught in their own blast is named too."""
        caught = listed(campaign.who(each).label for each in self.affected(campaign))
        return caught or (square_name(self.square) if self.square else "")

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
        if not self._sees_its_mark(campaign):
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
        if not (affected := self.affected(campaign)):
            return {}
        check, weapon = self.check(campaign), self.wielded(campaign)
        defenses = [_defense(campaign.creature(each), weapon) for each in affected]
        if len(defenses) > 1:
            return {
                "to hit any": check.chance(min(defenses)),
                "to hit all": check.chance(max(defenses)),
            }
        target = campaign.creature(affected[0])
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
        affected, distance = self.affected(resolution.campaign), self.range(resolution.campaign)
        for target in self.targets[:1]:
            ranges.remember(resolution, self.actor, target, distance)
        resolution.spend(self.actor, TurnAction.ATTACK)
        attacker = resolution.being(self.actor).without_conditions(ConditionName.AIMING)
        if weapon.runs_out and resolution.rules.track_ammo:
            if not (left := attacker.shots_left(weapon)):
                resolution.forbid(
                    f"{resolution.label(self.actor)} has no {weapon.name} left."
                    if weapon.counted
                    else f"The {weapon.name} is empty until it is reloaded."
                )
            attacker = attacker.with_shots(weapon, max(0, left - 1))
        resolution.put(self.actor, attacker)
        result, hit = resolution.roll_check(check), set()
        for target in affected:
            if resolution.creature(target).down:  # killed in a crash that this same blast caused
                continue
            defense = _defense(resolution.creature(target), weapon)
            if result.total < defense:
                resolution.tell(target, f"is missed (defense {defense})")
                continue
            hit.add(target)
            resolution.know("Hit", self._tone_of_a_hit(resolution, result), str(result))
            land(resolution, target, self._blow(resolution.campaign, weapon, result.total))
        if distance.source is Source.MAP and weapon.ranged:
            resolution.tell(self.actor, f"is {counted(distance.units, 'Unit')} away")
        tone = self._tone_of_a_hit(resolution, result)

        def outcome(targets: Sequence[int]) -> ActionResult:
            if not (hits := len(hit.intersection(targets))):
                return ActionResult("Miss" if targets else "Hits nobody", Tone.PLAIN, result)
            return ActionResult(
                f"Hits {hits} of {len(targets)}" if targets[1:] else "Hit", tone, result
            )

        in_sight = [each for each in affected if known_as(resolution.campaign, each)]
        return replace(outcome(affected), in_public=outcome(in_sight))

    def _tone_of_a_hit(self, resolution: SentiusResolution, result: CheckResult) -> Tone:
        """Only criticals reach the recap. The players see the tone, so it ignores the harm done."""
        critical = result.degree is Degree.CRITICAL_SUCCESS
        if resolution.creature(self.actor).side is Side.ENEMY:
            return Tone.DISASTER if critical else Tone.FEAR
        return Tone.TRIUMPH if critical else Tone.HOPE

    def _require_a_shot(self, resolution: SentiusResolution, weapon: Weapon) -> None:
        campaign = resolution.campaign
        if len(set(self.targets)) < len(self.targets):
            raise RuleError("Name each target once.")
        if not weapon.area and (self.square or self.targets != (self.target,)):
            raise RuleError(f"The {weapon.name} has no area. Choose one target.")
        if self.square and not (campaign.map and self.square in campaign.map.ground):
            raise RuleError(f"{square_name(self.square)} is not on a map. Choose a target instead.")
        if campaign.surroundings.underwater and weapon.make in USELESS_UNDERWATER:
            resolution.forbid(f"The {weapon.name} does not work underwater.")
        reach = _MOST_INCREMENTS * self._increment(campaign, weapon) if weapon.ranged else 1
        ranges.require_within(resolution, f"The {weapon.name}", reach, self.range(campaign))
        for target in (self.target,) if self.lacks_a_target else self.targets:
            if resolution.creature(target).down:
                raise RuleError(
                    f"{resolution.label(target)} is already down. Choose another target."
                )
            ranges.require_in_reach(resolution, self.actor, target)

    def _sees_its_mark(self, campaign: SentiusCampaign) -> bool:
        """A blast has one roll, and is aimed at whichever of its targets can be seen."""
        units = self.range(campaign).units if self.wielded(campaign).ranged else 1
        if self.targets:
            return any(ranges.can_see(campaign, each, units) for each in self.targets)
        sight = campaign.surroundings.sight()
        return not self.square or sight is None or units <= sight

    @staticmethod
    def _increment(campaign: SentiusCampaign, weapon: Weapon) -> int:
        halved = 2 if campaign.surroundings.underwater else 1
        return max(1, weapon.increment // halved)

    def _increments(self, campaign: SentiusCampaign, weapon: Weapon) -> int:
        return max(1, math.ceil(self.range(campaign).units / self._increment(campaign, weapon)))

    @staticmethod
    def _blow(campaign: SentiusCampaign, weapon: Weapon, total: int) -> Blow:
        rules = campaign.house_rules
        extra = rules.crit_bonus_wounds if total >= rules.crit_at else 0
        return Blow(weapon.wounds + extra, weapon.effects)


def _defense(target: SentiusCreature, weapon: Weapon) -> int:
    return target.defense_against(ranged=weapon.ranged or bool(weapon.area))
