"""`dreadsheet do` and `dreadsheet show`."""

from collections.abc import Sequence

from tracker.cli import console
from tracker.cli.opening import opened
from tracker.dice.rolling import random_source
from tracker.errors import RuleError, UserError
from tracker.formats.public_markdown import public_markdown
from tracker.formats.table_json import public_json, table_json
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


def show(campaign: str, *, players: bool, as_json: bool) -> None:
    stored = load(locate(campaign))
    game, now = stored.game, stored.timeline.now
    console.warn(stored.notices)
    if as_json:
        key = game.info.key
        console.say_json(
            public_json(key, game.public_view(now)) if players else table_json(key, now)
        )
    elif players:
        console.say(public_markdown(game.public_view(now)))
    else:
        console.say(game.sheet(now, stored.timeline.log).rstrip("\n"))
