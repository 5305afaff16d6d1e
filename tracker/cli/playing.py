"""`dreadsheet do` and `dreadsheet show`."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from typing import NamedTuple

from tracker.cli import console
from tracker.cli.opening import opened
from tracker.dice.rolling import DiceSource, random_source
from tracker.errors import RuleError, UserError
from tracker.formats.public_markdown import public_markdown
from tracker.formats.table_json import public_json, table_json
from tracker.storage.campaign_file import CampaignFile
from tracker.storage.catalog import locate
from tracker.storage.loading import load
from tracker.words import shortened


class _Line(NamedTuple):
    number: int
    text: str

    @contextmanager
    def named_in_errors(self) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            raise RuleError(f'Line {self.number}, "{shortened(self.text)}": {error}') from None


def do(campaign: str, lines: Sequence[str], seed: int | None) -> None:
    dice, numbers = random_source(seed), count(1)
    with opened(campaign) as file:
        for waiting in [lines] if lines else console.waiting_lines():
            numbered = zip(waiting, numbers, strict=False)
            _do_together(file, [_Line(n, text) for text, n in numbered if text.strip()], dice)


def _do_together(file: CampaignFile, lines: Sequence[_Line], dice: DiceSource) -> None:
    """The lines share one write. No receipt is printed before it, even if a line is refused."""
    receipts = []
    try:
        for line in lines:
            with line.named_in_errors():
                text = console.as_text(line.text).strip()
                request = file.game.grammar.parse(file.timeline.now, text)
                receipts.append(file.timeline.run(request, dice))
    finally:
        if receipts:
            with lines[0].named_in_errors():
                file.save()
            console.say("\n".join(map(str, receipts)))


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
