"""Channeling a power over one or more actions, the last of which casts it."""

from fractions import Fraction

from tracker.errors import RuleError
from tracker.games.sentius.commands.base import ActionResult, SentiusAction
from tracker.games.sentius.model.being import Being
from tracker.games.sentius.model.campaign import SentiusCampaign, is_enemy
from tracker.games.sentius.model.creature import ConditionName, Side, UsageDie
from tracker.games.sentius.model.encounter import TurnAction
from tracker.games.sentius.model.powers import Heal, Mend, Narrate, Power, Wound
from tracker.games.sentius.model.training import MAGIC, SUCCESS_AT, Degree, Skill
from tracker.games.sentius.rules import ranges
from tracker.games.sentius.rules.checks import Check, Terms, check_at, skill_check, through_fog
from tracker.games.sentius.rules.hits import Blow
from tracker.games.sentius.rules.power_effects import drain, require_a_fit_target, take_effect
from tracker.games.sentius.rules.ranges import Distance, Source
from tracker.games.sentius.rules.resolution import SentiusResolution
from tracker.model.participant import participants_of
from tracker.model.receipt import Tone


def next_channel(
    campaign: SentiusCampaign, actor: int, name: str, once: bool = False
) -> "Channel | Cast":
    """Gives a power one action, or else all that the turn has left, and casts it if that is enough.

    Any other action would break it, so there is seldom a reason to keep one back.
    """
    caster = campaign.being_of(actor)
    power, slot = caster.power(name), campaign.slot_of(actor)
    needed = power.actions - caster.channeled(power)
    spare = max(1, slot.actions if slot else 0) if campaign.in_combat else needed
    if (actions := 1 if once else spare) < needed:
        return Channel(actor, name, actions)
    needs_nobody = not power.range or isinstance(power.effect, Narrate)
    return Cast(actor, name, targets=(actor,) if needs_nobody else ())


class _OfAPower(SentiusAction, frozen=True):
    power: str

    @property
    def name(self) -> str:
        return self.power

    def used(self, campaign: SentiusCampaign) -> Power:
        return campaign.being_of(self.actor).power(self.power)

    def candidates(self, campaign: SentiusCampaign) -> list[int]:
        power, side = self.used(campaign), campaign.creature(self.actor).side
        if not power.range:
            return [self.actor]
        everyone = [who for who in participants_of(campaign) if not who.unseen]
        if power.hostile:
            return [who.id for who in everyone if is_enemy(who, side)]
        return [
            who.id
            for who in everyone
            if isinstance(who.creature, Being)
            and who.creature.side.stands_with(side)
            and _could_gain(who.creature, power)
        ]

    def _channel(self, resolution: SentiusResolution, actions: int) -> None:
        power, caster = self.used(resolution.campaign), resolution.able(self.actor)
        if not caster.creature.left(power.pool.die):
            resolution.forbid(f"{caster.label}'s {power.pool} pool is empty until they rest.")
        if caster.creature.channeled_power != power:
            resolution.break_channeling(self.actor, f"turns to {power.name}")
        slot = resolution.campaign.slot_of(self.actor)
        if not resolution.campaign.in_combat:
            return
        if slot and 0 < slot.actions < actions:
            resolution.forbid(
                f"{power.name} needs {actions} more actions, and {caster.label} has "
                f"{slot.actions}. Channel it across rounds."
            )
        for _ in range(min(actions, max(1, slot.actions if slot else 0))):
            resolution.spend(self.actor, TurnAction.CHANNEL)


class Channel(_OfAPower, frozen=True):
    """Actions that go into a power without finishing it."""

    actions: int = 1

    def resolve(self, resolution: SentiusResolution) -> ActionResult:
        power = self.used(resolution.campaign)
        done = resolution.being(self.actor).channeled(power) + self.actions
        if done >= power.actions:
            raise RuleError(f"That would finish {power.name}. Cast it instead.")
        self._channel(resolution, self.actions)
        resolution.put(self.actor, resolution.being(self.actor).with_channeled(power, done))
        return ActionResult(f"Channels {done} of {power.actions}")


