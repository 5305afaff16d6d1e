"""What every game's encounter sheet has in common."""

from collections.abc import Callable, Iterable, Mapping
from operator import attrgetter
from typing import Any

from tracker.formats.markdown_writing import blocks, field, inline, item, prose, table
from tracker.model.campaign import AnyCampaign
from tracker.model.receipt import LogEntry


def titled_sheet(campaign: AnyCampaign, sections: Mapping[str, str], if_empty: str = "") -> str:
    """An empty section shows `if_empty`, or is left out if that is empty too."""
    encounter = campaign.encounter
    title = f"{campaign.name}: {encounter.setting.title}" if encounter else campaign.name
    filled = {name: text or if_empty for name, text in sections.items()}
    body = (blocks(f"## {name}", text) for name, text in filled.items() if text)
    return blocks(f"# {inline(title)}", *body) + "\n"


def setting(campaign: AnyCampaign, particulars: Mapping[str, str] | None = None) -> str:
    """Where the encounter is and what it is for, and then the game's own facts about it."""
    if not campaign.encounter:
        return "No encounter is running."
    where = campaign.encounter.setting
    facts = {"Location": where.location, "Features": where.features, "Objective": where.objective}
    return blocks(*(field(name, text) for name, text in {**facts, **(particulars or {})}.items()))


def numbered_log(log: Iterable[LogEntry]) -> str:
    return "\n".join(
        item("\n".join([prose(each.headline), *map(item, map(prose, each.lines))]), f"{number}.")
        for number, each in enumerate((entry.receipt for entry in log), start=1)
    )


def aftermath(
    campaign: AnyCampaign, column: str, state: Callable[[Any], str] = attrgetter("wounds")
) -> str:
    """How the last encounter ended. `column` is the heading for each combatant's `state`."""
    last = campaign.aftermath
    if not last or campaign.encounter:  # during a fight, it would be taken for this one's
        return ""
    label = last.encounter.label
    fates = ((label(each), each.status, state(each.block)) for each in last.encounter.combatants)
    return blocks(
        field("Encounter", last.encounter.setting.title),
        field("Outcome", last.ending.phrase if last.ending else ""),
        table(("Adversary", "Fate", column), fates),
        field("Consequences", last.consequences),
    )
