"""Whose turn it is, in any of the orders that a ruleset can choose."""

from tracker.engine.public_view import TurnState
from tracker.engine.turn_order import TurnEntry
from tracker.games.custom.model.campaign import CustomCampaign
from tracker.games.custom.model.creature import CustomCreature
from tracker.games.custom.model.encounter import Turn
from tracker.model.participant import Participant, participants_of


def in_the_fight(who: Participant[CustomCreature]) -> bool:
    return who.combatant.standing if who.combatant else not who.creature.defeat


def standing_ids(campaign: CustomCampaign) -> list[int]:
    return [each.id for each in participants_of(campaign) if in_the_fight(each)]


def turn_entries(campaign: CustomCampaign) -> list[TurnEntry]:
    """Those who are out of the fight are still listed."""
    if not (encounter := campaign.encounter):
        return []

    def entry(turn: Turn) -> TurnEntry:
        state = TurnState.DONE if turn.done else TurnState.WAITING
        state = TurnState.ACTING if turn.id == encounter.acting_id else state
        return TurnEntry(turn.id, state, "" if turn.initiative is None else str(turn.initiative))

    return [*map(entry, encounter.turns)]
