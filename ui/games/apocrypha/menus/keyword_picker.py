"""Waits for the GM to click the keywords that marks will land on or leave."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from tracker.errors import RuleError
from tracker.games.apocrypha.model.attempt import KeywordOf
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign
from tracker.games.apocrypha.model.character import Character, Mark
from tracker.words import listed
from ui.context.game_context import GameContext

Picked = Callable[[tuple[KeywordOf, ...]], object]


class _Wanted(Struct, frozen=True, eq=False):
    mark: Mark
    character_id: int | None = None
    """None lets it land on anyone."""


class _Request(Struct, frozen=True):
    title: str
    wanted: tuple[_Wanted, ...]
    finish: Picked
    picked: tuple[tuple[KeywordOf, Mark], ...] = ()

    def next_for(self, character_id: int) -> _Wanted | None:
        return next((e for e in self.wanted if e.character_id in (None, character_id)), None)

    def with_picks(self, character: Character) -> Character:
        for on, mark in self.picked:
            if on.character_id == character.id:
                character = character.marked(on.keyword, mark)
        return character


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

    def begin(
        self, title: str, marks: tuple[Mark, ...], finish: Picked, everyone: tuple[Mark, ...] = ()
    ) -> None:
        """After `marks`, each character takes those in `everyone`, in any order of characters."""
        party = self._context.store.now.party
        wanted = *map(_Wanted, marks), *(_Wanted(m, who.id) for m in everyone for who in party)
        self._advance(_Request(title, wanted, finish))

    def candidates(self, character: Character) -> frozenset[str]:
        if self._request and (wanted := self._request.next_for(character.id)):
            return frozenset(self._request.with_picks(character).open_to(wanted.mark))
        return frozenset()

    def pick(self, on: KeywordOf) -> None:
        if request := self._request:
            character = request.with_picks(self._context.store.now.character(on.character_id))
            try:
                if not (wanted := request.next_for(character.id)):
                    raise RuleError(f"{character.name} takes no more. {self._prompt(request)}")
                character.marked(on.keyword, wanted.mark)
            except RuleError as refusal:
                self._context.footer.refuse(str(refusal))
            else:
                rest = tuple(each for each in request.wanted if each is not wanted)
                picked = *request.picked, (on, wanted.mark)
                self._advance(replace(request, wanted=rest, picked=picked))

    def cancel(self) -> None:
        self._context.footer.say("Cancelled, at no cost.")
        self._drop()

    def _drop(self) -> None:
        if self._request:
            self._request = None
            self.changed.emit()

    def _advance(self, request: _Request) -> None:
        now = self._context.store.now
        possible = (
            each
            for each in request.wanted
            if each.character_id is None
            or request.with_picks(now.character(each.character_id)).open_to(each.mark)
        )
        request = replace(request, wanted=tuple(possible))
        if not request.wanted:
            self._context.footer.say("")
            self._drop()
            request.finish(tuple(on for on, _ in request.picked))
            return
        self._request = request
        if any(map(self.candidates, now.party)):
            self._context.footer.prompt(self._prompt(request))
        else:
            self._request = None
            self._context.footer.refuse(
                f"No keyword in the party can take {request.wanted[0].mark} stress."
            )
        self.changed.emit()

    def _prompt(self, request: _Request) -> str:
        first, party = request.wanted[0], self._context.store.now.party
        waiting = listed(each.name for each in party if request.next_for(each.id))
        whose = "" if first.character_id is None else f", for {waiting}"
        wanted = f"click the keyword that takes {first.mark} stress{whose}"
        return f"{request.title}: {wanted}. Esc cancels."
