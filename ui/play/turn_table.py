"""The Table page of a game with turns. Each game supplies its cards' content and actions."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from msgspec import Struct
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut

from tracker.commands.campaign import Configure
from tracker.commands.encounters import NextWave
from tracker.commands.party import Bench
from tracker.engine.command import AnyCommand, Applied
from tracker.engine.overriding import RuleViolation
from tracker.engine.public_view import PublicCombatant, TurnState
from tracker.engine.turn_order import TurnEntry
from tracker.model.campaign import CampaignT
from tracker.model.creature import Creature
from tracker.model.encounter import Combatant
from tracker.model.participant import Participant, participant_of, participants_of
from tracker.model.value import Value, find
from ui.context.clipboard import copy_as_text
from ui.context.game_context import GameContext
from ui.context.game_table import Movement
from ui.keymap import ActionId
from ui.paint.canvas import Canvas
from ui.paint.parts import Chip
from ui.paint.sketch import Sketch
from ui.pictures.actions import portrait_actions
from ui.play import turn_strip
from ui.play.action_draft import ActionDraft
from ui.play.card_content import CardContent
from ui.play.combatant_actions import (
    combatant_actions,
    kind_actions,
    position_action,
    toggle_hidden,
)
from ui.play.dice_panel import DicePanel, FoeDice
from ui.play.foe_card import FoeCard, foe_cards, reserve_card
from ui.play.foe_row import FoeRow
from ui.play.outcome_panel import draw_outcome
from ui.play.participant_card import ParticipantCard, Secrecy
from ui.play.setup_panel import Setup
from ui.play.tray_panels import TrayPanels
from ui.play.trays import Trays
from ui.widgets.actions import Action, Items
from ui.widgets.layouts import column, holding, lay_out_around, row
from ui.widgets.panes import Pane

DraftT = TypeVar("DraftT", bound=ActionDraft[Any])


class _Part(Struct, frozen=True):
    """Someone's part in the action that is being played."""

    acting: bool
    targeted: bool
    coming: Any
    """Their creature as it would leave them."""


