"""The hint that the tray shows until there is an outcome."""

from tracker.games.crossfire.commands.acting import UseAttack
from tracker.games.crossfire.model.campaign import CrossfireCampaign
from ui.keymap import ActionId


def what_next(campaign: CrossfireCampaign, drafted: UseAttack | None) -> str:
    fight = campaign.encounter
    if drafted and drafted.attack(campaign).is_spell:
        return (
            f"Click each target's name, or press {ActionId.NEXT_TARGET.key}, and "
            f"{ActionId.ADD_TARGET.key} for another."
        )
    if drafted:
        return f"Click the name of the target, or press {ActionId.NEXT_TARGET.key}."
    if not campaign.party:
        return "There is no party yet. Make a character with + New, or drop their sheet here."
    if all(each.out for each in campaign.party):
        return "The whole party has died. Bring them back from their cards."
    if not fight and any(each.hp < each.most_hp for each in campaign.party):
        return "Add adversaries when you are ready. To heal someone, click their hit points."
    if not (fight and fight.combatants):
        return "Add adversaries, and the order of the first round appears above."
    if fight.won:
        ending = "Share out the floor, and end" if campaign.floor else "End"
        return f"No monster is left standing. {ending} the encounter."
    return (
        f"Click an attack on a card and then its target, or press {ActionId.NEXT_TURN.key} to "
        "move on."
    )
