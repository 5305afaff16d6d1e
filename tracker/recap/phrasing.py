"""Names adversaries as prose does: "a drowned sailor", "both rats", but "Captain Vane".

A name is taken for a kind if several bear it, or if it ends in a common word for a creature.
The name alone decides, since the players' recap may depend on nothing secret.
"""

import re

from tracker.model.story_event import UNSEEN

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve"
_ARTICLES = {"a", "an", "the"}
_TITLES = """
    aunt baron baroness brother captain count countess dame doctor dr duchess duke father king lady
    lord madam master mister mistress mother mr mrs old prince princess queen saint sergeant sir
    sister uncle
"""
_KINDS = """
    acolyte adder ant apprentice assassin bandit bat bear beast beetle boar bot bravo brigand brute
    centipede construct crab crawler cultist cutpurse demon dog dragon drone eel elemental enforcer
    ganger gargoyle ghost ghoul giant gnoll goblin golem guard guardsman harpy horror hound imp
    kobold leech lizard lurker mercenary minion monk moth mouse mutant ogre ooze orc outlaw pirate
    priest raider rat revenant robber ruffian sailor sapling scavenger scorpion scout sentinel
    sentry serpent shade shark skeleton slime smuggler snake sniper soldier specter spectre spider
    spirit spy stalker swarm thief thrall thug toad troll trooper vampire warrior wasp watchman
    wight wisp witch wolf worm wraith wyvern zealot zombie
"""
_PLURALS = (
    (r"(dead|drowned|folk|fish|sheep|deer|spawn|vermin|children|men|mice|[^siua]s)$", r"\1"),
    (r"(?<!pump)(?<!bump)(?<!mani)kin$", "kin"),
    (r"(wol|el|dwar|thie|lea)f$", r"\1ves"),
    (r"(?<!hu)(?<!sha)(?<!cai)(?<!talis)man$", "men"),
    (r"\box$", "oxen"),
    (r"\bgoose$", "geese"),
    (r"([ml])ouse$", r"\1ice"),
    (r"child$", "children"),
    (r"(?<![aeiou])y$", "ies"),
    (r"(s|x|z|sh|(?<![nig]ar)ch|hero|echo)$", r"\1es"),
    (r"$", "s"),
)
_COMPOUNDS = "beast", "fiend", "hound", "wolf", "worm"
_QUALIFIER = re.compile(r"[ -](?:of|in|at|on|from|with)[ -]| \(|, ")
_OWNED = re.compile(r"(.+(?:['\u2019]s|s['\u2019])) (.+)")
_VOWEL_SOUND = re.compile(r"(?!uni[ct]|us[eu]|eu|one\b)[aeiou]|hono|hour|heir", re.IGNORECASE)


def introduced(name: str, count: int) -> str:
    """On first mention: `a barge rat`, `three barge rats`."""
    name, aside = _without_aside(name)
    if count > 1:
        return f"{_number(count)} {_plural(name)}{aside}"
    return (_one(name) if _is_a_kind(name) else name) + aside


def recalled(name: str, count: int, total: int) -> str:
    """Some of the `total` that were introduced: `the barge rat`, `a barge rat`, `all three`."""
    name, aside = _without_aside(name)
    if total == 1:
        return (f"the {_common(name)}" if _is_a_kind(name) else name) + aside
    if count == 1:
        return _one(name) + aside
    how_many = _number(count)
    if count == total:
        how_many = "both" if total == 2 else f"all {how_many}"
    return f"{how_many} {_plural(name)}{aside}"


def _without_aside(name: str) -> tuple[str, str]:
    return name.removesuffix(UNSEEN), UNSEEN * name.endswith(UNSEEN)


def _number(count: int) -> str:
    words = _NUMBERS.split()
    return words[count] if count < len(words) else str(count)


def _is_a_kind(name: str) -> bool:
    words = _parted(name)[0].lower().replace(".", "").split()
    if not words or words[0] in {*_ARTICLES, *_TITLES.split()}:
        return False
    if "the" in words or "," in name or _OWNED.match(_parted(name)[0]):
        return False
    return words[-1] in _KINDS.split() or words[-1].endswith(_COMPOUNDS)


def _parted(name: str) -> tuple[str, str]:
    """The noun, and what follows it: `Cultist` and ` of Vane`."""
    found = _QUALIFIER.search(name, 1)
    return (name[: found.start()], name[found.start() :]) if found else (name, "")


def _common(name: str) -> str:
    """In lower case and with no article. A name within it keeps its capital: `cultist of Vane`."""
    kind, qualifier = _parted(name)
    first, *rest = kind.split()
    words = rest if rest and first.lower() in _ARTICLES else [first, *rest]
    plain = (word.lower() if word[1:2].islower() else word for word in words)
    return " ".join(plain) + (qualifier.lower() if qualifier.startswith("-") else qualifier)


def _one(name: str) -> str:
    if _OWNED.match(_parted(name)[0]):
        return f"one {_plural(name)}"
    kind = _common(name)
    return f"{'an' if _VOWEL_SOUND.match(kind) else 'a'} {kind}"


def _plural(name: str) -> str:
    """What follows a number: `rats`, or `of Vane's guards`."""
    kind, qualifier = _parted(name)
    if owned := _OWNED.match(kind):
        return f"of {owned[1]} {_plural(owned[2] + qualifier)}"
    kind, qualifier = _parted(_common(name))
    ending, plural = next(each for each in _PLURALS if re.search(each[0], kind))
    return re.sub(ending, plural, kind, count=1) + qualifier
