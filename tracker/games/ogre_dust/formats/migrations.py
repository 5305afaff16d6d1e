"""Brings a stored Ogre Dust campaign up to date."""

from tracker.formats.json_tree import Tree, changed_at, omitting, renamed
from tracker.words import name_key

_ENCOUNTERS = "encounter", "aside", "aftermath.encounter"
_CREATURES = (
    *("party", "absent.character", "library", "survivors"),
    *(f"{each}.{part}.block" for each in _ENCOUNTERS for part in ("combatants", "reserves")),
)
_PETRIFY = {"name": "Petrify", "points": 0, "movement": -1, "stops_at": 4, "kills_at": 8}


def from_format_1(campaign: Tree) -> Tree:
    action = _last_action((campaign.get("encounter") or {}).get("deed"))
    for place in _CREATURES:
        campaign = changed_at(campaign, place, lambda each: renamed(each, statuses="conditions"))
    for place in _ENCOUNTERS:
        campaign = changed_at(campaign, place, lambda e: renamed(omitting(e, "deed"), board="map"))
    campaign = renamed(_with_maps_in_their_encounters(campaign), lore="definitions")
    return changed_at(campaign, "definitions", _with_petrify) | {"last_action": action}


def _with_petrify(definitions: Tree) -> Tree:
    """The starter library's Gorgon needs it. A status of that name that the GM wrote is kept."""
    statuses = definitions.get("statuses", [])
    if any(name_key(each["name"]) == name_key("Petrify") for each in statuses):
        return definitions
    return definitions | {"statuses": [*statuses, _PETRIFY]}


def _last_action(deed: Tree | None) -> Tree | None:
    if not deed:
        return None
    action = renamed(omitting(deed, "target_id", "totals"), what="name", headline="outcome")
    targets = [{"id": deed["target_id"]}] if deed.get("target_id") else []
    return action | {"targets": targets, "faces": deed.get("totals") or []}


def _with_maps_in_their_encounters(campaign: Tree) -> Tree:
    """In format 1, encounters with the same name share a map. Each gets its own copy."""
    names = {each["id"]: each["setting"].get("name") for each in campaign.get("prepared", [])}
    own = {each["id"]: each["board"] for each in campaign.get("maps", [])}
    shared = {names[key]: board for key, board in reversed(own.items()) if names.get(key)}

    def with_map(prepared: Tree) -> Tree:
        return prepared | {"map": own.get(prepared["id"]) or shared.get(names[prepared["id"]])}

    return changed_at(omitting(campaign, "maps"), "prepared", with_map)
