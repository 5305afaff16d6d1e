"""The encounter sheet, as Markdown."""

from collections.abc import Sequence

from tracker.core.fighters import Fighter, fighters
from tracker.core.markdown import table
from tracker.core.receipt import LogEntry
from tracker.core.sheet import aftermath, numbered_log, setting, titled_sheet
from tracker.games.sentius.body import Body, Pool
from tracker.games.sentius.campaign import SentiusCampaign
from tracker.games.sentius.person import Person

_COLUMNS = "Name", "Side", "Health", "Cybernetic", "Armor", "Penalty", "Shots", "State"


def encounter_sheet(campaign: SentiusCampaign, log: Sequence[LogEntry]) -> str:
    order = ((campaign.who(s.fighter_id).label, s.note, s.turn.value) for s in campaign.seats)
    sections = {
        "Scene": setting(campaign, {"Surroundings": ", ".join(campaign.surroundings.unusual)}),
        f"Round {campaign.round}": table(("Name", "Initiative", "Turn"), order),
        "Combatants": table(_COLUMNS, (_row(campaign, who) for who in fighters(campaign))),
        "Log": numbered_log(log),
        "Aftermath": aftermath(campaign, "Wear"),
    }
    return titled_sheet(campaign, sections)


def _row(campaign: SentiusCampaign, who: Fighter[Body]) -> list[object]:
    body = who.body
    state = [*map(str, body.conditions), *["hidden"] * who.hidden]
    if who.copy and not who.copy.standing:
        state.append(who.copy.status)
    shots = []
    if isinstance(body, Person):
        shots = [f"{w.name} {body.shots_left(w)}/{w.shots}" for w in body.weapons if w.shots]
        if ride := campaign.ride_of(who.id):
            state.append(f"aboard {campaign.who(ride.id).label}")
    else:
        state.append(campaign.running.ride(who.id).speed)
    dice = [
        f"{body.left(pool)} of {body.most(pool)}" if body.most(pool) else "-"
        for pool in (Pool.HEALTH, Pool.CYBERNETIC)
    ]
    rest = body.armor, -body.wear.penalty, ", ".join(shots) or "-", ", ".join(state) or "-"
    return [who.label, body.side, *dice, *rest]
