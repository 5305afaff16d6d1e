"""What is marked public for the sake of a character's card tells nothing of an adversary."""

from tracker.games.sentius.model.creature import Magazine
from tracker.games.sentius.model.stat_block import Npc


def test_an_adversarys_abilities_powers_shots_and_actions_do_not_show(game, table):
    table.do("next 1 1 1 1")
    powers = next(e.powers for e in table.now.library if isinstance(e, Npc) and e.powers)
    keen = dict.fromkeys(["agility", "intuition", "presence", "quickness", "reasoning"], 9)
    other = table.now
    for combatant in table.now.combatants:
        if isinstance(block := combatant.block, Npc):
            block = block.but(
                abilities=block.abilities.but(**keen),
                figures=block.figures.but(pace=30),
                powers=powers,
                wear=block.wear.but(magazines=[Magazine(weapon=block.weapons[0].name, left=0)]),
            )
            other = other.with_combatant(combatant.but(block=block))
    foes = {each.id for each in other.combatants}
    slots = [each.but(actions=0) if each.id in foes else each for each in other.slots]
    other = other.but(encounter=other.running.but(order=slots))
    assert other.combatants != table.now.combatants
    assert game.public_view(other) == game.public_view(table.now)
