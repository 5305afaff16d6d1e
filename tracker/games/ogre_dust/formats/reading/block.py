"""Makes a creature of the lines of one stat block."""

from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError

from tracker.commands.import_result import ImportResult, Problem
from tracker.errors import explain
from tracker.formats.markdown_inline import is_placeholder
from tracker.formats.markdown_lines import MarkdownLine
from tracker.formats.read_problems import NothingHere, Unreadable
from tracker.games.ogre_dust.formats.quoting import unquoted
from tracker.games.ogre_dust.formats.reading.clauses import (
    is_attack,
    is_hook,
    read_attack,
    read_hook,
)
from tracker.games.ogre_dust.formats.reading.fields import field_of, figures_of, values_of
from tracker.games.ogre_dust.formats.reading.names import split_name
from tracker.games.ogre_dust.formats.reading.starter_powers import starter_power, summoned_by
from tracker.games.ogre_dust.model.attributes import Attribute
from tracker.games.ogre_dust.model.character import Hero
from tracker.games.ogre_dust.model.creature import OgreCreature
from tracker.games.ogre_dust.model.hooks import Hook
from tracker.games.ogre_dust.model.stat_block import Monster
from tracker.words import listed, shortened

_PARTY = ("party", "hero", "heroes", "player", "players")


def is_prose(line: MarkdownLine) -> bool:
    rest = line.text.partition(":")[2].strip()
    return bool(line.heading) or not (field_of(line.text) or is_attack(rest) or is_hook(rest))


class Block:
    def __init__(self, source: str, borrowed: list[Monster]) -> None:
        """`borrowed` gains the starter library's creatures that this block needs."""
        self._source, self._borrowed = source, borrowed
        self._problems: list[Problem] = []
        self._values: dict[str, Any] = {}
        self._lists: dict[str, list[Any]] = {
            "description": [],
            "notes": [],
            "attacks": [],
            "hooks": [],
        }
        self._names: set[str] = set()

    def read(
        self, head: Sequence[MarkdownLine], figures: MarkdownLine, rest: Sequence[MarkdownLine]
    ) -> ImportResult:
        if head and is_placeholder(head[0].marked):
            cause = f"{shortened(head[0].text)} was left out: it is an unfilled template."
            return ImportResult(problems=(NothingHere(self._source, head[0].number, cause),))
        if head and is_prose(head[0]):
            self._take_name(head[0])
            head = head[1:]
        for line in head:
            if is_prose(line):
                self._lists["description"].append(line.text)
            else:
                self._take(line)
        for line in rest:
            self._take(line)
        try:
            return ImportResult.of(self._creature(figures), self._problems)
        except (Unreadable, ValidationError) as error:
            name = shortened(self._values.get("name") or "A stat block")
            cause = f"{name} was left out: {_cause(error)}."
            return ImportResult(problems=(Problem(self._source, figures.number, cause),))

    def _take_name(self, line: MarkdownLine) -> None:
        self._values["name"], glued = split_name(line)
        if glued:
            self._lists["description"].append(glued)
            name = self._values["name"]
            self._report(line, f'the name seems glued to its description; guessed "{name}".')

    def _take(self, line: MarkdownLine) -> None:
        try:
            self._understand(line)
        except (Unreadable, ValidationError) as error:
            self._lists["notes"].append(line.text)
            self._report(line, f"{_cause(error)}, so the line was kept as a note.")

    def _understand(self, line: MarkdownLine) -> None:
        label, _, rest = (each.strip() for each in line.text.partition(":"))
        if field := field_of(line.text):
            key, text = field
            if key in self._lists:
                self._lists[key].append(unquoted(text))
            elif key in self._values:
                raise Unreadable(f'"{shortened(line.text)}" repeats an earlier line')
            else:
                self._values |= values_of(key, text)
            return
        name = unquoted(label)
        if name in self._names:
            raise Unreadable(f'"{shortened(name)}" is the name of an earlier attack or hook')
        if is_attack(rest):
            attack, strange = read_attack(name, rest)
            self._lists["attacks"].append(attack)
            if strange:
                self._lists["notes"].append(f"{name}: {', '.join(strange)}")
                what = shortened(", ".join(strange))
                self._report(line, f'"{what}" was not understood, so it was kept as a note.')
        elif is_hook(rest):
            self._lists["hooks"].append(read_hook(name, rest))
        elif rest and (power := starter_power(name)):
            self._borrow(line, power)
        else:
            raise Unreadable(f'"{shortened(line.text)}" was not understood')
        self._names.add(name)

    def _borrow(self, line: MarkdownLine, power: Hook) -> None:
        self._lists["hooks"].append(power)
        self._lists["notes"].append(line.text)
        self._borrowed += (summoned := summoned_by(power))
        along = f", with its {listed(each.name for each in summoned)}" if summoned else ""
        self._report(line, f"{power.name} was taken for the starter library's power{along}.")

    def _creature(self, line: MarkdownLine) -> OgreCreature:
        values: dict[str, Any] = self._values | figures_of(line.text) | self._lists
        if "name" not in values:
            raise Unreadable("no name stands on a line above its numbers")
        if missing := [each.label for each in Attribute if each not in values]:
            raise Unreadable(f"its attributes lack {listed(missing)}")
        model = Hero if values.pop("side", "").lower().strip(".") in _PARTY else Monster
        if model is Hero:  # who has no description, so that it joins the notes
            values["notes"] = values["description"] + values["notes"]
        for key in "description", "notes":
            values[key] = "\n".join(values[key])
        lost = {key: values[key] - left for key, left in values.pop("now", {}).items()}
        if min(lost.values(), default=0) < 0:
            raise Unreadable('its "Now" line is above a maximum')
        values["lost"] = lost | {"days_mended": values.pop("days_mended", 0)}
        creature = model.model_validate(
            {k: v for k, v in values.items() if k in model.model_fields}
        )
        for key in ("level", "movement"):
            if key not in values:
                self._report(
                    line,
                    f"{shortened(creature.name)} has no {key}; assumed {getattr(creature, key)}.",
                )
        return creature

    def _report(self, line: MarkdownLine, cause: str) -> None:
        self._problems.append(Problem(self._source, line.number, cause))


def _cause(error: Unreadable | ValidationError) -> str:
    return explain(error) if isinstance(error, ValidationError) else str(error)
