"""`dreadsheet do` and `dreadsheet show`."""

from collections.abc import Sequence

from tracker.cli import console
from tracker.cli.opening import opened
from tracker.core.errors import RuleError, UserError
from tracker.core.public_text import public_text
from tracker.core.words import shortened
from tracker.dice.rolling import random_source
from tracker.storage.loading import load
from tracker.storage.shelf import locate


def do(campaign: str, lines: Sequence[str], seed: int | None) -> None:
    dice = random_source(seed)
    with opened(campaign) as file:
        for number, line in enumerate(lines or console.input_lines(), start=1):
            if not line.strip():
                continue
            try:
                order = file.game.grammar.parse(file.timeline.now, console.as_text(line).strip())
                receipt = file.timeline.run(order, dice)
                file.save()
            except UserError as error:
                raise RuleError(f'Line {number}, "{shortened(line)}": {error}') from None
            console.say(receipt)


def show(campaign: str, *, players: bool) -> None:
    stored = load(locate(campaign))
    console.warn(stored.notices)
    if players:
        console.say(public_text(stored.game.public_view(stored.timeline.now)))
    else:
        console.say(stored.game.sheet(stored.timeline.now, stored.timeline.log).rstrip("\n"))
