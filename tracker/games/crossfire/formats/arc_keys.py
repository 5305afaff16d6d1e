"""Maps archetype keys with one plain value to model fields, for reading and writing."""

CREATURE = {
    "maxhp": "maxhp",
    "ac": "ac",
    "speed": "speed",
    "undead": "undead",
    "hitback": "hitback",
    "god_opposes_undead": "god_opposes_undead",
    "exp": "exp",
}
MONSTER = {
    "level": "level",
    **CREATURE,
    "run_away": "run_away",
    "one_hit": "one_hit",
    "unaggressive": "unaggressive",
    "recurring": "recurring",
    "public_name": "public_name",
    "plain_name": "plain_name",
    "source_file": "source",
}
ATTACK = {"wc": "wc", "dam": "dam", "ticks": "ticks", "ammunition": "ammunition"}
ITEM = {
    "magic": "enchantment",
    "resist_acid": "acid_resistance",
    "applied": "worn",
    "iron": "iron",
    "no_drop": "no_drop",
}


def spelt(words: str) -> str:
    """The words as archetype text spells them: lower case, joined by underscores."""
    return "_".join(words.lower().split())
