"""Losing hit points, and all that follows from falling below 0."""

from tracker.core.words import listed, shortened
from tracker.games.crossfire.affliction import Credit
from tracker.games.crossfire.character import Character
from tracker.games.crossfire.combat.scene import Scene
from tracker.games.crossfire.item import Item
from tracker.games.crossfire.monster import Monster


def wound(
    scene: Scene, victim_id: int, damage: int, credit: Credit | None, cause: str = ""
) -> None:
    """`cause` goes on a gravestone when there is no killer to name."""
    victim = scene[victim_id]
    if damage <= victim.hp:
        scene[victim_id] = victim.with_hp(victim.hp - damage)
        return
    if credit and (credit.id == victim_id or credit.id not in scene):
        credit = None
    if isinstance(victim, Character):
        _bury(scene, victim, victim.hp - damage, scene.label(credit.id) if credit else cause)
    else:
        _loot(scene, victim_id, victim.with_hp(victim.hp - damage))
    if credit and victim.credited:
        scene.remarks.append("Its experience was given out before.")
    elif credit:
        reward(scene, victim_id, credit)


def reward(scene: Scene, victim_id: int, credit: Credit) -> None:
    """Monsters gain nothing from a kill."""
    exp = scene[victim_id].worth
    if not (exp and isinstance(scene[credit.id], Character)):
        return
    scene[victim_id] = scene[victim_id].but(credited=True)
    present = [each.id for each in scene.before.party if not scene.is_dead(each.id)]
    shares = {each: scene[each].level + 4 for each in present} if scene.rules.party_exp else {}
    gains = {each: held * (exp // sum(shares.values())) for each, held in shares.items()}
    gains[credit.id] = gains.get(credit.id, 0) + exp - sum(gains.values())
    for earner, gain in gains.items():
        if gain:
            scene[earner] = scene[earner].gaining(gain, credit.skill)


def _loot(scene: Scene, victim_id: int, victim: Monster) -> None:
    carried = () if victim.looted else victim.inventory
    dropped = [each.but(worn=False) for each in carried if not each.no_drop]
    scene[victim_id] = victim.but(looted=True, conditions=())
    scene.floor += dropped
    drops = f" and drops {listed(map(str, dropped))}" if dropped else ""
    scene.remarks.append(f"{scene.label(victim_id)} dies{drops}.")


def _bury(scene: Scene, victim: Character, hp: int, killer: str) -> None:
    scene[victim.id] = victim.slain(scene.random_stat())
    slain = f", killed by {shortened(killer, 80)}" if killer else ""
    scene.floor.append(Item(name=f"Gravestone of {shortened(victim.name, 80)}{slain}"))
    scene.remarks.append(f"{victim.name} dies at {hp} hp, leaves a gravestone and wakes elsewhere.")
