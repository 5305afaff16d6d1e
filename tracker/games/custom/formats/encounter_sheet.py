"""The encounter sheet, as Markdown."""

from collections.abc import Sequence

from tracker.formats.encounter_sheet import aftermath, numbered_log, setting, titled_sheet
from tracker.formats.markdown_writing import inline, item, prose, table
from tracker.games.custom.model.campaign import CustomCampaign
from tracker.games.custom.model.creature import CustomCreature
from tracker.games.custom.model.ruleset.part import Owner
from tracker.games.custom.model.ruleset.ruleset import of_side
from tracker.model.participant import Participant, participants_of
from tracker.model.receipt import LogEntry


def encounter_sheet(campaign: CustomCampaign, log: Sequence[LogEntry]) -> str:
    facts = {inline(each.label): each.reading for each in campaign.pools}
    if (encounter := campaign.encounter) and encounter.round:
        facts["Round"] = str(encounter.round)
        facts["Acting"] = campaign.label(encounter.acting_id) if encounter.acting_id else ""
    sections = {
        "Encounter": setting(campaign, facts),
        "Party": _side(campaign, Owner.CHARACTERS),
        "Adversaries": _side(campaign, Owner.ADVERSARIES),
        "Waiting": "\n".join(item(prose(campaign.told(each))) for each in campaign.prompts),
        "Log": numbered_log(log),
        "Aftermath": aftermath(campaign, "Wounds"),
    }
    return titled_sheet(campaign, sections)


def _side(campaign: CustomCampaign, side: Owner) -> str:
    counters = (inline(each.label) for each in of_side(campaign.rules.counters, side))
    members = (each for each in participants_of(campaign) if each.creature.side is side)
    return table(("Name", *counters, "State"), map(_row, members))


def _row(who: Participant[CustomCreature]) -> list[str]:
    creature, fate = who.creature, who.combatant.fate if who.combatant else None
    state = [fate or creature.defeat, who.concealment, *map(str, creature.conditions)]
    state += [each.text for each in creature.injuries]
    return [who.label, *(each.reading for each in creature.meters), ", ".join(filter(None, state))]
