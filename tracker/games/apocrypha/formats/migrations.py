"""Brings a stored Apocrypha campaign up to date."""

from tracker.formats.json_tree import Tree, omitting, renamed


def from_format_1(campaign: Tree) -> Tree:
    match campaign.get("spotlight"):
        case None:
            action = None
        case "last roll":
            action = {"kind": "roll"}
        case spend:
            action = renamed(spend, title="name", source_id="actor_id")
    return omitting(campaign, "spotlight") | {"last_action": action}
