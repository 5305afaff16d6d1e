"""Reads creatures written as labelled lines, each beginning `Character:` or `Adversary:`."""

import re
from collections.abc import Iterator

from tracker.commands.import_result import ImportResult, Problem
from tracker.formats.read_problems import Unreadable
from tracker.games.custom.formats.reading.creature import CreatureBuilder, label_key, labels_of
from tracker.games.custom.formats.reading.printed import read_printed
from tracker.games.custom.model.character import CustomCharacter
from tracker.games.custom.model.creature import CustomCreature
from tracker.games.custom.model.ruleset.checking import nearest
from tracker.games.custom.model.ruleset.ruleset import Ruleset
from tracker.games.custom.model.stat_block import CustomStatBlock
from tracker.words import shortened

KINDS: dict[str, type[CustomCreature]] = {
    "character": CustomCharacter,
    "adversary": CustomStatBlock,
}
_LABELLED = re.compile(
    r"(?:[-*•#]{1,6} )?[*_]{0,2}(?P<label>[^:\s][^:]{0,200}):[*_]{0,2}(?P<text>.*)"
)

_Line = tuple[int, str, str]
"""Its number, its label if it has one, and its text with any indented lines that follow."""


def read(rules: Ruleset, text: str, source: str) -> ImportResult:
    blocks: list[list[_Line]] = []
    before: list[_Line] = []
    for line in _lines(text):
        if label_key(line[1]) in KINDS:
            blocks.append([])
        (blocks[-1] if blocks else before).append(line)
    if not blocks:
        return read_printed(rules, text, source)
    creatures = (_read_block(rules, block, source) for block in blocks)
    return ImportResult.merged([_passed_over(rules, before, source), *creatures])


def _passed_over(rules: Ruleset, lines: list[_Line], source: str) -> ImportResult:
    """A title may come before the first creature. Figures there have lost their heading."""
    known = {
        label
        for kind in KINDS.values()
        for label, rule in labels_of(rules, kind).items()
        if not isinstance(rule, str)
    }
    for place, label, _ in lines:
        if label_key(label) in known:
            cause = f'"{label}" is left out, as no "Character:" or "Adversary:" comes before it.'
            return ImportResult(problems=(Problem(source, place, cause),))
    return ImportResult()


def _lines(text: str) -> Iterator[_Line]:
    """A line that is indented further than a labelled one continues it."""
    start, depth, label, parts = 0, 0, "", list[str]()
    for number, line in enumerate(text.splitlines(), start=1):
        indent = len(line) - len(line.lstrip())
        continues = label and label_key(label) not in KINDS and indent > depth
        if continues or not line.strip():
            parts.append(line[min(indent, depth + 2) :])
            continue
        if start:
            yield start, label, "\n".join(parts).strip()
        match = _LABELLED.fullmatch(line.strip())
        start, depth = number, indent
        label, parts = (match["label"], [match["text"]]) if match else ("", [line])
    if start:
        yield start, label, "\n".join(parts).strip()


def _read_block(rules: Ruleset, lines: list[_Line], source: str) -> ImportResult:
    (start, heading, name), *rest = lines
    kind, place = KINDS[label_key(heading)], start
    builder, labels = CreatureBuilder(rules, kind, name), labels_of(rules, kind)
    problems, unplaced, places = [], [], {}
    try:
        for place, label, text in rest:
            if not (rule := labels.get(label_key(label))):
                unplaced.append(f"{label}: {text}" if label else text)
                if label:
                    cause = f'"{shortened(label)}" is not in these rules, so it is kept as text'
                    hint = nearest(label_key(label), labels) or "."
                    problems.append(Problem(source, place, cause + hint))
            elif (key := rule if isinstance(rule, str) else rule.key) in places:
                raise Unreadable(f'"{shortened(label)}" is given twice.')
            else:
                places[key] = place
                builder.take(rule, text)
        place = start
        if unplaced:
            builder.keep("\n".join(unplaced))
        creature = builder.built()
        for key, doubt in builder.doubts.items():
            problems.append(Problem(source, places[key], f"{creature.name}: {doubt}"))
        return ImportResult.of(creature, problems)
    except Unreadable as error:
        cause = f"{shortened(name) or 'One with no name'} is left out. {error}"
        return ImportResult(problems=(Problem(source, place, cause),))
