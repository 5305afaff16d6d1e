"""Brings a stored Sentius campaign up to date."""

from tracker.formats.json_tree import Tree, omitting, renamed


def from_format_1(campaign: Tree) -> Tree:
    if action := campaign.get("spotlight"):
        targets = [{"id": each} for each in action.get("targets", [])]
        action = renamed(action, actor="actor_id", deed="name") | {"targets": targets}
    return omitting(campaign, "spotlight") | {"last_action": action}
