"""Brings a stored Crossfire campaign up to date."""

from tracker.formats.json_tree import Tree, changed_at, omitting, renamed


def from_format_1(campaign: Tree) -> Tree:
    if action := (campaign.get("encounter") or {}).get("deed"):
        impacts = action.get("impacts", [])
        action = {
            "actor_id": action["actor_id"],
            "name": action["attack"],
            "kind": "spell" if action["spell"] else "",
            "targets": [renamed(each, verdict="outcome", damage="harm") for each in impacts],
        }
    for place in "encounter", "aside":
        campaign = changed_at(campaign, place, lambda each: omitting(each, "deed"))
    return campaign | {"last_action": action}
