"""Parses and completes a game's quick lines."""

from collections.abc import Callable
from contextlib import suppress
from typing import Generic

from msgspec import Struct

from tracker.engine.command import refusing_bad_values
from tracker.engine.timeline import Request
from tracker.errors import RuleError
from tracker.model.campaign import CampaignT
from tracker.quickline.reader import Exploration, Reader, explore
from tracker.quickline.tokens import Fit, fit, tokenize
from tracker.words import listed, shortened


class Unclaimed(RuleError):
    """The line may name a menu action, as `show display` does."""


class NotACommand(Unclaimed):
    """The line begins with neither a verb nor a character."""


class LineForm(Struct, Generic[CampaignT], frozen=True):
    example: str
    """It begins with the verb, if the form has one."""
    meaning: str
    read: Callable[[Reader, CampaignT], Request]
    yields: bool = False
    """Whether a line that also reads as a character's action is that action: `all` may be Allan."""
    otherwise: Callable[[Reader, CampaignT], Request] | None = None
    """A looser form, tried only if `read` cannot read the line."""

    @property
    def verb(self) -> str:
        return self.example.split()[0]


class Completion(Struct, frozen=True):
    option: str
    line: str
    """The whole line with that option filled in."""
    hint: str = ""


class Grammar(Struct, Generic[CampaignT], frozen=True):
    verbs: tuple[LineForm[CampaignT], ...]
    action: LineForm[CampaignT]
    """The form of a line that begins with a character's name."""

    def parse(self, campaign: CampaignT, line: str) -> Request:
        """The request that the line means. An ambiguous line is refused."""
        form, found = self._explore(campaign, line)
        if not found.readings and form.otherwise:
            looser = _explore_with(form.verb, form.otherwise, campaign, line)
            found = looser if looser.readings or _reach(looser) > _reach(found) else found
        if not found.readings:
            raise _refusal(line, form, found)
        best = max(reading.rank for reading in found.readings)
        meanings = {r.result: r.spelt_out for r in found.readings if r.rank == best}
        if len(meanings) > 1:
            candidates = listed((f'"{each}"' for each in meanings.values()), "or")
            raise RuleError(f"That could be {candidates}. Type a little more.")
        return next(iter(meanings))

    def complete(self, campaign: CampaignT, line: str) -> list[Completion]:
        """The names and words that the end of the line could become."""
        try:
            _, found = self._explore(campaign, line)
        except RuleError:
            return []
        tokens = found.tokens
        mid_word = bool(tokens) and tokens[-1].end == len(line)
        offers = {}
        if len(tokens) == mid_word:
            typed_verb = tokens[0].text if tokens else ""
            for form in self.verbs:
                if form.verb.startswith(typed_verb):
                    offers[form.verb] = Completion(form.verb, f"{form.verb} ", form.meaning)
        for expected in sorted(found.expected, key=lambda each: -each.position):
            typed = [token.text for token in tokens[expected.position :]]
            if bool(typed) != mid_word:
                continue
            head = line[: tokens[expected.position].start] if typed else line
            for option in expected.options:
                if not typed or fit(typed, option) is not Fit.NONE:
                    offers.setdefault(option, Completion(option, self._filled(head, option)))
        return list(offers.values())

    def _explore(
        self, campaign: CampaignT, line: str
    ) -> tuple[LineForm[CampaignT], Exploration[Request]]:
        first = next(iter(tokenize(line)), None)
        verb = first.text if first and first.quote is None else None
        form = next((each for each in self.verbs if each.verb == verb), self.action)
        if form.yields:
            with suppress(RuleError):
                if (acted := _explore_with(None, self.action.read, campaign, line)).readings:
                    return self.action, acted
        return form, _explore_with(None if form is self.action else verb, form.read, campaign, line)

    def _filled(self, head: str, option: str) -> str:
        """Quotes a name that would otherwise be taken for a verb or an amount."""
        name = option.replace('"', " ")
        if head.count('"') % 2:
            return f'{head}{name}" '
        words = tokenize(name)
        opening = [] if tokenize(head) else [word.text for word in words[:1]]
        if any(word.sign for word in words) or any(form.verb in opening for form in self.verbs):
            return f'{head}"{name}" '
        return f"{head}{name} "


def _explore_with(
    verb: str | None, form: Callable[[Reader, CampaignT], Request], campaign: CampaignT, line: str
) -> Exploration[Request]:
    def read(reader: Reader) -> Request:
        if verb:
            reader.word(verb)
        return form(reader, campaign)

    with refusing_bad_values():
        return explore(line, read)


def _reach(found: Exploration[Request]) -> int:
    return max(each.position for each in found.expected if not each.optional)


def _refusal(line: str, form: LineForm[CampaignT], found: Exploration[Request]) -> RuleError:
    """The error for the reading that got furthest."""
    position = _reach(found)
    word = found.tokens[position] if position < len(found.tokens) else None
    typed = shortened(line[word.start : word.end] if word else line, 40)
    if position == 0:
        return NotACommand(f'"{typed}" is not a verb or a character. Try: add, roll, note or undo.')
    wanted = [each for each in found.expected if each.position == position and not each.optional]
    phrases = {}
    for each in wanted:
        choices = listed(map(shortened, each.options), "or", most=6)
        phrases[each.what] = f"{each.what} ({choices})" if choices else each.what
    instead = f', not "{typed}"' if word else " next"
    example = "" if any(each.options for each in wanted) else f" For example: {form.example}"
    refusal = Unclaimed if form.yields else RuleError
    return refusal(f"Expected {listed(phrases.values(), 'or')}{instead}.{example}")
