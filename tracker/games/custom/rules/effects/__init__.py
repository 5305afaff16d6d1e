"""One file for each kind of effect. `whom` is None where a trigger belongs to no creature."""

from collections.abc import Callable
from typing import Any

from tracker.games.custom.model.ruleset import effects as kinds
from tracker.games.custom.rules.effects import (
    ask,
    change,
    condition,
    defeat,
    fill,
    harm,
    heal,
    offer,
    remind,
)
from tracker.games.custom.rules.resolution import CustomResolution, Scope

CARRY_OUT: dict[type, Callable[[CustomResolution, Any, int | None, Scope], None]] = {
    kinds.Ask: ask.ask,
    kinds.Change: change.change,
    kinds.Defeat: defeat.defeat,
    kinds.Fill: fill.fill,
    kinds.Give: condition.give,
    kinds.Harm: harm.harm,
    kinds.Heal: heal.heal,
    kinds.Lift: condition.lift,
    kinds.Offer: offer.offer,
    kinds.Remind: remind.remind,
}
