"""What a power does to its target, and what it costs its pool."""

from tracker.errors import RuleError
from tracker.games.sentius.model.being import Being
from tracker.games.sentius.model.creature import ConditionName, UsageDie
from tracker.games.sentius.model.powers import Afflict, Heal, Mend, Narrate, Power, Wound
from tracker.games.sentius.rules.hits import Blow, land
from tracker.games.sentius.rules.resolution import SentiusResolution
from tracker.games.sentius.rules.wounds import healed, step_down, usage_failures


def require_a_fit_target(resolution: SentiusResolution, power: Power, target: int) -> None:
    creature, label = resolution.creature(target), resolution.label(target)
    match power.effect:
        case Heal() | Mend() if not isinstance(creature, Being):
            raise RuleError(f"{label} is a vehicle, which cannot be healed. Repair it instead.")
        case Heal() | Mend() if creature.dead:
            raise RuleError(f"{label} is dead. Set their Health by hand if that is a mistake.")
        case Wound() | Afflict() if creature.down:
            raise RuleError(f"{label} is already down. Choose another target.")


def take_effect(resolution: SentiusResolution, power: Power, target: int) -> str:
    """Gives a headline for what happened."""
    short = resolution.rules.short_ladder
    match power.effect:
        case Wound(wounds=wounds, effects=effects):
            land(resolution, target, Blow(wounds, effects))
            return "Hit"
        case Heal(steps=steps):
            resolution.put(target, healed(resolution.being(target), short, steps=steps))
            return "Healed"
        case Mend():
            resolution.put(target, healed(resolution.being(target), short, penalty=1))
            return "Mended"
        case Afflict(condition=condition, turns=turns):
            return _afflict(resolution, target, ConditionName(condition), turns)
        case Narrate(text=text):
            resolution.remarks += [f"{power.name}: {text}"] * bool(text)
            return "Success"


def _afflict(resolution: SentiusResolution, target: int, name: ConditionName, turns: int) -> str:
    """It never shortens a condition that they already have."""
    creature = resolution.creature(target)
    fearless = isinstance(creature, Being) and creature.fearless
    if name not in creature.possible_conditions or (fearless and name is ConditionName.FRIGHTENED):
        resolution.tell(target, f"cannot be {name}")
        return "Immune"
    held = creature.condition(name)
    if not held or (held.timed and held.count and held.count < turns):
        resolution.put(target, creature.with_condition(name, turns, timed=True))
    return name.value


def drain(resolution: SentiusResolution, who: int, pool: UsageDie, checks: int) -> None:
    """Pool checks in a row, each at the size left by the last."""
    for _ in range(checks):
        if usage_failures(resolution, who, pool):
            step_down(resolution, who, pool)
