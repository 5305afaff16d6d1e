"""The encounter sheet, as Markdown."""

from collections.abc import Sequence

from tracker.formats.encounter_sheet import aftermath, numbered_log, setting, titled_sheet
from tracker.formats.markdown_writing import blocks, inline, table
from tracker.games.ogre_dust.model.attributes import Attribute
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.model.roster import OgreParticipant
from tracker.model.grid import SIGNS, square_name
from tracker.model.participant import participants_of
from tracker.model.receipt import LogEntry

_COLUMNS = ("Name", *(each.label for each in Attribute), "Square", "State")


def encounter_sheet(campaign: OgreCampaign, log: Sequence[LogEntry]) -> str:
    everyone = participants_of(campaign)
    turn = campaign.order.caption if campaign.order else "The sides have not rolled yet"
    sections = {
        "Encounter": setting(campaign, {"Turn": turn}),
        "Party": table(_COLUMNS, (_row(campaign, each) for each in everyone if not each.combatant)),
        "Adversaries": table(
            _COLUMNS, (_row(campaign, each) for each in everyone if each.combatant)
        ),
        "Map": _map(campaign),
        "Log": numbered_log(log),
        "Aftermath": aftermath(campaign, "Points left"),
    }
    return titled_sheet(campaign, sections)


def _row(campaign: OgreCampaign, who: OgreParticipant) -> list[str]:
    creature, square = who.creature, campaign.square(who)
    state = [
        campaign.absence(who) or creature.state,
        who.concealment,
        *map(str, creature.conditions),
    ]
    points = (f"{creature.left(each)} / {creature.most(each)}" for each in Attribute)
    return [
        who.label,
        *points,
        square_name(square) if square else "",
        ", ".join(filter(None, state)),
    ]


def _map(campaign: OgreCampaign) -> str:
    if not campaign.map:
        return ""
    legend = ", ".join(f"`{sign}` {terrain}" for terrain, sign in SIGNS.items())
    hazards = (
        f"{inline(each.name)}: {', '.join(map(square_name, each.squares))}"
        for each in campaign.map.hazards
    )
    return blocks("\n".join(["```", *campaign.map.ground.rows, "```"]), legend, *hazards)
