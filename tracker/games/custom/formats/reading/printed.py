"""Reads one stat block as a book prints it: a name, then labels that need have no colon.

The ruleset's labels and aliases say what to look for. All that is left is kept as text.
"""

import re

from tracker.commands.import_result import ImportResult, Problem
from tracker.formats.read_problems import Unreadable
from tracker.games.custom.formats.reading.creature import (
    CreatureBuilder,
    Rule,
    is_figure,
    label_key,
    labels_of,
)
from tracker.games.custom.model.ruleset.ruleset import Ruleset
from tracker.games.custom.model.ruleset.sheet import CounterRule, FieldRule
from tracker.games.custom.model.stat_block import CustomStatBlock
from tracker.words import shortened

_MARKUP = re.compile(r"[*_]+|^[>#\s]+|^[-•] ")
_RULE = re.compile(r"[-:=\s]*")
_SCORE = re.compile(r"(?<![-+−–(\d])\d+(?![\d)])")
"""A figure in a row, as opposed to the signed or bracketed modifier beside it."""
_FIGURES_ONLY = re.compile(r"[-+−–()\d\s]+")
_LONGEST_LABEL = 4


def read_printed(rules: Ruleset, text: str, source: str) -> ImportResult:
    cleaned = (
        " ".join(_MARKUP.sub("", each).replace("|", " ").split()) for each in text.splitlines()
    )
    lines = [(n, each) for n, each in enumerate(cleaned, start=1) if not _RULE.fullmatch(each)]
    if not lines:
        return ImportResult()
    (place, name), *rest = lines
    block = _Block(rules)
    try:
        for place, line in rest:  # noqa: B007 (the place is for the problem below)
            block.read(line)
        if not block.is_a_stat_block:
            return ImportResult()
        builder, place = CreatureBuilder(rules, CustomStatBlock, name), lines[0][0]
        for key, rule in block.parts.items():
            builder.take(rule, "\n".join(block.texts[key]))
        builder.keep("\n".join(block.unplaced))
        creature = builder.built()
    except Unreadable as error:
        return ImportResult(
            problems=(Problem(source, place, f"{shortened(name)} is left out. {error}"),)
        )
    missing = (
        Problem(source, place, f"{creature.name} has no {each.label}, so it is {each.most}.")
        for each in creature.meters
        if rules.counters[each.key].usual_max is not None and each.key not in block.parts
    )
    doubts = (Problem(source, place, f"{creature.name}: {e}") for e in builder.doubts.values())
    return ImportResult.of(creature, [*missing, *doubts])


class _Block:
    def __init__(self, rules: Ruleset) -> None:
        labels = labels_of(rules, CustomStatBlock).items()
        self._labels = {k: rule for k, rule in labels if isinstance(rule, FieldRule | CounterRule)}
        self.parts: dict[str, Rule] = {}
        self.texts: dict[str, list[str]] = {}
        self.unplaced: list[str] = []
        self._section: list[str] | None = None
        self._columns: list[Rule] = []
        """Labels whose figures are yet to come, on a line of their own."""

    @property
    def is_a_stat_block(self) -> bool:
        """It has two figures, or as many as the rules know."""
        known = {each.key for each in self._labels.values() if is_figure(each)}
        return bool(self.parts) and len(known & self.parts.keys()) >= min(2, len(known))

    def read(self, line: str) -> None:
        if self._columns and _FIGURES_ONLY.fullmatch(line):
            for score in _SCORE.findall(line)[: len(self._columns)]:
                self._add(self._columns.pop(0), score)
            return
        rule, rest = self._labelled(line)
        if rule and not rest and not is_figure(rule) and rule.key not in self.parts:
            self._section = self._add(rule, "")
        elif self._section is not None:
            if isinstance(rule, CounterRule) and rule.key in self.parts and rest[:1].isdigit():
                raise Unreadable(f"{rule.label} comes twice. Paste one stat block at a time.")
            self._section.append(line)
        elif not (rule and self._take(rule, rest, line)) and not _FIGURES_ONLY.fullmatch(line):
            self.unplaced.append(line)

    def _take(self, rule: Rule, rest: str, line: str) -> bool:
        if not is_figure(rule):
            return rule.key not in self.parts and bool(self._add(rule, rest))
        words = line.replace(":", " ").split()
        row = [self._labels.get(label_key(word)) if word[0].isalpha() else None for word in words]
        if not rest or all(each and is_figure(each) for each in row):
            self._columns += [each for each in row if each] if rest else [rule]
            return True
        if not (figure := re.match(r"[-+−–]?\d[\d,]*(?![\d/]|d\d)", rest)):
            return False
        self._add(rule, figure[0].rstrip(","))
        # Several may share a line, as in "Str 8 -1 -1 Dex 15 +2 +2".
        for each, after in list(zip(row, words[1:], strict=False))[1:]:
            if each and is_figure(each) and each is not rule and after.rstrip(",;").isdecimal():
                self._add(each, after.rstrip(",;"))
        return not re.search(r"\(\D*\)", rest)  # a remark, such as the kind of armour, is kept

    def _add(self, rule: Rule, text: str) -> list[str]:
        if rule.key in self.parts:
            raise Unreadable(f"{rule.label} comes twice. Paste one stat block at a time.")
        self.parts[rule.key], self.texts[rule.key] = rule, [text]
        return self.texts[rule.key]

    def _labelled(self, line: str) -> tuple[Rule | None, str]:
        words = line.split(maxsplit=_LONGEST_LABEL)
        for length in range(min(len(words), _LONGEST_LABEL), 0, -1):
            whole = all(word[0].isalpha() for word in words[:length])
            if whole and (rule := self._labels.get(label_key(" ".join(words[:length])))):
                return rule, " ".join(words[length:]).lstrip(": ")
        return None, line
