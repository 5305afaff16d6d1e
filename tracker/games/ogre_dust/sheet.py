"""The encounter sheet, as Markdown."""

from collections.abc import Sequence

from tracker.core.fighters import fighters
from tracker.core.markdown import blocks, table
from tracker.core.receipt import LogEntry
from tracker.core.sheet import aftermath, numbered_log, setting, titled_sheet
from tracker.games.ogre_dust.attributes import Attribute
from tracker.games.ogre_dust.campaign import OgreCampaign
from tracker.games.ogre_dust.muster import Who
from tracker.games.ogre_dust.terrain import SIGNS, square_name

_COLUMNS = ("Name", *(each.label for each in Attribute), "Square", "State")


def encounter_sheet(campaign: OgreCampaign, log: Sequence[LogEntry]) -> str:
    everyone = fighters(campaign)
    turn = campaign.order.caption if campaign.order else "The sides have not rolled yet"
    sections = {
        "Encounter": setting(campaign, {"Turn": turn}),
        "Party": table(_COLUMNS, (_row(campaign, each) for each in everyone if not each.copy)),
        "Adversaries": table(_COLUMNS, (_row(campaign, each) for each in everyone if each.copy)),
        "Map": _map(campaign),
        "Log": numbered_log(log),
        "Aftermath": aftermath(campaign, "Points left"),
    }
    return titled_sheet(campaign, sections)


def _row(campaign: OgreCampaign, who: Who) -> list[str]:
    body, square = who.body, campaign.square(who)
    state = [campaign.absence(who) or body.state, "hidden" * who.hidden, *map(str, body.statuses)]
    points = (f"{body.left(each)} / {body.most(each)}" for each in Attribute)
    return [
        who.label,
        *points,
        square_name(square) if square else "",
        ", ".join(filter(None, state)),
    ]


def _map(campaign: OgreCampaign) -> str:
    if not campaign.board:
        return ""
    legend = ", ".join(f"`{sign}` {terrain}" for terrain, sign in SIGNS.items())
    return blocks("\n".join(["```", *campaign.board.ground.rows, "```"]), legend)
