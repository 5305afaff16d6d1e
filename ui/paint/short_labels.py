"""Names and receipts cut down for narrow places. The whole text is always a hover away."""

import re
from itertools import groupby

from tracker.model.receipt import Change, Receipt
from tracker.words import shortened

_SHORT_ENOUGH = 24
_UNBROKEN = 36
_AFTER_THE_NOUN = re.compile(r"\s+of\s|\s*[,(]")
_BEFORE_A_NUMBER = re.compile(r"(?<=[\w.]) (?=[-+−]?\d)")
_COPY_MARK = re.compile(r" (\d+|[A-Z])$")
_TITLE = re.compile(
    r"brother|captain|dame|doctor|dr\.?|father|king|lady|lord|master|mother|prince|princess|queen"
    r"|sergeant|sir|sister",
    re.IGNORECASE,
)
_NO_BREAK = "\N{NO-BREAK SPACE}"


def calling_name(name: str) -> str:
    """The first word that is neither an article nor a title before a name."""
    words = [word for word in name.split() if word.lower() not in ("a", "an", "the")] or [name]
    titled = _TITLE.fullmatch(words[0]) and len(words) > 1 and words[1][0].isupper()
    return words[1] if titled else words[0]


def head_noun(name: str) -> str:
    """`Brave` of an Orc Brave, and `Priest` of a Priest of Ash."""
    return (_AFTER_THE_NOUN.split(name)[0].split() or [name])[-1]


def short_label(label: str) -> str:
    """`Brave 2` of Orc Brave 2, and `Priest` of a Priest of Ash who has no copies."""
    name = _COPY_MARK.sub("", label)
    return head_noun(name) + label.removeprefix(name)


def with_numbers_attached(text: str) -> str:
    """So that wrapping never parts `Pace` from its `5`, or begins a line with a dot."""
    return _BEFORE_A_NUMBER.sub(_NO_BREAK, text).replace(" · ", f"{_NO_BREAK}· ")


def brief_changes(receipt: Receipt) -> list[str]:
    """Leaves out owners that the headline names, unless two of them changed in one thing."""
    owned = {(each.owner, each.what) for each in receipt.reported if each.owner}
    plain = len({what for _, what in owned}) == len(owned)
    phrases = []
    for owner, changes in groupby(receipt.reported, key=lambda change: change.owner):
        values = " · ".join(map(_brief, changes))
        phrases.append(
            values if not owner or (plain and owner in receipt.headline) else f"{owner}: {values}"
        )
    return phrases


def _brief(change: Change) -> str:
    what = shortened(change.what, _SHORT_ENOUGH)
    phrase = f"{what} {change.movement}".strip()
    return phrase.replace(" ", _NO_BREAK) if len(phrase) < _UNBROKEN else phrase