class TurnTable(QObject, Generic[CampaignT, DraftT]):
    """A subclass calls `refresh` at the end of its own `__init__`."""

    changed = Signal()
    ledger_pool: str | None = None
    movement: Movement | None = None
    beside_a_map = 262

    def __init__(self, context: GameContext[CampaignT], draft: DraftT) -> None:
        super().__init__(context.store)
        self.context = context
        self.draft = draft
        self._selected_id: int | None = None
        self._foes_in_focus: list[int] = []
        self._turns: tuple[CampaignT, Sequence[TurnEntry]] | None = None
        self._rows: dict[int, tuple[object, FoeRow]] = {}
        """Each foe's row, with all that it shows while closed."""
        self.pools = Canvas("The fight", self.draw_header)
        self.pools.setFixedSize(372, 40)
        self._side = Canvas("Actions", self.draw_side, grows=True)
        self.spends = holding(column(self._side, margins=(0, 0, 8, 0)))
        strip = Canvas("Turns", self._draw_strip)
        strip.setFixedHeight(turn_strip.HEIGHT)
        setup = Canvas("Action", lambda sketch: self.setup().draw(sketch))
        dice = Canvas("Dice", self._draw_dice)
        outcome = Canvas("Outcome", partial(draw_outcome, draft, self.advice))
        self._canvases = self.pools, self._side, strip, setup, dice, outcome
        self._dice, self._outcome = dice, outcome
        self._panels = TrayPanels(
            Pane("Action", setup, 400, share=7),
            Pane("Dice", dice, 380, share=8),
            Pane("Outcome", outcome, 380, share=8),
        )
        self._trays = Trays(context, holding(row(self._panels, margins=(14, 6, 12, 8))), 128)
        self.tray = holding(column(row(strip, margins=(14, 7, 12, 0)), self._trays, gap=0))
        # While a typed number is incomplete, Space confirms it even if a card has focus.
        self._space = QShortcut(QKeySequence(Qt.Key.Key_Space), self.tray, self.draft.dice.settle)
        draft.changed.connect(self.refresh)
        context.store.done.connect(self._close_the_fallen)
        draft.started.connect(self._trays.show_own)

    @abstractmethod
    def content(self, who: Participant[Any], coming: Any) -> CardContent:
        """`coming` is their creature as the drafted action would leave it."""

    @abstractmethod
    def participant_actions(self, who: Participant[Any]) -> Items: ...

    @abstractmethod
    def as_seen(self, combatant: Combatant[Any]) -> PublicCombatant: ...

    @abstractmethod
    def click_participant(self, participant_id: int) -> None: ...

    @abstractmethod
    def click_turn(self, participant_id: int) -> None: ...

    @abstractmethod
    def targets(self) -> Sequence[int]: ...

    @abstractmethod
    def turn_entries(self) -> Sequence[TurnEntry]: ...

    @abstractmethod
    def turn_caption(self) -> str: ...

    @abstractmethod
    def turn_controls(self) -> Sequence[Chip]: ...

    @abstractmethod
    def rolls_for_foes(self) -> bool: ...

    @abstractmethod
    def rules_rolling_for_foes(self, automatic: bool) -> Value:
        """The campaign's house rules, with that one setting changed."""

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
        """The hint that the tray shows until there is an outcome."""

    def in_focus(self) -> Sequence[int]:
        """The participants whose cards should be scrolled into view, most important last."""
        return [*self.acting(), *self.targets()]

    def folded_content(self, who: Participant[Any], coming: Any) -> CardContent:
        """For a game that can say the same in less room."""
        return self.content(who, coming)

    def circumstances(self, who: Participant[Any]) -> object:
        """What a foe's closed row takes from the campaign, apart from the foe itself.

        The row is not built again while this stays equal.
        """
        return self.now

    @property
    def now(self) -> CampaignT:
        return self.context.store.now

    def refresh(self) -> None:
        self._follow_the_focus()
        self._space.setEnabled(self.draft.dice.typing is not None)
        side_height = self._side.height()
        for canvas in self._canvases:
            canvas.redraw()
        if self._side.height() != side_height:  # beside a map, that changes the cards' room
            lay_out_around(self._side)
        active = any(each.active for each in self._side.regions())
        self._side.setFocusPolicy(Qt.FocusPolicy.TabFocus if active else Qt.FocusPolicy.NoFocus)
        self._panels.follow(self._panel_in_use(), self.draft.dice.command, self.draft.dice.typing)
        self.changed.emit()

    def drafted(self) -> AnyCommand | None:
        return self.draft.announced

    def party_card(
        self, character: Creature, folded: bool, fold: Callable[[int], None]
    ) -> ParticipantCard:
        who = participant_of(self.now, character.id)
        return self._card(who, self._parts_of([who])[0], fold, folded)

    def participant_menu(self, participant_id: int) -> Items:
        return self._menu_of(participant_of(self.now, participant_id))

    def adversary_cards(self) -> list[FoeCard]:
        foes = [each for each in participants_of(self.now) if each.combatant]
        rows = [
            (who.creature.name, row) for who, row in zip(foes, self._rows_of(foes), strict=True)
        ]
        reserves = self.now.encounter.reserves if self.now.encounter else ()
        waves = (reserve_card(place, each, self._wave_menu) for place, each in enumerate(reserves))
        return [*foe_cards(rows, self._menu_of_kind, self._selected_id), *waves]

    def party_actions(self) -> Sequence[Action]:
        return []

    def menu(self) -> Items:
        return [
            Action("Overrule", self.draft.overrule, ActionId.OVERRULE, self.draft.may_overrule),
            Action("Roll one side's dice", self.draft.dice.roll_one_side, ActionId.ROLL),
            Action("Roll everyone's dice", self.draft.dice.roll_the_rest, ActionId.ROLL_ALL),
            Action(
                "The app rolls for foes",
                partial(self._roll_for_foes, not self.rolls_for_foes()),
                checked=self.rolls_for_foes(),
            ),
            self.draft.dropped.action(),
            Action("Other dice", self._trays.show_other_dice, ActionId.OTHER_DICE),
        ]

    def types(self, text: str) -> bool:
        return False

    def key(self, event: QKeyEvent) -> bool:
        match event.key():
            case Qt.Key.Key_Escape:
                self.draft.drop()
            case Qt.Key.Key_Return | Qt.Key.Key_Enter:
                self.draft.apply()
            case Qt.Key.Key_Backspace:
                self.draft.dice.take_back()
            case _ if event.text().isdecimal():
                self.draft.dice.type_digit(int(event.text()))
            case _:
                return False
        return True

    def acting(self) -> list[int]:
        return [each.participant_id for each in self._entries if each.turn is TurnState.ACTING]

    @property
    def _entries(self) -> Sequence[TurnEntry]:
        if not self._turns or self._turns[0] is not self.now:
            self._turns = self.now, self.turn_entries()
        return self._turns[1]

    def _rows_of(self, foes: Sequence[Participant[Any]]) -> list[FoeRow]:
        """Keeps the rows that would look the same, so that a crowd costs little more than a few."""
        earlier, self._rows = self._rows, {}
        for who, part in zip(foes, self._parts_of(foes), strict=True):
            looks, kept = (who, part, self.circumstances(who)), earlier.get(who.id)
            if not kept or kept[0] != looks:
                kept = looks, FoeRow(who.id, who.label, partial(self._foe_card, who, part))
            self._rows[who.id] = kept
        return [row for _, row in self._rows.values()]

    def _foe_card(self, who: Participant[Any], part: _Part) -> ParticipantCard:
        """A row may be drawn once more between the foe's leaving and the cards' refresh."""
        if not find(self.now.combatants, who.id):
            return ParticipantCard(who.id, who.label, CardContent(""))
        return self._card(who, part)

    def _follow_the_focus(self) -> None:
        """The open row changes only when another foe acts or is targeted, or is clicked."""
        foes = [each for each in self.in_focus() if find(self.now.combatants, each)]
        if newcomers := [each for each in foes if each not in self._foes_in_focus]:
            self._selected_id = newcomers[-1]
        self._foes_in_focus = foes

    def _close_the_fallen(self) -> None:
        if (foe := find(self.now.combatants, self._selected_id)) and not foe.standing:
            self._selected_id = None

    def _click_card(self, participant_id: int) -> None:
        self.click_participant(participant_id)
        if participant_id != self._selected_id and find(self.now.combatants, participant_id):
            self._selected_id = participant_id
            self.changed.emit()

    def _wave_menu(self) -> Items:
        return [Action("Bring on the next wave", partial(self.context.store.try_apply, NextWave()))]

    def _menu_of_kind(self, name: str) -> Items:
        copies = [each for each in self.now.combatants if each.block.name == name]
        edit = Action("Notes and stat block…", partial(self.context.edit_combatants, copies))
        return [edit, *kind_actions(self.context, copies)]

    def _panel_in_use(self) -> Canvas | None:
        if isinstance(self.draft.dice.preview, Applied | RuleViolation):
            return self._outcome
        return self._dice if self.draft.dice.awaited else None

    def _card(
        self,
        who: Participant[Any],
        part: _Part,
        fold: Callable[[int], None] | None = None,
        folded: bool = False,
    ) -> ParticipantCard:
        secrecy = None
        if combatant := who.combatant:
            seen = None if combatant.unseen else self.as_seen(combatant)
            toggle = partial(toggle_hidden, self.context, [combatant])
            fogged = combatant.fogged and not combatant.hidden
            secrecy = Secrecy(seen, combatant.block.name, toggle, fogged)
        return ParticipantCard(
            who.id,
            who.label,
            (self.folded_content if folded else self.content)(who, part.coming),
            who.creature,
            acting=part.acting,
            targeted=part.targeted,
            click=partial(self._click_card, who.id),
            menu=partial(self._menu_of, who),
            secrecy=secrecy,
            fold=fold,
            folded=folded,
        )

    def _parts_of(self, some: Sequence[Participant[Any]]) -> list[_Part]:
        acting, targets, coming = self.acting(), self.targets(), dict[int, Any]()
        if isinstance(preview := self.draft.dice.preview, Applied):
            coming = {each.id: each for each in preview.campaign.party}
            coming |= {each.id: each.block for each in preview.campaign.combatants}
        return [_Part(e.id in acting, e.id in targets, coming.get(e.id, e.creature)) for e in some]

    def _menu_of(self, who: Participant[Any]) -> Items:
        if who.combatant:
            edit = Action(
                "Notes and stat block…", partial(self.context.edit_combatants, [who.combatant])
            )
            seen = self.as_seen(who.combatant)
            shared: Items = [edit, *combatant_actions(self.context, who.combatant, seen)]
        else:
            where = self.now.encounter.position_of(who.id) if self.now.encounter else ""
            bench = Action("Bench", partial(self.context.store.try_apply, Bench(who.id)))
            position = position_action(self.context, who.id, who.label, where)
            shared = [*portrait_actions(self.context, who.creature), position, bench]
        copying = Action("Copy as text", partial(copy_as_text, self.context, who.creature))
        return [*self.participant_actions(who), None, copying, *shared]

    def _roll_for_foes(self, automatic: bool) -> None:
        if automatic != self.rolls_for_foes():
            rules = self.rules_rolling_for_foes(automatic)
            self.context.store.try_apply(Configure("house_rules", rules))
            if self.draft.dice.thrown:
                self.draft.dice.roll_automatic()

    def _draw_dice(self, sketch: Sketch) -> None:
        foe_dice = FoeDice(self.rolls_for_foes(), self._roll_for_foes)
        DicePanel(self.draft.dice, foe_dice, self._trays.show_other_dice).draw(sketch)

    def _draw_strip(self, sketch: Sketch) -> None:
        everyone = {each.id: each for each in participants_of(self.now)}
        entries = [(each, everyone[each.participant_id]) for each in self._entries]
        turn_strip.draw_turn_strip(
            sketch, self.turn_caption(), entries, self.click_turn, self.turn_controls()
        )


def turn_actions(
    onward: Callable[[], object] | None,
    next_attack: Callable[[], object] | None,
    next_target: Callable[[], object] | None,
) -> Items:
    """The actions that all games with turns share. Passing None disables one."""
    steps = (
        ("Move the fight on", onward, ActionId.NEXT_TURN),
        ("Next attack", next_attack, ActionId.NEXT_ATTACK),
        ("Next target", next_target, ActionId.NEXT_TARGET),
    )
    return [Action(title, run or (lambda: None), key, bool(run)) for title, run, key in steps]
