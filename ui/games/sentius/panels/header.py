"""The middle of the window's header: the round, morale and sight."""

from tracker.games.sentius.model.campaign import SentiusCampaign
from tracker.games.sentius.model.creature import Side
from ui.paint.sketch import Sketch
from ui.play.round_counter import draw_counters
from ui.theme import Ink


def draw_header(campaign: SentiusCampaign, sketch: Sketch) -> None:
    if not (fight := campaign.encounter):
        return
    line = draw_counters(sketch, {"Round": fight.round})
    morale, sight = campaign.house_rules.morale_round, fight.surroundings.sight()
    if fight.won:
        gone = "The enemy has fled" if fight.routed else "No enemy is left"
        sketch.text(line, f"{gone}. End the encounter?", ink=Ink.SELECTION)
    elif fight.round and all(who.creature.side is Side.ENEMY for who in campaign.able_participants):
        sketch.text(line, "The party is down. End the encounter?", ink=Ink.STRESS)
    else:
        facts = ["Morale every round" if fight.round >= morale else f"Morale from round {morale}"]
        if sight is not None:
            facts.append(f"sight {sight} Units")
        sketch.text(line, " · ".join(facts), ink=Ink.MUTED)
