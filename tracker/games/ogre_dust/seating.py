"""The turn strip's seats, and the marks that tokens bear."""

from collections import Counter
from collections.abc import Iterable

from tracker.core.public import Turn
from tracker.core.turns import Seat
from tracker.games.ogre_dust.campaign import OgreCampaign
from tracker.games.ogre_dust.fight import Order, Phase


def seats(campaign: OgreCampaign, order: Order | None) -> list[Seat]:
    """Always in the order of the cards, so that no seat moves when someone is picked."""
    if order is None or order.phase is Phase.LEAVING:
        return [Seat(each.id, Turn.WAITING) for each in campaign.standing()] if order else []
    turns: dict[int | None, Turn] = dict.fromkeys(order.acted, Turn.DONE)
    turns[order.acting] = Turn.ACTING
    return [Seat(each.id, turns.get(each.id, Turn.WAITING)) for each in campaign.standing()]


def marks(names: Iterable[tuple[str, str]]) -> list[str]:
    """A few characters for each name and tag: `B2` for Orc Brave 2, and `Ha` for Halla Stoneway."""
    pairs = [(name.split(), tag) for name, tag in names]
    short = [w[-1][0].upper() + tag if tag else _telling(w)[:2] for w, tag in pairs]
    clashes = Counter(short)
    return [
        mark if clashes[mark] == 1 else "".join(word[0] for word in words[:2]) + tag
        for mark, (words, tag) in zip(short, pairs, strict=True)
    ]


def _telling(words: list[str]) -> str:
    return words[-1] if len(words[0]) <= 3 else words[0]
