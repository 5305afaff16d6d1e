"""The encounter sheet, as Markdown."""

from collections.abc import Sequence

from tracker.core.fighters import Fighter, fighter, fighters
from tracker.core.markdown import blocks, inline, item, prose, table
from tracker.core.receipt import LogEntry
from tracker.core.sheet import aftermath, numbered_log, setting, titled_sheet
from tracker.games.crossfire import wording
from tracker.games.crossfire.campaign import Anyone, CrossfireCampaign, Fight
from tracker.games.crossfire.character import Character


def encounter_sheet(campaign: CrossfireCampaign, log: Sequence[LogEntry]) -> str:
    fight, everyone = campaign.encounter, fighters(campaign)
    sections = {
        "Environment": setting(campaign, {"Darkness": str(fight.darkness or "")} if fight else {}),
        "Turn Order": _order(campaign, fight) if fight else "",
        "Party": blocks(*(_fighter(each) for each in everyone if not each.copy)),
        "Monsters": blocks(*(_fighter(each) for each in everyone if each.copy)),
        "Floor": "\n".join(item(prose(str(each))) for each in campaign.floor),
        "Combat Log": numbered_log(log),
        "Aftermath": aftermath(campaign, "Hit points"),
    }
    return titled_sheet(campaign, sections, if_empty="Nothing yet.")


def _fields(values: dict[str, str]) -> str:
    return "\n".join(item(f"**{name}**: {prose(text)}") for name, text in values.items() if text)


def _order(campaign: CrossfireCampaign, fight: Fight) -> str:
    rows = (
        (each.in_pass, fighter(campaign, each.id).label, "done" if each.done else "to act")
        for each in fight.round.slots
    )
    return blocks(f"Round {fight.round.number}", table(("Pass", "Who", "State"), rows))


def _fighter(who: Fighter[Anyone]) -> str:
    body = who.body
    values = {
        "Hit points": f"{body.hp} / {body.most_hp}",
        "Conditions": ", ".join(map(str, body.conditions)),
        "Resistances": wording.resistances(body),
        "Traits": wording.traits(body),
        "Experience": f"{body.worth:,}",
        "Inventory": ", ".join(map(str, body.inventory)),
    }
    if isinstance(body, Character):
        values["Stats"] = wording.stat_line(body)
        values["Skills"] = "; ".join(wording.skill_lines(body))
        values["Status"] = "dead, and waiting to return" * body.out
    elif who.copy:
        values["Status"] = who.copy.status + ", hidden from the players" * who.hidden
    rows = ((each.name, wording.figures(body, each), wording.types(each)) for each in body.attacks)
    attacks = table(("Attack", "Figures", "Types"), rows)
    return blocks(f"### {inline(who.label)}", wording.facts(body), _fields(values), attacks)
