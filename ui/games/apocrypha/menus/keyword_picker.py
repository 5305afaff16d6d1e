"""Waits for the GM to click the keywords that marks will land on or leave."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from tracker.errors import RuleError
from tracker.games.apocrypha.model.attempt import KeywordOf
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign
from tracker.games.apocrypha.model.character import Character, Mark
from ui.context.game_context import GameContext

Picked = Callable[[tuple[KeywordOf, ...]], object]


class _Request(Struct, frozen=True):
    title: str
    marks: tuple[Mark, ...]
    finish: Picked
    picked: tuple[KeywordOf, ...] = ()

    @property
    def next_mark(self) -> Mark:
        return self.marks[len(self.picked)]


class Picker(QObject):
    changed = Signal()

    def __init__(self, context: GameContext[ApocryphaCampaign]) -> None:
        super().__init__(context.store)
        self._context = context
        self._request: _Request | None = None
        context.store.changed.connect(self._drop)

    @property
    def title(self) -> str | None:
        """What a keyword is being picked for, if one is."""
        return self._request.title if self._request else None

    def begin(self, title: str, marks: tuple[Mark, ...], finish: Picked) -> None:
        self._advance(_Request(title, marks, finish))

    def candidates(self, character: Character) -> frozenset[str]:
        if self._request is None:
            return frozenset()
        mark = self._request.next_mark
        keywords = self._with_picks(self._request, character).keywords
        return frozenset(each.name for each in keywords if mark not in each.marks)

    def pick(self, on: KeywordOf) -> None:
        if request := self._request:
            character = self._with_picks(
                request, self._context.store.now.character(on.character_id)
            )
            try:
                character.marked(on.keyword, request.next_mark)
            except RuleError as refusal:
                self._context.footer.refuse(str(refusal))
            else:
                self._advance(replace(request, picked=(*request.picked, on)))

    def cancel(self) -> None:
        self._context.footer.say("Cancelled, at no cost.")
        self._drop()

    def _drop(self) -> None:
        if self._request:
            self._request = None
            self.changed.emit()

    def _advance(self, request: _Request) -> None:
        if len(request.picked) == len(request.marks):
            self._context.footer.say("")
            self._drop()
            request.finish(request.picked)
            return
        self._request = request
        if any(map(self.candidates, self._context.store.now.party)):
            wanted = f"click the keyword that takes {request.next_mark} stress"
            self._context.footer.prompt(f"{request.title}: {wanted}. Esc cancels.")
        else:
            self._request = None
            self._context.footer.refuse(
                f"No keyword in the party can take {request.next_mark} stress."
            )
        self.changed.emit()

    def _with_picks(self, request: _Request, character: Character) -> Character:
        for on, mark in zip(request.picked, request.marks, strict=False):
            if on.character_id == character.id:
                character = character.marked(on.keyword, mark)
        return character
