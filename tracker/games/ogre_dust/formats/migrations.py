"""Brings a stored Ogre Dust campaign up to date."""

from tracker.formats.json_tree import Tree, changed_at, omitting, renamed

_ENCOUNTERS = "encounter", "aside", "aftermath.encounter"
_CREATURES = (
    *("party", "absent.character", "library", "survivors"),
    *(f"{each}.{part}.block" for each in _ENCOUNTERS for part in ("combatants", "reserves")),
)


def from_format_1(campaign: Tree) -> Tree:
    action = _last_action((campaign.get("encounter") or {}).get("deed"))
    for place in _CREATURES:
        campaign = changed_at(campaign, place, lambda each: renamed(each, statuses="conditions"))
    for place in _ENCOUNTERS:
        campaign = changed_at(campaign, place, lambda e: renamed(omitting(e, "deed"), board="map"))
    campaign = renamed(_with_maps_in_their_encounters(campaign), lore="definitions")
    return campaign | {"last_action": action}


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
