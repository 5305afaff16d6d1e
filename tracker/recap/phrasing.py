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
    (r"(dead|drowned|folk|fish|sheep|deer|spawn|kin|vermin|children|men|[^siua]s)$", r"\1"),
    (r"(wol|el|dwar|thie|lea)f$", r"\1ves"),
    (r"(?<!hu)(?<!sha)man$", "men"),
    (r"([ml])ouse$", r"\1ice"),
    (r"child$", "children"),
    (r"(?<![aeiou])y$", "ies"),
    (r"(s|x|z|sh|ch|hero|echo)$", r"\1es"),
    (r"$", "s"),
)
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
    words = name.lower().replace(".", "").split()
    is_titled = words[0] in _ARTICLES or words[0] in _TITLES.split() if words else True
    return not is_titled and "the" not in words and "," not in name and words[-1] in _KINDS.split()


def _common(name: str) -> str:
    """In lower case and with no article. A name within it keeps its capital: `cultist of Vane`."""
    kind, of, owner = name.partition(" of ")
    first, *rest = kind.split()
    words = rest if rest and first.lower() in _ARTICLES else [first, *rest]
    plain = (word.lower() if word[1:2].islower() else word for word in words)
    return " ".join(plain) + of + owner


def _one(name: str) -> str:
    kind = _common(name)
    return f"{'an' if _VOWEL_SOUND.match(kind) else 'a'} {kind}"


def _plural(name: str) -> str:
    kind, of, owner = _common(name).partition(" of ")
    ending, plural = next(each for each in _PLURALS if re.search(each[0], kind))
    return re.sub(ending, plural, kind, count=1) + of + owner
