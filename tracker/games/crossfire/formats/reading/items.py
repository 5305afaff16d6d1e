"""Makes items of objects: those that a creature carries, and those that it may drop."""

from tracker.games.crossfire.formats import arc_keys
from tracker.games.crossfire.formats.reading.values import Values
from tracker.games.crossfire.model.item import Item, ItemKind

BOW, WEAPON, GOD, FLESH, SPELL = 14, 15, 50, 72, 101
_IRON = 2
_KINDS = dict.fromkeys((16, 33, 34, 87, 99, 100, 104), ItemKind.ARMOUR) | {
    3: ItemKind.ROD,
    BOW: ItemKind.WEAPON,
    WEAPON: ItemKind.WEAPON,
    39: ItemKind.AMULET,
    70: ItemKind.RING,
    109: ItemKind.WAND,
    113: ItemKind.GIRDLE,
}
# Skills, spells, forces and script hooks are stored like items, but cannot be picked up.
_INTANGIBLE_TYPES = (43, SPELL, 114, 116)
_INTANGIBLE_IDS = ("abil_", "ability_", "event_", "skill_", "spell_")
_NEVER_DROPPED = ("invisible", "no_drop", "startequip", "monster")


def item_of(values: Values) -> Item:
    kind = values.word("kind", ItemKind) or _KINDS.get(values.whole("type"), ItemKind.OTHER)
    name = values.name if values.text("name") else values.name.replace("_", " ")
    count = values.bounded("nrof", Item, "count") if values.whole("nrof") > 1 else 1
    return Item.model_validate(
        {"name": name, "kind": kind, "iron": bool(values.whole("material") & _IRON)}
        | {"count": count, "no_drop": _is_intangible(values)}
        | values.fields(Item, arc_keys.ITEM)
    )


def is_loot(values: Values) -> bool:
    """Whether an archetype that a treasure list yields can fall to the floor."""
    kept = any(map(values.whole, _NEVER_DROPPED))
    return not kept and values.whole("type") not in _INTANGIBLE_TYPES


def _is_intangible(values: Values) -> bool:
    """Judged by id if its type is in a file that is not here. Items that we wrote have a kind."""
    known = "kind" in values or "type" in values
    by_id = not known and values.record.id.lower().startswith(_INTANGIBLE_IDS)
    return by_id or values.whole("type") in _INTANGIBLE_TYPES or bool(values.whole("invisible"))
