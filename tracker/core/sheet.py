"""What every game's encounter sheet has in common."""

from collections.abc import Iterable, Mapping

from tracker.core.campaign import AnyCampaign
from tracker.core.markdown import blocks, inline, item, prose
from tracker.core.receipt import LogEntry


def titled_sheet(campaign: AnyCampaign, sections: Mapping[str, str], if_empty: str = "") -> str:
    """An empty section is left out, unless there are words to stand in it."""
    encounter = campaign.encounter
    title = f"{campaign.name}: {encounter.setting.title}" if encounter else campaign.name
    filled = {name: text or if_empty for name, text in sections.items()}
    body = (blocks(f"## {name}", text) for name, text in filled.items() if text)
    return blocks(f"# {inline(title)}", *body) + "\n"


def numbered_log(log: Iterable[LogEntry]) -> str:
    return "\n".join(
        item("\n".join([prose(each.headline), *map(item, map(prose, each.lines))]), f"{number}.")
        for number, each in enumerate((entry.receipt for entry in log), start=1)
    )
