"""Ready stat blocks for when the GM has only a name."""

from tracker.games.sentius.model.being import Abilities
from tracker.games.sentius.model.die_sizes import Size
from tracker.games.sentius.model.stat_block import Block, Npc, Vehicle
from tracker.games.sentius.model.training import LEADERSHIP, Rank, Skill
from tracker.games.sentius.model.weapons import Handling
from tracker.games.sentius.rules.armory import ARMORY


def improvised(name: str) -> dict[str, Block]:
    def npc(bonus: int, rank: Rank, rating: int, die: Size, *weapons: str) -> Npc:
        skills = Handling.FIREARMS.value, Handling.MELEE.value, LEADERSHIP
        return Npc(
            name=name,
            armor_rating=rating,
            armor_die=die,
            abilities=Abilities(**dict.fromkeys(Abilities.model_fields, bonus)),
            skills=tuple(Skill(name=each, rank=rank) for each in skills),
            weapons=tuple(each for each in reversed(ARMORY) if each.name in weapons),
        )

    return {
        "Rabble": npc(2, Rank.APPRENTICE, 0, Size.ZERO, "Slug pistol", "Knife"),
        "Soldier": npc(4, Rank.PROFESSIONAL, 2, Size.D6, "Slug rifle", "Short sword"),
        "Elite": npc(6, Rank.EXPERT, 3, Size.D8, "Plasma ejector", "Long sword"),
        "Vehicle": Vehicle(name=name, defense=8),
    }
