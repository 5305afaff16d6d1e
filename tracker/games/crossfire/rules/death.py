"""Losing hit points, and all that follows from falling below 0."""

from tracker.games.crossfire.model.campaign import Verdict
from tracker.games.crossfire.model.character import Character
from tracker.games.crossfire.model.condition import Credit
from tracker.games.crossfire.model.item import Item, heaped
from tracker.games.crossfire.model.stat_block import Monster
from tracker.games.crossfire.rules.looting import Looting
from tracker.games.crossfire.rules.resolution import CrossfireResolution
from tracker.model.receipt import Tone
from tracker.words import listed, shortened


def wound(
    resolution: CrossfireResolution,
    victim_id: int,
    damage: int,
    credit: Credit | None,
    cause: str = "",
) -> None:
    """`cause` goes on a gravestone when there is no killer to name."""
    victim = resolution.creature(victim_id)
    if damage <= victim.hp:
        resolution.put(victim_id, victim.with_hp(victim.hp - damage))
        return
    if credit and (credit.id == victim_id or not resolution.is_present(credit.id)):
        credit = None
    if isinstance(victim, Character):
        _bury(
            resolution, victim, victim.hp - damage, resolution.label(credit.id) if credit else cause
        )
    else:
        _loot(resolution, victim_id, victim.with_hp(victim.hp - damage))
    if credit and victim.credited:
        resolution.remarks.append("Its experience was given out before.")
    elif credit:
        reward(resolution, victim_id, credit)


def reward(resolution: CrossfireResolution, victim_id: int, credit: Credit) -> None:
    """Monsters gain nothing from a kill."""
    exp = resolution.creature(victim_id).worth
    if not (exp and isinstance(resolution.creature(credit.id), Character)):
        return
    resolution.put(victim_id, resolution.creature(victim_id).but(credited=True))
    present = [each.id for each in resolution.campaign.party if not resolution.is_dead(each.id)]
    shares = (
        {each: resolution.creature(each).level + 4 for each in present}
        if resolution.rules.party_exp
        else {}
    )
    gains = {each: held * (exp // sum(shares.values())) for each, held in shares.items()}
    gains[credit.id] = gains.get(credit.id, 0) + exp - sum(gains.values())
    for earner, gain in gains.items():
        if gain:
            resolution.put(earner, resolution.creature(earner).gaining(gain, credit.skill))


def _loot(resolution: CrossfireResolution, victim_id: int, victim: Monster) -> None:
    resolution.put(victim_id, victim.but(looted=True, conditions=()))
    resolution.know(Verdict.SLAIN, Tone.TRIUMPH)
    dropped = []
    if not victim.looted:
        dropped = [each.but(worn=False) for each in victim.inventory if not each.no_drop]
        dropped += heaped(Looting(resolution, victim_id, victim.treasure).items())
    resolution.drop(*dropped)
    drops = f" and drops {listed(map(str, dropped))}" if dropped else ""
    resolution.remarks.append(f"{resolution.label(victim_id)} dies{drops}.")


def _bury(resolution: CrossfireResolution, victim: Character, hp: int, killer: str) -> None:
    resolution.put(victim.id, victim.slain(resolution.random_stat(victim.id)))
    slain = f", killed by {shortened(killer, 80)}" if killer else ""
    resolution.drop(Item(name=f"Gravestone of {shortened(victim.name, 80)}{slain}"))
    resolution.remarks.append(
        f"{victim.name} dies at {hp} hp, leaves a gravestone and wakes elsewhere."
    )
