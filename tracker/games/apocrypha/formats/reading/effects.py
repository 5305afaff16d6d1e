"""Finds the effects in an ability's text. Unclear text is treated as narrative only.

A wrong effect would change the fight unnoticed, while a missed one only costs the GM a click.
"""

import re
from collections.abc import Iterator

from tracker.games.apocrypha.formats.reading.english import COUNT, count_of
from tracker.games.apocrypha.formats.reading.summons import summons_in
from tracker.games.apocrypha.model.ability import Effect, Inflict, InflictEveryone, Rally, Recover
from tracker.games.apocrypha.model.character import Mark
from tracker.words import fold

MOST_TARGETS = 12
_REACH = 120
"""How many characters on each side of a phrase are searched for words that change its meaning."""


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})\b", re.IGNORECASE)


_SENTENCE_END = re.compile(r"(?<=[.!?]) ")
_CLAUSE_END = re.compile(r"[,;:—]|\b(?:but|then)\b", re.IGNORECASE)
_NEGATION = _words(
    r"not|no|never|cannot|\w{1,8}n['’]t|without|nor|neither|instead of|rather than|immune|"
    r"(?:ignore|prevent|resist|avoid|negate)s?"
)
_CONDITION = _words("if|unless|whenever|either|otherwise")
_CHOICE = re.compile(r"\bor,? (?:\w++ ){0,2}$", re.IGNORECASE)
_VAGUE_COUNT = re.compile(r"\b(?:\d|one|two|three) (?:to|or) $", re.IGNORECASE)

_MARK = _words(r"(light|deep)(?: (and|or) (light|deep))? (?:stress|marks?)")
_INFLICTS = _words(
    r"(?:inflict|deal|put|suffer|mark|gain|add)(?:s|ing|ting)?|"
    r"(?:caus|tak|impos|giv|plac|leav)(?:e|es|ing)|appl(?:y|ies|ying)"
)
_ONLY_MENTIONS = re.compile(
    r"\b(?:(?:remov|clear|heal|convert|turn|upgrad|mov|transfer)(?:e|s|es|ing)?|has|have|with|per|"
    r"each|every|all|into|becomes?|existing) (?:(?:a|an|one|1|the|any|its|their) )?$",
    re.IGNORECASE,
)
_AMOUNT = re.compile(r"\b(?:[02-9]|\d\d++|two|three|four) $", re.IGNORECASE)
_RANGE = _words(rf"{COUNT} (?:or|to) {COUNT}")
_TARGETS = _words(rf"({COUNT}) (?:(?!keyword|of )[\w'’,-]++ ){{0,5}}(?:keyword|character|target)s")
_SOME_OF = _words(rf"({COUNT}) of (?:[\w'’-]++ ){{1,4}}keywords")
_EVERYONE = _words(
    r"every(?:one|body)|(?:each|every|all|several|any number of|both) (?:[\w'’-]++ ){0,3}"
    r"(?:keyword|character|target|player|pc|hero|member)e?s?|the (?:whole )?party|"
    r"keywords|characters"
)
_THE_PARTY = (
    r"(?:every(?:one|body)|(?:each|every|all)(?: of the| the)? (?:player )?"
    r"(?:character|player|pc|hero|party member)e?s?|the (?:whole|entire) party)"
    r"(?: present| in the (?:scene|party|fight))?"
)
_ONE_KEYWORD = r"(?:a|one|1) (?:(?!of )[\w'’,-]++ ){0,5}keyword"
# Both must match whole, since "every character who fled" is not everyone.
_ON_THE_PARTY = re.compile(
    rf" (?:on|to) (?:{_ONE_KEYWORD} (?:of|for|on|from) {_THE_PARTY}"
    rf"|{_THE_PARTY}(?:,? on {_ONE_KEYWORD})?)(?: each)?[.,!]?(?: and)? ?",
    re.IGNORECASE,
)
_THE_PARTY_TAKES = re.compile(
    rf"(?:.* and)? ?{_THE_PARTY} (?:take|suffer|mark|gain)s? (?:(?:a|one|1) )?", re.IGNORECASE
)

