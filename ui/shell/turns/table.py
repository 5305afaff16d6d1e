"""The Table page of a game with turns. The game says what a fighter looks like and can do."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic

from msgspec.structs import replace
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from tracker.core.campaign import CampaignT
from tracker.core.command import AnyCommand, Applied
from tracker.core.creature import Creature
from tracker.core.encounter import Combatant
from tracker.core.errors import RuleError
from tracker.core.fighters import Fighter, fighter, fighters
from tracker.core.overruling import Barred, Ruled
from tracker.core.public import Rival, Turn
from tracker.core.quickline.reader import Amount, Reader, explore
from tracker.core.turns import Seat
from tracker.core.value import find
from ui.shell.clipboard import copy_as_text
from ui.shell.desk import Desk
from ui.shell.table.combatant_actions import combatant_actions, position_action, toggle_hidden
from ui.shell.table.tray_panels import TrayPanels
from ui.shell.table.trays import Trays
from ui.shell.turns import turn_strip
from ui.shell.turns.chain import Chain
from ui.shell.turns.chain_panels import draw_dice, draw_outcome
from ui.shell.turns.fighter_card import Face, FighterCard, Secrecy
from ui.shell.turns.setup import Setup
from ui.shell.turns.spotlight import Spotlight
from ui.widgets.actions import Action, Items
from ui.widgets.canvas import Canvas
from ui.widgets.layouts import column, holding, row
from ui.widgets.panes import Pane
from ui.widgets.parts import Chip
from ui.widgets.sketch import Sketch


class TurnTable(QObject, Generic[CampaignT]):
    """A subclass calls `refresh` at the end of its own `__init__`."""

    changed = Signal()
    ledger_pool: str | None = None
    board: QWidget | None = None

    def __init__(self, desk: Desk[CampaignT]) -> None:
        super().__init__(desk.store)
        self.desk = desk
        self.chain = Chain(desk.store)
        self.pools = Canvas("The fight", self.draw_header)
        self.pools.setFixedSize(372, 40)
        self._side = Canvas("Actions", self.draw_side, grows=True)
        self.spends = holding(column(self._side, margins=(0, 0, 8, 0)))
        strip = Canvas("Turns", self._draw_strip)
        strip.setFixedHeight(turn_strip.HEIGHT)
        setup = Canvas("Action", lambda sketch: self.setup().draw(sketch))
        dice = Canvas(
            "Dice", lambda sketch: draw_dice(self.chain, self._trays.show_other_dice, sketch)
        )
        outcome = Canvas("Outcome", partial(draw_outcome, self.chain, self.advice, self.overrule))
        self._canvases = self.pools, self._side, strip, setup, dice, outcome
        self._dice, self._outcome = dice, outcome
        self._panels = TrayPanels(
            Pane("Action", setup, 400, share=8),
            Pane("Dice", dice, 380, share=7),
            Pane("Outcome", outcome, 380, share=8),
        )
        self._trays = Trays(desk, holding(row(self._panels, margins=(14, 6, 12, 8))), 128)
        self.tray = holding(column(row(strip, margins=(14, 7, 12, 0)), self._trays, gap=0))
        self._spotlight = Spotlight(self.tray)
        # Digits that are waiting take the space bar even from a card that has the focus.
        self._space = QShortcut(QKeySequence(Qt.Key.Key_Space), self.tray, self.chain.settle)
        self.chain.changed.connect(self.refresh)

    @abstractmethod
    def face(self, who: Fighter[Any], coming: Any) -> Face:
        """`coming` is their body as the action in hand would leave it."""

    @abstractmethod
    def fighter_actions(self, who: Fighter[Any]) -> Items: ...

    @abstractmethod
    def as_seen(self, copy: Combatant[Any]) -> Rival: ...

    @abstractmethod
    def click_fighter(self, fighter_id: int) -> None: ...

    @abstractmethod
    def click_seat(self, fighter_id: int) -> None: ...

    @abstractmethod
    def targets(self) -> Sequence[int]: ...

    @abstractmethod
    def seats(self) -> Sequence[Seat]: ...

    @abstractmethod
    def turn_caption(self) -> str: ...

    @abstractmethod
    def turn_controls(self) -> Sequence[Chip]: ...

    @abstractmethod
    def draw_header(self, sketch: Sketch) -> None:
        """The middle of the window's header."""

    @abstractmethod
    def draw_side(self, sketch: Sketch) -> None:
        """The top of the right-hand column. It sets its own height."""

    @abstractmethod
    def setup(self) -> Setup:
        """The left of the tray."""

    @abstractmethod
    def advice(self) -> str:
        """What to do next, which the tray says until it has an outcome to show."""

    def in_focus(self) -> Sequence[int]:
        """Whose cards should be in sight. The last matters most."""
        return [*self._acting(), *self.targets()]

    def folded_face(self, who: Fighter[Any], coming: Any) -> Face:
        """For a game that can say the same in less room."""
        return self.face(who, coming)

    @property
    def now(self) -> CampaignT:
        return self.desk.store.now

    @property
    def may_overrule(self) -> bool:
        return self.chain.barred

    def refresh(self) -> None:
        self._space.setEnabled(self.chain.typing is not None)
        for canvas in self._canvases:
            canvas.redraw()
        self._panels.follow(self._panel_in_use(), self.chain.command, self.chain.typing)
        self.changed.emit()
        self._spotlight.turn_on(self.in_focus())

    def run(self, command: AnyCommand) -> None:
        self.run_or(command, partial(self.hold, command))

    def run_or(self, command: AnyCommand, hold: Callable[[], object]) -> bool:
        """Says whether it was done at once. It may have to wait for dice, or to be overruled."""
        try:
            settled = isinstance(self.desk.store.timeline.preview(command), Applied)
        except Barred:
            settled = False
        except RuleError as refusal:
            self.desk.footer.refuse(str(refusal))
            return False
        if not settled:
            hold()
        return settled and self.desk.store.run(command)

    def hold(self, command: AnyCommand | None) -> None:
        self._trays.show_own()
        self.chain.hold(command)

    def drop(self) -> None:
        """Escape. A subclass also forgets here what it had chosen."""
        self.chain.take_back(0)
        self.chain.hold(None)

    def overrule(self) -> None:
        if self.chain.barred and isinstance(command := self.chain.command, Ruled):
            self.desk.footer.say("")  # which may still hold the objection
            self.amend(replace(command, overruled=True, faces=()))

    def amend(self, command: AnyCommand) -> None:
        """Swaps the action in hand for another form of it. A game may keep its own copy."""
        self.chain.hold(command)

    def ask_number(self, question: str, current: int, answered: Callable[[int], object]) -> None:
        """`12` is that number, and `-5` or `+3` counts from `current`."""

        def answer(text: str) -> None:
            readings = explore(text, Reader.amount).readings
            if readings:
                amount: Amount = readings[0].result
                answered(amount.applied_to(current))
            else:
                self.desk.footer.refuse("Type a number to set it, or one like -5 or +3 to move it.")

        self.desk.footer.ask(question, answer)

    def ask_amount(self, question: str, current: int, command: Callable[[int], AnyCommand]) -> None:
        """For setting a counter by hand."""
        self.ask_number(question, current, lambda number: self.run(command(number)))

    def in_hand(self) -> AnyCommand | None:
        return self.chain.command

    def party_card(
        self, character: Creature, folded: bool, fold: Callable[[int], None]
    ) -> FighterCard:
        return self._card(fighter(self.now, character.id), fold, folded)

    def adversary_cards(self) -> list[FighterCard]:
        return [self._card(each) for each in fighters(self.now) if each.copy]

    def party_actions(self) -> Sequence[Action]:
        return []

    def menu(self) -> Items:
        return [
            Action("Overrule", self.overrule, ("O",), self.may_overrule),
            Action("Roll for them", self.chain.roll_the_rest, ("R",)),
            Action("Other dice", self._trays.show_other_dice, ("D",)),
        ]

    def key(self, event: QKeyEvent) -> bool:
        match event.key():
            case Qt.Key.Key_Escape:
                self.drop()
            case Qt.Key.Key_Return | Qt.Key.Key_Enter:
                self.chain.apply()
            case Qt.Key.Key_Backspace:
                self.chain.take_back()
            case _ if event.text().isdecimal():
                self.chain.type_digit(int(event.text()))
            case _:
                return False
        return True

    def _acting(self) -> list[int]:
        return [each.fighter_id for each in self.seats() if each.turn is Turn.ACTING]

    def _panel_in_use(self) -> Canvas | None:
        if isinstance(self.chain.preview, Applied | Barred):
            return self._outcome
        return self._dice if self.chain.awaited else None

    def _card(
        self, who: Fighter[Any], fold: Callable[[int], None] | None = None, folded: bool = False
    ) -> FighterCard:
        secrecy = None
        if copy := who.copy:
            seen = None if copy.hidden else self.as_seen(copy)
            secrecy = Secrecy(seen, copy.block.name, partial(toggle_hidden, self.desk, [copy]))
        return FighterCard(
            who.id,
            who.label,
            (self.folded_face if folded else self.face)(who, self._foreseen(who)),
            acting=who.id in self._acting(),
            targeted=who.id in self.targets(),
            click=partial(self.click_fighter, who.id),
            menu=partial(self._menu_of, who),
            secrecy=secrecy,
            fold=fold,
            folded=folded,
        )

    def _foreseen(self, who: Fighter[Any]) -> Any:
        if not isinstance(preview := self.chain.preview, Applied):
            return who.body
        if copy := find(preview.campaign.combatants, who.id):
            return copy.block
        return find(preview.campaign.party, who.id) or who.body

    def _menu_of(self, who: Fighter[Any]) -> Items:
        if who.copy:
            edit = Action("Notes and stat block…", partial(self.desk.edit_copies, [who.copy]))
            shared: Items = [edit, *combatant_actions(self.desk, who.copy)]
        else:
            where = self.now.encounter.position_of(who.id) if self.now.encounter else ""
            shared = [position_action(self.desk, who.id, who.label, where)]
        copying = Action("Copy as text", partial(copy_as_text, self.desk, who.body))
        return [*self.fighter_actions(who), None, copying, *shared]

    def _draw_strip(self, sketch: Sketch) -> None:
        seats = [(seat, fighter(self.now, seat.fighter_id)) for seat in self.seats()]
        turn_strip.draw_turn_strip(
            sketch, self.turn_caption(), seats, self.click_seat, self.turn_controls()
        )


def turn_actions(
    onward: Callable[[], object] | None,
    next_attack: Callable[[], object] | None,
    next_target: Callable[[], object] | None,
) -> Items:
    """The keys that all such games share. None is for what cannot be done just now."""
    steps = (
        ("Move the fight on", onward, "N"),
        ("Next attack", next_attack, "A"),
        ("Next target", next_target, "T"),
    )
    return [Action(title, run or (lambda: None), (key,), bool(run)) for title, run, key in steps]
