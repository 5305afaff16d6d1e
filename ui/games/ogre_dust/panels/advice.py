"""The hint that the tray shows while nothing is drafted."""

from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.model.encounter import Phase, Side, Way
from tracker.games.ogre_dust.rules.statuses import stopped_by
from tracker.model.participant import participants_of
from tracker.words import listed
from ui.keymap import ActionId


def next_step(campaign: OgreCampaign) -> str:
    order = campaign.order
    if not campaign.party:
        return "Make a character, or drop stat blocks on this window."
    if not campaign.encounter:
        return "Start an encounter. A character's menu has tests, which need no fight."
    if not campaign.combatants:
        return "Add adversaries, and then begin the fight."
    if not all(map(campaign.standing, Side)):
        everyone = participants_of(campaign)
        if hiders := [each.label for each in everyone if campaign.absence(each) == Way.HIDING]:
            who = f"{listed(hiders, most=3)} {'are' if hiders[1:] else 'is'}"
            return f"{who} still in hiding. Choose Come back in their menu, or end the encounter."
        return "One side has nobody left in the fight. End the encounter, or add latecomers."
    if not order:
        placing = "Place the tokens. " if campaign.map else ""
        return f"{placing}Play the meeting, or begin the fight ({ActionId.NEXT_TURN.key})."
    if order.phase is Phase.LEAVING:
        return (
            f"Add latecomers, or let someone leave from their menu. {ActionId.NEXT_TURN.key} "
            "starts the next round."
        )
    acting = campaign.who(order.acting) if order.acting else None
    if acting and not order.action_used and not campaign.absence(acting):
        if status := stopped_by(campaign, acting):
            return f"{acting.label} has {status}, and can only pass ({ActionId.PASS.key})."
        if all(map(campaign.under_fog, campaign.enemies(acting))):
            return "No foe is in sight. Move, uncover more of the map, or end the encounter."
        if not acting.creature.attacks:
            return (
                f"{acting.label} has no attack. Give them one on the Party page, or move, or "
                f"pass ({ActionId.PASS.key})."
            )
        return (
            f"Click an enemy or press {ActionId.NEXT_TARGET.key} to attack, pick an action "
            f"({ActionId.NEXT_ATTACK.key}), move, or pass ({ActionId.PASS.key})."
        )
    if not campaign.waiting():
        return (
            "Everyone has acted. Pick who opens the next phase, or end this one "
            f"({ActionId.NEXT_TURN.key})."
        )
    return f"Pick who is next in the strip above, or press {ActionId.NEXT_TURN.key}."
