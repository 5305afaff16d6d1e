"""Maps archetype keys with one plain value to model fields, for reading and writing."""

from tracker.formats.markdown_rendering import rendered, without_hidden_parts

CREATURE = {
    "maxhp": "maxhp",
    "ac": "ac",
    "speed": "speed",
    "undead": "undead",
    "hitback": "hitback",
    "god_opposes_undead": "god_opposes_undead",
    "see_invisible": "see_invisible",
    "exp": "exp",
}
MONSTER = {
    "level": "level",
    **CREATURE,
    "run_away": "run_away",
    "one_hit": "one_hit",
    "unaggressive": "unaggressive",
    "invisible": "invisible",
    "recurring": "recurring",
    "public_name": "public_name",
    "plain_name": "plain_name",
    "source_file": "source",
}
ATTACK = {"wc": "wc", "dam": "dam", "ticks": "ticks", "ammunition": "ammunition"}
REMINDER = {"chance": "chance"}
PICKED = {"archetype": "archetype", **REMINDER}
TREASURE_ENTRY = {"nrof": "up_to", "list": "list", "chance": "chance", "yes": "yes", "no": "no"}
ITEM = {
    "magic": "enchantment",
    "resist_acid": "acid_resistance",
    "applied": "worn",
    "iron": "iron",
    "no_drop": "no_drop",
}


def plain_name(text: str) -> str:
    """A name as a notes app shows it. A comment or a link's target may well be a secret."""
    if any(mark in text for mark in ("[[", "%%", "<!--", "](")):
        return " ".join(rendered(without_hidden_parts(text)).split())
    return text


def spelt(words: str) -> str:
    """The words as archetype text spells them: lower case, joined by underscores."""
    return "_".join(words.lower().split())
