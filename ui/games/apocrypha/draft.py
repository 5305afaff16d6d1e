"""The roll being drafted: who rolls, against what, and the dice entered so far."""

from functools import partial
from itertools import count, takewhile

from pydantic import ValidationError
from PySide6.QtCore import QObject, Signal

from tracker.dice.rolling import NeedsDice
from tracker.engine.command import Applied
from tracker.engine.visibility import in_sight, seen
from tracker.errors import RuleError, refusal_text
from tracker.games.apocrypha.commands.roll import DICE, Roll
from tracker.games.apocrypha.model.attempt import Attempt, Situation, Which
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign, ApocryphaCombatant
from tracker.games.apocrypha.rules.outcome import DIFFICULTIES, SIDES
from tracker.model.value import FieldOf, find
from ui.context.store import Store
from ui.keymap import ActionId
from ui.play.dropped_roll import DroppedRoll
from ui.play.face_entry import FaceEntry

NOBODY = 0


class RollDraft(QObject):
    changed = Signal()

    def __init__(self, store: Store[ApocryphaCampaign], dropped: DroppedRoll) -> None:
        super().__init__(store)
        self._store, self.dropped = store, dropped
        self._complete: tuple[str, Roll] | None = None
        """The name of who threw the dice in the tray, and their roll, once all its dice are in."""
        self._entry = FaceEntry(SIDES)
        self._faces: dict[int, int] = {}
        """Keyed by index in `throws`, since the fear die may be clicked first."""
        last = store.now.last_roll
        self._chosen = _carried(last.attempt) if last else Attempt(roller_id=NOBODY)
        self._in_fight = bool(last and seen(store.now, last.attempt.target_id))
        self._in_encounter = False
        self._begun = False
        """Whether the GM has changed the draft since the last roll or action."""
        self._latest = last, store.now.last_action
        self.preview: Applied[ApocryphaCampaign] | NeedsDice | RuleError | None = None
        store.changed.connect(self._follow_campaign)
        self._follow_campaign()

    @property
    def attempt(self) -> Attempt:
        """What has been chosen, with the usual difficulty where nothing else gives one."""
        chosen = self._chosen
        if chosen.difficulty or chosen.target_id or chosen.situation is Situation.AGAINST:
            return chosen
        return chosen.but(difficulty=DIFFICULTIES["Moderate"])

    @property
    def target(self) -> ApocryphaCombatant | None:
        return find(self._store.now.combatants, self._chosen.target_id)

    @property
    def throws(self) -> tuple[Which, ...]:
        return (*Which, *self._chosen.rerolls)

    @property
    def awaited(self) -> Which | None:
        """The die that the next typed number is for."""
        place = self._next_place()
        return None if place is None else self.throws[place]

    @property
    def unsettled(self) -> bool:
        """A typed 1 is being shown, and may yet become 10, 11 or 12."""
        return self._entry.waiting is not None

    @property
    def holds_dice(self) -> bool:
        return bool(self._faces) or self.unsettled

    @property
    def public_roll(self) -> Roll | None:
        """The roll with completed dice only, so that the 1 of a 12 is never shown."""
        return self._command(self._faces) if self._begun else None

    def face(self, which: Which) -> int | None:
        return self._shown().get(self._place_of(which))

    def choose(self, **changes: FieldOf[Attempt]) -> None:
        try:
            self._chosen, self._begun = self._chosen.but(**changes), True
        except ValidationError as error:
            self._store.refuse(refusal_text(error))
        self._update()

    def choose_roller(self, character_id: int, keyword: str | None) -> None:
        self.choose(roller_id=character_id, keyword=keyword)

    def choose_target(self, combatant_id: int, keyword: str | None) -> None:
        self.choose(
            situation=Situation.AGAINST,
            target_id=combatant_id,
            target_keyword=keyword,
            overflow_keyword=None,
            difficulty=self._chosen.difficulty if combatant_id == self._chosen.target_id else None,
        )

    def set_face(self, which: Which, face: int) -> None:
        self._put(self._entry.settle())
        self._faces[self._place_of(which)], self._begun = face, True
        self._update()

    def type_digit(self, digit: int) -> None:
        if self._next_place() is None and digit:
            self._faces.pop(len(self.throws) - 1)  # a correction of the die just entered
            if not self._chosen.rerolls:
                self._offer_back()
                self._faces.clear()
        self._put(self._entry.type(digit))
        self._update()

    def settle(self) -> None:
        self._put(self._entry.settle())
        self._update()

    def take_back(self) -> None:
        """Removes the last digit, face or reroll."""
        if not self._entry.settle():
            if self._chosen.rerolls and self._next_place() is not None:
                self._chosen = self._chosen.but(rerolls=self._chosen.rerolls[:-1])
            elif self._faces:
                del self._faces[max(self._faces)]
        self._update()

    def roll_for_them(self) -> None:
        self._put(self._entry.settle())
        if self.awaited is None:
            self._store.refuse("Both dice are in. Apply them, or press Esc to start again.")
        while which := self.awaited:
            self._put([self._store.dice(DICE[which])])
        self._update()

    def reroll(self, which: Which) -> None:
        self.settle()
        attempt = self.attempt.but(rerolls=(*self._chosen.rerolls, which))
        try:
            self._store.timeline.preview(Roll(attempt))
        except RuleError as refusal:
            self._store.refuse(str(refusal))
        else:
            self.choose(rerolls=attempt.rerolls)

    def apply(self) -> None:
        self.settle()
        if not isinstance(self.preview, Applied):
            self._store.refuse(self.advice)
            return
        command = self._command(self._faces)
        self._complete = None
        self._drop_dice()
        self._store.try_apply(command)
        self.dropped.remind()

    def clear(self) -> None:
        self._drop_dice(stakes=self._chosen.stakes if self.holds_dice else "")
        self._update()

    @property
    def advice(self) -> str:
        """What is needed next."""
        if not self._store.now.party:
            return "Add a character to the party, and they can roll."
        if self.preview is None:
            return "Click the keyword that a character is using, or their name if none applies."
        if isinstance(self.preview, RuleError):
            return str(self.preview)
        new = "new " if self._chosen.rerolls else ""
        return f"Type or click the {new}{self.awaited} die, or press {ActionId.ROLL.key} to roll."

    def _offer_back(self) -> None:
        if self._complete:
            (name, roll), self._complete = self._complete, None
            self.dropped.keep(f"{name}'s roll", roll.faces, partial(self._bring_back, roll))

    def _bring_back(self, roll: Roll) -> None:
        self._drop_dice()
        self._chosen, self._faces, self._begun = roll.attempt, dict(enumerate(roll.faces)), True
        self._follow_campaign()

    def _note_if_complete(self) -> None:
        """Choosing another roller leaves the note alone, since they may be about to roll anew."""
        roll, roller = (
            self._command(self._faces),
            find(self._store.now.party, self._chosen.roller_id),
        )
        noted = self._complete[1] if self._complete else roll
        if not self.holds_dice:
            self._complete = None
        elif roller and self.awaited is None:
            if noted.attempt.roller_id == roller.id:
                self._complete = roller.name, roll
            elif noted.faces != roll.faces:
                self._offer_back()
                self._complete = roller.name, roll

    def _drop_dice(self, stakes: str = "") -> None:
        self._offer_back()
        self._chosen = _carried(self._chosen).but(stakes=stakes)
        self._faces.clear()
        self._entry.settle()
        self._begun = False

    def _next_place(self) -> int | None:
        return next((place for place in range(len(self.throws)) if place not in self._faces), None)

    def _place_of(self, which: Which) -> int:
        return max(place for place, each in enumerate(self.throws) if each is which)

    def _put(self, faces: list[int]) -> None:
        for face in faces:
            if (place := self._next_place()) is not None:
                self._faces[place], self._begun = face, True

    def _shown(self) -> dict[int, int]:
        place, waiting = self._next_place(), self._entry.waiting
        return self._faces if place is None or waiting is None else self._faces | {place: waiting}

    def _command(self, shown: dict[int, int]) -> Roll:
        known = takewhile(shown.__contains__, count())
        return Roll(self.attempt, faces=tuple(shown[place] for place in known))

    def _take_up_typed_roll(self) -> None:
        """Adopts a roll made on the quick line, so it can be repeated, unless one is drafted."""
        last, before = self._store.now.last_roll, self._latest[0]
        is_new = last and last.serial > (before.serial if before else 0)
        busy = self._begun or self.holds_dice
        if last and is_new and not busy and _carried(last.attempt) != _carried(self.attempt):
            self._chosen = _carried(last.attempt)

    def _follow_campaign(self) -> None:
        """Drops a roller or target who has left, and resets when a fight begins or ends."""
        self._take_up_typed_roll()
        if self._in_encounter and not self._store.now.encounter:
            self._drop_dice()  # or they would be waiting when the next fight begins
        self._in_encounter = self._store.now.encounter is not None
        campaign, chosen = self._store.now, self._chosen
        roller = find(campaign.party, chosen.roller_id)
        if roller is None:
            only = campaign.party[0].id if len(campaign.party) == 1 else NOBODY
            chosen = chosen.but(roller_id=only, keyword=None)
        elif all(each.name != chosen.keyword for each in roller.keywords):
            chosen = chosen.but(keyword=None)
        target = self.target
        if chosen.target_id and not (target and target.standing):
            # Falling back on a named difficulty would tell the players that something had gone.
            lost = {"target_id": None, "target_keyword": None, "difficulty": None}
            chosen = chosen.but(situation=Situation.AGAINST, **lost)
        elif target and all(each.name != chosen.target_keyword for each in target.block.keywords):
            chosen = chosen.but(target_keyword=None)
        in_fight = any(each.standing for each in in_sight(campaign))
        if in_fight != self._in_fight:
            situation = Situation.AGAINST if in_fight else Situation.ACTING
            self._in_fight = in_fight
            if chosen.target_id is None:
                chosen = chosen.but(situation=situation, difficulty=None)
        if not campaign.encounter and chosen.situation is Situation.AGAINST:
            chosen = chosen.but(situation=Situation.ACTING)
        if self._latest != (latest := (campaign.last_roll, campaign.last_action)):
            self._latest, self._begun = latest, False
        self._chosen = chosen
        self._update()

    def _update(self) -> None:
        self._note_if_complete()
        try:
            ready = self._chosen.roller_id != NOBODY
            self.preview = (
                self._store.timeline.preview(self._command(self._shown())) if ready else None
            )
        except RuleError as refusal:
            self.preview = refusal
        self.changed.emit()


def _carried(attempt: Attempt) -> Attempt:
    """What is kept from one roll to the next, so that repeating it takes two dice and Enter."""
    return Attempt(
        roller_id=attempt.roller_id,
        keyword=attempt.keyword,
        situation=attempt.situation,
        target_id=attempt.target_id,
        target_keyword=attempt.target_keyword,
        difficulty=attempt.difficulty,
    )
