"""Reads a summons, such as `Raises 2 minor bog hounds (threshold 2, keywords: Cold Nose +1)`."""

import re
from collections.abc import Iterator

from pydantic import ValidationError

from tracker.games.apocrypha.formats.reading.english import COUNT, count_of, name_of_one
from tracker.games.apocrypha.formats.reading.phrases import keyword_list, keyword_phrase
from tracker.games.apocrypha.model.ability import Summon, SummonedKeyword
from tracker.games.apocrypha.model.tiers import Tier
from tracker.words import fold, name_key

_ARRIVES = r"(?:arrive|join|appear|emerge|rise|enter|burst|climb|crawl|answer|come|rush|pour)s?"
_ENDS_A_NAME = (
    rf"(?:{_ARRIVES}|from|to|into|in|on|at|out|up|with|that|who|which|and|or|as|for|each|"
    r"around|near|nearby|beside|behind|under|through|onto|if|when|while)"
)
_NEWCOMERS = re.compile(
    rf"""(?P<count>{COUNT}) \s (?:(?:more|additional|new|fresh)\s)?
    (?:(?P<tier>minor|standard|major)\s)?
    (?P<name> (?: \s? (?!{_ENDS_A_NAME}(?![\w'-])) [^\W\d][\w'’-]{{0,40}}+ ){{1,6}}+ )
    (?P<arrives>\s{_ARRIVES}\b)?
    (?: [^().]{{0,60}}+ \( (?P<figures>[^()]*+ (?:\([^()]*+\)[^()]*+){{0,20}}+ ) \) )?""",
    re.IGNORECASE | re.VERBOSE,
)
_CALLS = re.compile(
    r"\b(?:(?P<plainly>summon|spawn|brings? in|calls? (?:in|up|forth))|raise|raising|call|bring|"
    r"conjure|conjuring|create|add|animate|release|unleash|send|whistle)(?:s|ing)?"
    r"(?: (?:in|up|forth|for|out))? $",
    re.IGNORECASE,
)
_STARTS = re.compile(COUNT, re.IGNORECASE)
_TIER = re.compile(r"(?:^|tier:? )(minor|standard|major)\b(?:$|[,;]| adversar)", re.IGNORECASE)
_THRESHOLD = re.compile(r"\bthreshold(?: of|:)? ([0-9]{1,3})\b", re.IGNORECASE)
_KEYWORDS = re.compile(r"\bkeywords?:? ", re.IGNORECASE)
_NOT_CREATURES = {"Complication", "Fear", "Stress", "Wound", "Penalty", "Obstacle", "Distraction"}


def summons_in(sentence: str) -> Iterator[tuple[int, Summon]]:
    """Each summons and its position. It needs a tier, figures or a name: not "Raises a shield"."""
    done = 0
    for start in _STARTS.finditer(sentence):
        match = _NEWCOMERS.match(sentence, start.start()) if start.start() >= done else None
        if match is None:
            continue
        before = sentence[max(0, match.start() - 30) : match.start()]
        call = _CALLS.search(before)
        follows_another = done > 0 and sentence[done : match.start()] in (" and ", ", ", ", and ")
        if not (call or follows_another or (match["tier"] and match["arrives"])):
            continue
        plainly_named = follows_another or (call and call["plainly"] and _is_proper(match))
        figures = match["figures"] or ""
        if match["tier"] or plainly_named or _TIER.search(figures) or _THRESHOLD.search(figures):
            done = match.end()
            if summon := _summon(match):
                yield match.start(), summon


def _is_proper(match: re.Match[str]) -> bool:
    return match["name"].istitle() or count_of(match["count"]) > 1


def _summon(match: re.Match[str]) -> Summon | None:
    count, figures = count_of(match["count"]), match["figures"] or ""
    name = name_of_one(match["name"], count)
    tier, threshold = _TIER.search(figures), _THRESHOLD.search(figures)
    if name in _NOT_CREATURES:
        return None
    try:
        return Summon(
            name=name,
            count=count,
            tier=Tier(fold(match["tier"] or (tier[1] if tier else Tier.MINOR))),
            threshold=int(threshold[1]) if threshold else None,
            keywords=_keywords(figures),
        )
    except ValidationError:
        return None  # figures beyond what the table can hold


def _keywords(figures: str) -> tuple[SummonedKeyword, ...]:
    label = _KEYWORDS.search(figures)
    listed = figures[label.end() :] if label else _TIER.sub("", figures)
    keywords = [
        SummonedKeyword(name=phrase.name, modifier=phrase.modifier)
        for phrase in filter(None, map(keyword_phrase, keyword_list(listed)))
    ]
    return tuple({name_key(each.name): each for each in keywords}.values())