_RELIEF = _words(
    r"(?:remov|heal|clear|recover|shed|restor)(?:e|s|es|ing|ding)? "
    r"(?P<whom>(?:it|him|her)self (?:of |for )?)?(?:up to )?"
    rf"(?P<amount>{COUNT}|all) (?:of )?(?:its |his |her |their )?(?:own )?(?:points? of )?stress"
)
_ITSELF = _words(r"(?:it|him|her|them)?self|themselves|(?:its|his|her) (?:[\w-]++ ){0,2}keywords?")
_ALLIES = _words(r"all(?:y|ies|ied)|minors?|minions?")
_HOW_MANY = _words(rf"({COUNT})")
_PLAYERS = _words("characters?|players?|targets?|victims?")
_OBJECT_END = re.compile(r"[;:(]|\bthen\b", re.IGNORECASE)
_FROM = re.compile(r" (?:each )?(?:from|on|to) ", re.IGNORECASE)


def effects_in(text: str) -> tuple[Effect, ...]:
    """In the order that the text names them."""
    sentences = _SENTENCE_END.split(" ".join(text.split()))
    return tuple(effect for sentence in sentences for effect in _effects_of(sentence))


def _effects_of(sentence: str) -> list[Effect]:
    found: list[tuple[int, Effect | None]] = [
        *_inflictions(sentence),
        *_reliefs(sentence),
        *summons_in(sentence),
    ]
    found.sort(key=lambda each: each[0])
    effects: list[Effect] = []
    for place, effect in found:
        before = _before(sentence, place)
        if _NEGATION.search(_last_clause(before)):
            continue
        is_choice = (effects and _CHOICE.search(before)) or _VAGUE_COUNT.search(before)
        if effect is None or is_choice or _CONDITION.search(before):
            return []  # half of a sentence would mislead
        effects.append(effect)
    return effects


def _before(sentence: str, place: int) -> str:
    return sentence[max(0, place - _REACH) : place]


def _last_clause(words: str) -> str:
    return _CLAUSE_END.split(words)[-1]


def _object_of(match: re.Match[str]) -> str:
    """The words after a phrase, up to the next effect or clause."""
    words = match.string[match.end() : match.end() + _REACH]
    ends = (pattern.search(words) for pattern in (_MARK, _RELIEF, _OBJECT_END))
    return words[: min((end.start() for end in ends if end), default=None)]


def _inflictions(sentence: str) -> Iterator[tuple[int, Effect | None]]:
    """None stands for a mark whose kind or number is unclear."""
    for match in _MARK.finditer(sentence):
        before, target = _before(sentence, match.start()), _object_of(match)
        is_dealt = _INFLICTS.search(before) or target.lower().startswith((" on ", " to "))
        if _ONLY_MENTIONS.search(before) or not is_dealt:
            continue
        count = _target_count(target)
        subject = _MARK.split(_last_clause(before))[-1]
        is_choice = (match[2] or "").lower() == "or"
        marks = [Mark(fold(word)) for word in (match[1], match[3]) if word]
        if is_choice or _AMOUNT.search(before):
            yield match.start(), None
        elif _ON_THE_PARTY.fullmatch(target) or (
            count == 1 and _THE_PARTY_TAKES.fullmatch(subject) and not _CONDITION.search(target)
        ):
            yield from ((match.start(), InflictEveryone(mark=mark)) for mark in marks)
        elif count is None or _is_a_crowd(subject):
            yield match.start(), None
        else:
            yield from ((match.start(), Inflict(mark=mark)) for mark in marks * count)


def _is_a_crowd(subject: str) -> bool:
    """True for "everyone takes", but not "on two keywords and", which ends the previous mark."""
    return not subject.lower().startswith((" on ", " to ")) and bool(_EVERYONE.search(subject))


def _target_count(target: str) -> int | None:
    counted = _SOME_OF.search(target) or _TARGETS.search(target)
    count, rest = (count_of(counted[1]), target[counted.end() :]) if counted else (1, target)
    is_range = counted and _RANGE.search(target, 0, counted.end())
    return None if count > MOST_TARGETS or is_range or _EVERYONE.search(rest) else count


def _reliefs(sentence: str) -> Iterator[tuple[int, Effect | None]]:
    for match in _RELIEF.finditer(sentence):
        amount = None if match["amount"].lower() == "all" else count_of(match["amount"])
        target = _object_of(match)
        is_named = bool(_FROM.match(target))
        whom = target if is_named else _last_clause(_before(sentence, match.start()))
        allies = _ALLIES.search(whom) if not match["whom"] else None
        itself = match["whom"] or _ITSELF.search(whom)
        if itself or not (is_named or allies or _PLAYERS.search(whom)):
            yield match.start(), Recover(amount=amount)
        if allies:
            yield match.start(), Rally(amount=amount, allies=_ally_count(whom[: allies.end()]))


def _ally_count(words: str) -> int | None:
    counts = _HOW_MANY.findall(words)
    return count_of(counts[-1]) if counts else None
