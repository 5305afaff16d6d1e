"""Apocrypha's part of the Table page, put together."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut

from tracker.engine.command import Applied
from tracker.engine.public_view import PublicCombatant
from tracker.games.apocrypha.commands.recovery import Montage, Rest
from tracker.games.apocrypha.commands.roll import Roll
from tracker.games.apocrypha.model.attempt import Situation
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign, ApocryphaCombatant
from tracker.games.apocrypha.model.character import Character
from tracker.games.apocrypha.public_view import as_seen
from tracker.model.value import find
from ui.context.game_context import GameContext
from ui.games.apocrypha.cards.adversary import AdversaryCard, CardMember
from ui.games.apocrypha.cards.character import PartyCard
from ui.games.apocrypha.draft import RollDraft
from ui.games.apocrypha.menus.card_menus import card_menu, character_menu
from ui.games.apocrypha.menus.gestures import Gestures
from ui.games.apocrypha.menus.keyword_picker import Picker
from ui.games.apocrypha.panels.dice import DicePanel
from ui.games.apocrypha.panels.everyone_rolls import EveryoneRolls
from ui.games.apocrypha.panels.fear import FearPool, SpendPanel
from ui.games.apocrypha.panels.outcome import OutcomePanel
from ui.keymap import ActionId
from ui.play.dropped_roll import DroppedRoll
from ui.play.tray_panels import TrayPanels
from ui.play.trays import Trays
from ui.widgets.actions import Action, Items
from ui.widgets.layouts import holding, row
from ui.widgets.line_input import LineInput
from ui.widgets.panes import Pane


class ApocryphaTable(QObject):
    changed = Signal()
    ledger_pool = "Fear"
    movement = None
    beside_a_map = 356

    def __init__(self, context: GameContext[ApocryphaCampaign]) -> None:
        super().__init__(context.store)
        self._context = context
        self.draft, self.picker = (
            RollDraft(context.store, DroppedRoll(context.footer)),
            Picker(context),
        )
        self._narration = narration = LineInput(
            "Narration", placeholder="A line for the next spend"
        )
        narration.keeps_enter = True
        narration.returnPressed.connect(context.focus_page)
        self.gestures = gestures = Gestures(context, self.draft, self.picker, narration)
        self.pools, self.spends = FearPool(gestures), SpendPanel(gestures)
        self.dice = DicePanel(gestures, lambda: self.tray.show_other_dice())
        self.everyone = EveryoneRolls(context.store, self.draft)
        self.outcome = OutcomePanel(gestures, self.everyone)
        self._panels = TrayPanels(
            Pane("Dice", self.dice, 564, share=8), Pane("Outcome", self.outcome, 460, share=5)
        )
        self.tray: Trays = Trays(context, holding(row(self._panels, margins=(14, 8, 12, 8))), 130)
        # While a typed 1 may still become 10 to 12, Space confirms it even if a card has focus.
        self._space = QShortcut(QKeySequence(Qt.Key.Key_Space), self.tray, self.draft.settle)
        self._space.setEnabled(False)
        self.draft.changed.connect(self._follow_draft)
        self.picker.changed.connect(self.changed)

    def drafted(self) -> Roll | None:
        return self.draft.public_roll

    def in_focus(self) -> Sequence[int]:
        """With no map, nobody, since the GM then picks them on their cards."""
        return [*self.acting(), *self.targets()] if self._context.store.now.map else ()

    def acting(self) -> Sequence[int]:
        return [roller] if (roller := self.draft.attempt.roller_id) else []

    def targets(self) -> Sequence[int]:
        return [target] if (target := self.draft.attempt.target_id) else []

    def as_seen(self, combatant: ApocryphaCombatant) -> PublicCombatant:
        return as_seen(self._context.store.now, combatant)

    def click_participant(self, participant_id: int) -> None:
        if find(self._context.store.now.party, participant_id):
            self.draft.choose_roller(participant_id, None)
        else:
            self.draft.choose_target(participant_id, None)

    def participant_menu(self, participant_id: int) -> Items:
        campaign = self._context.store.now
        if character := find(campaign.party, participant_id):
            return character_menu(self.gestures, character)
        return card_menu(self.gestures, [campaign.running.combatant(participant_id)])

    def party_card(
        self, character: Character, folded: bool, fold: Callable[[int], None]
    ) -> PartyCard:
        campaign, attempt = self._context.store.now, self.draft.attempt
        rolling = attempt.roller_id == character.id
        return PartyCard(
            self.gestures,
            character,
            folded,
            fold,
            rolling,
            keyword=attempt.keyword if rolling else None,
            candidates=self.picker.candidates(character),
            waited_longest=campaign.longest_without_a_roll is character,
            position=campaign.encounter.position_of(character.id) if campaign.encounter else "",
        )

    def adversary_cards(self) -> list[AdversaryCard]:
        groups: dict[Hashable, list[ApocryphaCombatant]] = {}
        for combatant in self._context.store.now.combatants:
            groups.setdefault(_likeness(combatant), []).append(combatant)
        return [self._adversary_card(combatants) for combatants in groups.values()]

    def party_actions(self) -> list[Action]:
        run = self._context.store.try_apply
        return [Action("Rest", partial(run, Rest())), Action("Montage", partial(run, Montage()))]

    def menu(self) -> Items:
        return [
            Action("Roll for them", self._roll_for_them, ActionId.ROLL),
            Action("Everyone rolls", self.everyone.begin),
            self.draft.dropped.action(),
            Action("Other dice", self.tray.show_other_dice, ActionId.OTHER_DICE),
        ]

    def types(self, text: str) -> bool:
        return False

    def key(self, event: QKeyEvent) -> bool:
        match event.key():
            case Qt.Key.Key_Escape if self._narration.hasFocus():
                self._context.focus_page()
            case Qt.Key.Key_Escape if self.picker.title:
                self.picker.cancel()
            case Qt.Key.Key_Escape if self.everyone.running and not self.draft.holds_dice:
                self.everyone.stop()
            case Qt.Key.Key_Escape:
                self.draft.clear()
            case Qt.Key.Key_Return | Qt.Key.Key_Enter:
                self.draft.apply()
            case Qt.Key.Key_Backspace:
                self.draft.take_back()
            case _ if event.text().isdecimal():
                self.tray.show_own()
                self.draft.type_digit(int(event.text()))
            case _:
                return False
        return True

    def _adversary_card(self, combatants: list[ApocryphaCombatant]) -> AdversaryCard:
        campaign, attempt, preview = self._context.store.now, self.draft.attempt, self.draft.preview
        foreseen = preview.campaign.combatants if isinstance(preview, Applied) else ()
        members, keyword = [], None
        for combatant in combatants:
            targeted = combatant.id == attempt.target_id
            coming = (targeted and find(foreseen, combatant.id)) or combatant
            seen = None if combatant.unseen else as_seen(campaign, combatant)
            members.append(
                CardMember(
                    combatant, campaign.running.label(combatant), coming.block, targeted, seen
                )
            )
            if targeted and attempt.situation is Situation.AGAINST:
                keyword = attempt.target_keyword or combatant.block.first_with_room
        affordable = tuple(each.cost <= campaign.fear for each in combatants[0].block.abilities)
        return AdversaryCard(self.gestures, tuple(members), keyword, affordable)

    def _follow_draft(self) -> None:
        self._space.setEnabled(self.draft.unsettled)
        if isinstance(self.draft.preview, Applied):
            self._panels.follow(self.outcome)
        else:
            self._panels.follow(self.dice if self.draft.holds_dice else None)
        self.changed.emit()

    def _roll_for_them(self) -> None:
        self.tray.show_own()
        self.draft.roll_for_them()


def _likeness(combatant: ApocryphaCombatant) -> Hashable:
    """Equal for minors that differ only in their stress and in what the players know of them."""
    block = combatant.block
    if not block.pooled:
        return combatant.id
    keywords = tuple((each.name, each.modifier) for each in block.keywords)
    return block.name, block.difficulty, block.threshold, keywords, block.abilities, block.notes
