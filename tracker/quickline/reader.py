"""Reads a line in every way that it can be read.

A form of line is an ordinary function that takes words from a `Reader`. Wherever the words could
be taken in several ways, `explore` runs that function once for each, so forms stay straight-line
code and never deal with ambiguity themselves.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic, NoReturn, TypeVar

from msgspec import Struct, field

from tracker.errors import RuleError
from tracker.quickline.tokens import Fit, Word, fit, tokenize

T = TypeVar("T")

_MOST_ATTEMPTS = 20_000
_SIGNS = {"+": 1, "-": -1, "−": -1, "–": -1}


class Named(Struct, Generic[T], frozen=True):
    value: T
    name: str
    aliases: tuple[str, ...] = ()
    letter: str = ""

    def fit(self, typed: Sequence[str]) -> Fit:
        best = max(fit(typed, name) for name in (self.name, *self.aliases))
        tagged = best is Fit.PARTIAL and len(typed) > 1 and typed[-1] == self.letter.lower()
        return Fit.TAGGED if tagged else best


class Amount(Struct, frozen=True):
    """`5` sets a counter, and `+1` or `-1` moves it."""

    number: int
    relative: bool = False

    def applied_to(self, current: int) -> int:
        return current + self.number if self.relative else self.number


class Expectation(Struct, frozen=True):
    """What some reading looked for at one word of the line."""

    position: int
    what: str
    options: tuple[str, ...] = ()
    optional: bool = False


class Reading(Struct, Generic[T], frozen=True):
    result: T
    spelt_out: str
    rank: tuple[bool, int]
    """Higher is better: no usable word taken as narration, then more words in whole names."""


_Match = tuple[int, Named[T], bool]
"""How many words name an option, and whether they are its whole name."""


class Exploration(Struct, Generic[T]):
    tokens: list[Word]
    readings: list[Reading[T]] = field(default_factory=list)
    expected: list[Expectation] = field(default_factory=list)
    matches: dict[tuple[int, ...], list[_Match[Any]]] = field(default_factory=dict)
    """Name matches, cached by the choices that lead to them, since the form runs many times."""


class _DeadEnd(Exception):
    pass


class Reader:
    def __init__(self, text: str, found: Exploration[Any], path: list[int]) -> None:
        self._text = text
        self._tokens = found.tokens
        self._found = found
        self._position = 0
        self._path = path
        self.taken: list[int] = []
        self.untried: list[list[int]] = []
        self.spelt: list[str] = []
        self.whole_words = 0
        self.passed_over = False

    @property
    def at_end(self) -> bool:
        return self._position == len(self._tokens)

    @property
    def at_colon(self) -> bool:
        return ":" in self._gap()

    @property
    def ahead(self) -> str:
        """The rest of the line, after any colon, without taking it."""
        return self._rest().strip().removeprefix(":").strip()

    @property
    def quoted(self) -> list[str]:
        """The words within the quotes that come next, if any do, without taking them."""
        token = self._peek()
        return next(self._runs(), []) if token and token.quote is not None else []

    def choose(self, *ways: T) -> T:
        """Each of `ways` is returned in a reading of its own."""
        depth = len(self.taken)
        if depth < len(self._path):
            self.taken.append(self._path[depth])
        else:
            self.untried += [[*self.taken, way] for way in reversed(range(1, len(ways)))]
            self.taken.append(0)
        return ways[self.taken[-1]]

    def word(self, *words: str) -> bool:
        """Takes the next word if it is exactly one of these."""
        token = self._peek()
        if token and token.quote is None and token.text in words and not self._left_to_narration():
            self._take(1, token.text)
            return True
        self._expect(f'"{words[0]}"', words[:1], optional=True)
        return False

    def one_of(self, what: str, options: Mapping[str, T]) -> T:
        """One of a few fixed words, or the start of one."""
        return self.name(what, [Named(value, word) for word, value in options.items()])

    def name(self, what: str, options: Iterable[Named[T]]) -> T:
        return self._take_name(*self.choose(*self._matches(what, options)))

    def maybe_name(self, what: str, options: Iterable[Named[T]]) -> T | None:
        return self.name(what, options) if self.choose(True, False) else None

    def name_before_text(self, what: str, options: Iterable[Named[T]]) -> T:
        """Leaves the text as many words as it can, unless the name is typed in full."""
        matches = self._matches(what, options)
        lengths = [length for length, _, _ in matches]
        enough = next((length for length in lengths if lengths.count(length) == 1), lengths[0])
        return self._take_name(*self.choose(*(m for m in matches if m[0] == enough or m[2])))

    def number(self, what: str) -> int:
        number = self.maybe_number()
        return self.fail(what) if number is None else number

    def maybe_number(self) -> int | None:
        token = self._peek()
        if not token or not token.is_number or self._left_to_narration():
            return None
        self._take(1, token.sign + token.text)
        return int(token.sign + token.text)

    def amount(self) -> Amount:
        """The sign counts however it is spaced, or `fear+1` would set the Fear to 1."""
        token, sign = self._peek(), _SIGNS.get(self._gap().strip()[-1:])
        number = self.number("a number such as 2, +1 or -1")
        return Amount(number * (sign or 1), relative=bool(sign or (token and token.sign)))

    def text(self, suggesting: Iterable[str] = ()) -> str:
        """The rest of the line, as it was typed. Completion offers the suggestions."""
        if suggestions := tuple(suggesting):
            self._expect("any text", suggestions, optional=True)
        rest = self._rest()
        if self._position and self._tokens[self._position - 1].quote is not None:
            rest = rest[1:]
        return self._take_rest(rest.removeprefix(":"))

    def narration(self) -> str:
        """Free text after a colon, if there is one."""
        return self._take_rest(self._rest().partition(":")[2]) if self.at_colon else ""

    def fail(self, what: str, options: Iterable[str] = ()) -> NoReturn:
        self._expect(what, options)
        raise _DeadEnd

    def _rest(self) -> str:
        return self._text[self._tokens[self._position - 1].end if self._position else 0 :]

    def _gap(self) -> str:
        """What stands between the last word and the next."""
        token = self._peek()
        return self._rest().removesuffix(self._text[token.start :] if token else "")

    def _left_to_narration(self) -> bool:
        """After a colon, `free` or `2` may be only the way that the narration begins."""
        passing = self.at_colon and self.choose(False, True)
        self.passed_over |= passing
        return passing

    def _peek(self) -> Word | None:
        return None if self.at_end else self._tokens[self._position]

    def _take(self, count: int, spelt: str) -> None:
        self._position += count
        self.spelt.append(spelt)

    def _take_rest(self, text: str) -> str:
        self._take(len(self._tokens) - self._position, text.strip())
        return text.strip()

    def _take_name(self, length: int, option: Named[T], whole: bool) -> T:
        self._take(length, option.name)
        self.whole_words += length if whole else 0
        return option.value

    def _expect(self, what: str, options: Iterable[str], optional: bool = False) -> None:
        self._found.expected.append(Expectation(self._position, what, tuple(options), optional))

    def _matches(self, what: str, options: Iterable[Named[T]]) -> list[_Match[T]]:
        choices = tuple(self.taken)
        if choices not in self._found.matches:
            self._found.matches[choices] = self._search(what, list(options))
        return self._found.matches[choices]

    def _search(self, what: str, options: list[Named[T]]) -> list[_Match[T]]:
        """Each run of the next words that names an option, shortest first."""
        matches = []
        for typed in self._runs():
            fits = [(option, option.fit(typed)) for option in options]
            best = max((quality for _, quality in fits), default=Fit.NONE)
            if best is Fit.NONE:
                break
            matches += [(len(typed), o, best is Fit.WHOLE) for o, q in fits if q is best]
        names = [option.name for option in options]
        if not matches:
            self.fail(what, names)
        self._expect(what, names, optional=True)
        return matches

    def _runs(self) -> Iterator[list[str]]:
        ahead = self._tokens[self._position :]
        for length, token in enumerate(ahead, start=1):
            if token.sign and token.quote is None:
                return
            following = ahead[length].quote if length < len(ahead) else None
            if token.quote is None or following != token.quote:
                yield [each.text for each in ahead[:length]]
            if following != token.quote:
                return


def explore(text: str, form: Callable[[Reader], T]) -> Exploration[T]:
    found: Exploration[T] = Exploration(tokenize(text))
    paths: list[list[int]] = [[]]
    for _ in range(_MOST_ATTEMPTS):
        if not paths:
            return found
        reader = Reader(text, found, paths.pop())
        try:
            result = form(reader)
            if not reader.at_end:
                reader.fail("the end of the line")
            spelt_out = " ".join(filter(None, reader.spelt))
            rank = not reader.passed_over, reader.whole_words
            found.readings.append(Reading(result, spelt_out, rank))
        except _DeadEnd:
            pass
        paths += reader.untried
    raise RuleError("That line can be read in too many ways. Type more of each name.")
