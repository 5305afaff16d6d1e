"""Names and receipts cut down for narrow places. The whole text is always a hover away."""

from itertools import groupby

from tracker.core.receipt import Change, Receipt

_SHORT_ENOUGH = 18
_NO_BREAK = "\N{NO-BREAK SPACE}"


def calling_name(name: str) -> str:
    """The first word that says anything."""
    return next((word for word in name.split() if word.lower() not in ("a", "an", "the")), name)


def telling_word(phrase: str) -> str:
    """The longest word, which is seldom a small one; of equals, the last."""
    return max(reversed(phrase.split()), key=len)


def brief_changes(receipt: Receipt) -> list[str]:
    """Without the owners that the headline has already named."""
    phrases = []
    for owner, changes in groupby(receipt.changes, key=lambda change: change.owner):
        values = " · ".join(map(_brief, changes))
        phrases.append(values if owner in receipt.headline else f"{owner}: {values}")
    return phrases


def _brief(change: Change) -> str:
    what = change.what if len(change.what) <= _SHORT_ENOUGH else calling_name(change.what)
    phrase = f"{what} {change.before} → {change.after}".strip()
    return phrase.replace(" ", _NO_BREAK) if len(phrase) < 2 * _SHORT_ENOUGH else phrase
