"""Stat blocks, one to a line: `beast Goose: grit 2, guard 3, lost 0`."""

import re

from pydantic import ValidationError

from tests.fifth_game.model import Beast, PebbleCreature
from tracker.commands.import_result import ImportResult, Problem
from tracker.errors import refusal_text
from tracker.model.creature import Creature

_BLOCK = re.compile(
    r"(?P<kind>hero|beast) (?P<name>.+): grit (?P<grit>\d+), guard (?P<guard>\d+)"
    r"(?:, lost (?P<lost>\d+))?"
)


def read(text: str, source: str) -> ImportResult:
    creatures, problems = [], []
    for number, line in enumerate(text.splitlines(), start=1):
        if match := _BLOCK.fullmatch(line.strip()):
            fields = match.groupdict(default="0")
            model = PebbleCreature if fields.pop("kind") == "hero" else Beast
            try:
                creatures.append(model.model_validate(fields))
            except ValidationError as error:
                problems.append(Problem(source, number, refusal_text(error)))
        elif line.strip():
            problems.append(Problem(source, number, "this is not like hero Ada: grit 4, guard 3"))
    return ImportResult(tuple(creatures), problems=tuple(problems))


def text_of(creature: Creature) -> str:
    assert isinstance(creature, PebbleCreature)
    kind = "beast" if isinstance(creature, Beast) else "hero"
    figures = f"grit {creature.grit}, guard {creature.guard}, lost {creature.lost}"
    return f"{kind} {creature.name}: {figures}\n"
