"""The chips of a caster's powers, on their card and beside the log."""

from functools import partial

from tracker.commands.counters import SetCounter
from tracker.games.sentius.commands.casting import Cast, Channel
from tracker.games.sentius.model.being import Being, channel_key
from tracker.games.sentius.model.campaign import in_the_fight
from tracker.games.sentius.model.powers import Power
from tracker.model.participant import Participant
from tracker.words import shortened
from ui.games.sentius.draft import SentiusDraft
from ui.paint.parts import Chip
from ui.widgets.actions import Action, Items

_MOST_PIPS = 4


def power_chips(draft: SentiusDraft, who: Participant[Being], prefix: str) -> list[Chip]:
    return [_power_chip(draft, who, each, prefix) for each in who.creature.powers]


def channeling_chips(draft: SentiusDraft, who: Participant[Being]) -> list[Chip]:
    """Goes among the conditions, so that it shows on a folded card too."""
    if not (power := who.creature.channeled_power):
        return []
    progress = f"{who.creature.channeled(power)} of {power.actions}"
    return [
        Chip(
            f"{shortened(power.name, 12)} {progress}",
            menu=partial(power_menu, draft, who, power),
            chosen=True,
            tip=f"Channeling {power.name}, {progress}. Other actions break it, and a wound may.",
            name=f"{who.label} channeling",
            brief=progress,
        )
    ]


def power_menu(draft: SentiusDraft, who: Participant[Being], power: Power) -> Items:
    key, begun = channel_key(power), who.creature.channeled(power) > 0
    channel = partial(draft.channel, who.id, power.name)
    ask = partial(draft.ask_counter, "Actions channeled so far:", who.id, key)
    return [
        Action("Channel for the rest of the turn", channel),
        Action("Channel for one action", partial(channel, once=True)),
        Action("Actions channeled…", ask, enabled=power.actions > 1),
        Action("Break it off", partial(draft.run, SetCounter(who.id, key, 0)), enabled=begun),
    ]


def _power_chip(draft: SentiusDraft, who: Participant[Being], power: Power, prefix: str) -> Chip:
    done, held = who.creature.channeled(power), draft.command
    drained = not who.creature.left(power.pool.die)
    tip = ", ".join(power.details)
    return Chip(
        f"{power.name} {'●' * done}{'○' * (power.actions - done)}"
        if power.actions <= _MOST_PIPS
        else f"{power.name} {done}/{power.actions}",
        partial(draft.channel, who.id, power.name),
        dimmed=drained or not in_the_fight(who),
        chosen=isinstance(held, Cast | Channel)
        and (held.actor, held.power) == (who.id, power.name),
        tip=f"The {power.pool} pool is empty. {tip}" if drained else tip,
        menu=partial(power_menu, draft, who, power),
        name=f"{prefix} {power.name}",
    )
