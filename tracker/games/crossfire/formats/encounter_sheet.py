"""The encounter sheet, as Markdown."""

from collections.abc import Sequence

from tracker.formats.encounter_sheet import aftermath, numbered_log, setting, titled_sheet
from tracker.formats.markdown_writing import blocks, inline, item, prose, table
from tracker.games.crossfire.formats import wording
from tracker.games.crossfire.model.campaign import Anyone, CrossfireCampaign, CrossfireEncounter
from tracker.games.crossfire.model.character import Character
from tracker.model.participant import Participant, participant_of, participants_of
from tracker.model.receipt import LogEntry


def encounter_sheet(campaign: CrossfireCampaign, log: Sequence[LogEntry]) -> str:
    fight, everyone = campaign.encounter, participants_of(campaign)
    sections = {
        "Environment": setting(campaign, {"Darkness": str(fight.darkness or "")} if fight else {}),
        "Turn Order": _order(campaign, fight) if fight else "",
        "Party": blocks(*(_participant(each) for each in everyone if not each.combatant)),
        "Monsters": blocks(*(_participant(each) for each in everyone if each.combatant)),
        "Floor": "\n".join(item(prose(str(each))) for each in campaign.floor),
        "Combat Log": numbered_log(log),
        "Aftermath": aftermath(campaign, "Hit points"),
    }
    return titled_sheet(campaign, sections, if_empty="Nothing yet.")


def _fields(values: dict[str, str]) -> str:
    return "\n".join(item(f"**{name}**: {prose(text)}") for name, text in values.items() if text)


def _order(campaign: CrossfireCampaign, fight: CrossfireEncounter) -> str:
    rows = (
        (each.in_pass, participant_of(campaign, each.id).label, "done" if each.done else "to act")
        for each in fight.round.slots
    )
    return blocks(f"Round {fight.round.number}", table(("Pass", "Who", "State"), rows))


def _participant(who: Participant[Anyone]) -> str:
    creature = who.creature
    values = {
        "Hit points": f"{creature.hp} / {creature.most_hp}",
        "Conditions": ", ".join(map(str, creature.conditions)),
        "Resistances": wording.resistances(creature),
        "Traits": wording.traits(creature),
        "Experience": f"{creature.worth:,}",
        "Inventory": ", ".join(map(str, creature.inventory)),
    }
    if isinstance(creature, Character):
        values["Stats"] = wording.stat_line(creature)
        values["Skills"] = "; ".join(wording.skill_lines(creature))
        values["Status"] = "dead, and waiting to return" * creature.out
    elif who.combatant:
        values["Other spells"] = wording.reminders(creature)
        values["May drop"] = wording.loot(creature)
        values["Status"] = who.combatant.status + ", hidden from the players" * who.unseen
    rows = (
        (wording.with_chance(each), wording.figures(creature, each), wording.types(each))
        for each in creature.attacks
    )
    attacks = table(("Attack", "Figures", "Types"), rows)
    return blocks(f"### {inline(who.label)}", wording.facts(creature), _fields(values), attacks)