class Cast(_OfAPower, frozen=True):
    """All the actions that a power still needs, and then the power itself."""

    distance: int | None = None
    """In Units. With None, it is measured or remembered."""
    aims_at = "target"

    def range(self, campaign: SentiusCampaign) -> Distance:
        if self.distance is not None:
            return Distance(max(1, self.distance), Source.GIVEN)
        if not self._on_another:
            return ranges.ASSUMED
        return ranges.distance_between(campaign, self.actor, self.target)

    def check(self, campaign: SentiusCampaign) -> Check:
        caster, power, around = (
            campaign.being_of(self.actor),
            self.used(campaign),
            campaign.surroundings,
        )
        check = check_at(campaign, self.actor, Skill(name=power.name, rank=power.rank), self.terms)
        check = check.plus("augments", -caster.cybernetic_parts - caster.augments)
        check = through_fog(check, around.fog).hampered(around.rain)
        if not self._on_another:
            return check
        seen = ranges.can_see(campaign, self.target, self.range(campaign).units)
        check = check.shifted("blind", when=caster.condition(ConditionName.BLIND))
        return check.shifted("target unseen", when=not seen)

    def chances(self, campaign: SentiusCampaign) -> dict[str, Fraction]:
        works = self.check(campaign).chance(SUCCESS_AT)
        chances = {"to cast": works}
        if resistance := self._resistance(campaign):
            works *= 1 - resistance.chance(SUCCESS_AT)
            chances["unresisted"] = works
        effect = self.used(campaign).effect
        target = campaign.creature(self.target) if self.targets else None
        if isinstance(effect, Wound) and isinstance(target, Being):
            blow = Blow(effect.wounds, effect.effects)
            chances["to wound"] = works * blow.chance_to_wound(target, campaign.house_rules)
        return chances

    def resolve(self, resolution: SentiusResolution) -> ActionResult:
        power, check = self.used(resolution.campaign), self.check(resolution.campaign)
        self._channel(resolution, power.actions - resolution.being(self.actor).channeled(power))
        self._require_its_target(resolution, power)
        resolution.put(self.actor, resolution.being(self.actor).with_channeled(power, 0))
        result = resolution.roll_check(check)
        resolution.know(result.degree.value, result.degree.tone, str(result))
        if not result.degree.successes:
            outcome = ActionResult(result.degree.value, Tone.PLAIN, result)
        elif self._is_resisted(resolution):
            resolution.know("Resisted", Tone.PLAIN, str(result))
            outcome = ActionResult("Resisted", Tone.PLAIN, result)
        else:
            headline = take_effect(resolution, power, self.target)
            ours = resolution.creature(self.actor).side is not Side.ENEMY
            outcome = ActionResult(headline, Tone.HOPE if ours else Tone.FEAR, result)
        botched = result.degree is Degree.CRITICAL_FAILURE
        drain(resolution, self.actor, power.pool.die, power.pool_checks + botched)
        return outcome

    @property
    def _on_another(self) -> bool:
        return self.targets[:1] not in ((), (self.actor,))

    def _require_its_target(self, resolution: SentiusResolution, power: Power) -> None:
        if self.targets != (self.target,):
            raise RuleError(f"{power.name} has one target.")
        require_a_fit_target(resolution, power, self.target)
        if not self._on_another:
            return
        distance = self.range(resolution.campaign)
        if not power.range:
            resolution.forbid(f"{power.name} works only on {resolution.label(self.actor)}.")
        else:
            ranges.require_within(resolution, power.name, power.range, distance)
        ranges.require_in_reach(resolution, self.actor, self.target)
        ranges.remember(resolution, self.actor, self.target, distance)

    def _resistance(self, campaign: SentiusCampaign) -> Check | None:
        """Nobody resists their own power, and a vehicle has nothing to resist with."""
        resist = self.used(campaign).resist
        if not (resist and self._on_another):
            return None
        target = campaign.creature(self.target)
        if target.down or not isinstance(target, Being):
            return None
        return skill_check(campaign, self.target, MAGIC, Terms(resist))

    def _is_resisted(self, resolution: SentiusResolution) -> bool:
        resistance = self._resistance(resolution.campaign)
        return bool(resistance and resolution.roll_and_report(resistance).degree.successes)


def _could_gain(being: Being, power: Power) -> bool:
    match power.effect:
        case Heal():
            return being.damaged(UsageDie.HEALTH) and not being.dead
        case Mend():
            return being.wear.penalty > 0 and not being.dead
    return not being.down
