"""The hint that the tray shows while nothing is drafted."""

from tracker.games.sentius.model.campaign import SentiusCampaign
from tracker.words import counted
from ui.keymap import ActionId


def what_next(campaign: SentiusCampaign) -> str:
    if not campaign.party and not campaign.combatants:
        return "Make a character, or add adversaries, and their dice come here."
    if not (fight := campaign.encounter):
        return "Use a card's menu to make a check, treat a wound or repair armor."
    if fight.won:
        return "Treat the wounded if you like, and then end the encounter."
    if not (slot := fight.acting):
        does = "moves the fight on" if fight.round else "rolls initiative"
        return f"{ActionId.NEXT_TURN.key} {does}."
    left = f"{campaign.who(slot.id).label} has {counted(slot.actions, 'action')} left"
    if not slot.actions:
        return f"{left}. {ActionId.NEXT_TURN.key} ends the turn."
    caster = campaign.being_of(slot.id)
    if power := caster.channeled_power:
        return f"{left}. {ActionId.NEXT_POWER.key} goes on with {power.name}; all else breaks it."
    return (
        f"{left}. {ActionId.NEXT_ATTACK.key} attacks, "
        + f"{ActionId.NEXT_POWER.key} takes up a power, " * bool(caster.powers)
        + f"{ActionId.MORE_ACTIONS.key} offers all else, "
        + f"and {ActionId.NEXT_TURN.key} ends the turn."
    )
