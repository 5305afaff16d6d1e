"""Builds an adversary from an outline."""

import re

from tracker.formats.read_problems import Unreadable
from tracker.formats.typography import tidied
from tracker.games.apocrypha.formats.reading.abilities import abilities_in
from tracker.games.apocrypha.formats.reading.keywords import NOTHING, WrittenKeyword, keywords_in
from tracker.games.apocrypha.formats.reading.numbers import leading_number, required_number
from tracker.games.apocrypha.formats.reading.outline import Outline
from tracker.games.apocrypha.formats.reading.phrases import tiered_title
from tracker.games.apocrypha.formats.reading.remarks import Remarks, quoted
from tracker.games.apocrypha.formats.reading.roles import NAMED_DIFFICULTY, Role
from tracker.games.apocrypha.model.stat_block import MAX_KEYWORD_STRESS, Adversary, Trait
from tracker.games.apocrypha.model.tiers import GUIDES, Tier, tier_for
from tracker.games.apocrypha.rules.outcome import DIFFICULTIES
from tracker.words import fold

_CURRENT = re.compile(r"\bcurrent(?:ly|\s++stress)?\b\s*+[:=]?\s*+([^()\[\]]*+)", re.IGNORECASE)
_OUT_OF = re.compile(r"(\d++)\s*+(?:/|of\b)\s*+(\d.*)", re.IGNORECASE)


def adversary_from(outline: Outline, remarks: Remarks) -> Adversary:
    name = outline.name
    difficulty, threshold = _difficulty(outline, remarks), _threshold(outline)
    keywords = keywords_in(outline.parts[Role.KEYWORDS], remarks)
    abilities, prose = abilities_in(outline.parts[Role.ABILITIES], remarks)
    prose += [keyword.line for keyword in keywords if keyword.phrase.gloss]
    prose += [detail.line for keyword in keywords for detail in keyword.details]
    public_name = outline.facts.get(Role.PUBLIC_NAME)
    fresh = Adversary(
        name=name,
        public_name=public_name.value if public_name else "",
        description=outline.text_of(Role.DESCRIPTION),
        notes=outline.text_of(Role.NOTES, also=prose),
        tier=_tier(outline, threshold, remarks),
        difficulty=difficulty,
        threshold=threshold,
        keywords=tuple(Trait(name=k.phrase.name, modifier=k.phrase.modifier) for k in keywords),
        abilities=tuple(abilities),
    )
    points = [_points(keyword, remarks) for keyword in keywords]
    return _wounded(fresh, points, _total(outline, fresh, points, remarks))


def _difficulty(outline: Outline, remarks: Remarks) -> int:
    if fact := outline.facts.get(Role.DIFFICULTY):
        if named := NAMED_DIFFICULTY.match(fact.value):
            return int(named[2] or DIFFICULTIES[fold(named[1]).title()])
        return required_number(fact.value, fact.role.label, fact.line.number)
    if (tier := _stated_tier(outline)) is None:
        raise _missing(outline, Role.DIFFICULTY, example=15)
    usual = GUIDES[tier].difficulty
    remarks.add(outline.block.line, f"it has no Difficulty; took {usual}, the usual for its tier.")
    return usual


def _threshold(outline: Outline) -> int:
    """An encounter sheet gives it only as part of `Total Stress: 3 / 5`."""
    fact = outline.facts.get(Role.THRESHOLD) or outline.facts.get(Role.STRESS)
    out_of = _OUT_OF.match(fact.value) if fact else None
    if fact is None or not (out_of or fact.role is Role.THRESHOLD):
        raise _missing(outline, Role.THRESHOLD, example=5)
    written = out_of[2] if out_of else fact.value
    return required_number(written, Role.THRESHOLD.label, fact.line.number)


def _missing(outline: Outline, role: Role, example: int) -> Unreadable:
    cause = f"its {role.label} is missing. Add a line such as “{role.label}: {example}”."
    return Unreadable(cause, outline.block.line)


def _stated_tier(outline: Outline) -> Tier | None:
    title, fact = outline.block.title, outline.facts.get(Role.TIER)
    written = (title.line.text if title else "", f"({tidied(fact.value)})" if fact else "")
    tiered = tiered_title(written[0]) or tiered_title(written[1])
    return tiered.tier if tiered else None


def _tier(outline: Outline, threshold: int, remarks: Remarks) -> Tier:
    if stated := _stated_tier(outline):
        return stated
    guess = tier_for(threshold)
    cause = f"its tier is not given as Minor, Standard or Major; guessed {guess} by its threshold."
    remarks.add(outline.block.line, cause)
    return guess


def _points(keyword: WrittenKeyword, remarks: Remarks) -> int:
    name, line = quoted(keyword.phrase.name), keyword.line.number
    points = _stress(keyword.stress, line, remarks) or 0
    if points > MAX_KEYWORD_STRESS:
        cause = f"{name} holds at most {MAX_KEYWORD_STRESS} stress; the rest counts in the total."
        remarks.add(line, cause)
    return points


def _stress(written: str, line: int, remarks: Remarks) -> int | None:
    points = leading_number(written)
    if points is not None and points >= 0:
        return points
    if not NOTHING.match(written):
        remarks.add(line, f"{quoted(written)} is no amount of stress, and is left out.")
    return None


def _stated_total(outline: Outline, remarks: Remarks) -> int | None:
    stated: list[int | None] = []
    if fact := outline.facts.get(Role.THRESHOLD):
        current = _CURRENT.search(fact.value) or _OUT_OF.match(fact.value)
        stated.append(_stress(current[1].strip(), fact.line.number, remarks) if current else None)
    if fact := outline.facts.get(Role.STRESS):
        stated.append(_stress(fact.value, fact.line.number, remarks))
    return max((total for total in stated if total is not None), default=None)


def _total(outline: Outline, fresh: Adversary, points: list[int], remarks: Remarks) -> int:
    line = (outline.facts.get(Role.THRESHOLD) or outline.facts[Role.STRESS]).line.number
    stated, on_keywords = _stated_total(outline, remarks), sum(points)
    total = max(stated or 0, on_keywords)
    overflows = total == stated and all(each >= MAX_KEYWORD_STRESS for each in points)
    if fresh.pooled and on_keywords:
        remarks.add(line, f"a minor adversary keeps its stress in one pool, so it has {total}.")
    elif stated not in (None, on_keywords) and not (fresh.pooled or overflows):
        cause = f"its current stress is {stated} and its keywords hold {on_keywords}"
        remarks.add(line, f"{cause}; the larger total, {total}, stands.")
    return remarks.clamped(line, "its stress", total, 0, fresh.threshold)


def _wounded(fresh: Adversary, points: list[int], total: int) -> Adversary:
    """Stress that the text assigns to no keyword is pooled."""
    keywords, left = [], total
    for keyword, written in zip(fresh.keywords, points, strict=True):
        held = 0 if fresh.pooled else min(written, MAX_KEYWORD_STRESS, left)
        keywords.append(keyword.but(stress=held))
        left -= held
    return fresh.but(keywords=keywords, pooled_stress=left)
