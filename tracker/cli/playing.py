"""`dreadsheet do` and `dreadsheet show`."""

from collections.abc import Sequence

from tracker.cli import console
from tracker.cli.opening import opened
from tracker.dice.rolling import random_source
from tracker.errors import RuleError, UserError
from tracker.formats.public_markdown import public_text
from tracker.storage.catalog import locate
from tracker.storage.loading import load
from tracker.words import shortened


def do(campaign: str, lines: Sequence[str], seed: int | None) -> None:
    dice = random_source(seed)
    with opened(campaign) as file:
        for number, line in enumerate(lines or console.input_lines(), start=1):
            if not line.strip():
                continue
            try:
                request = file.game.grammar.parse(file.timeline.now, console.as_text(line).strip())
                receipt = file.timeline.run(request, dice)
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
