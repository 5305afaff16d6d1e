"""Apocrypha's part of the Table page, put together."""

from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut

from tracker.core.command import Applied
from tracker.core.value import find
from tracker.games.apocrypha.attempt import Situation
from tracker.games.apocrypha.campaign import ApocryphaCampaign, Foe
from tracker.games.apocrypha.character import Character
from tracker.games.apocrypha.commands.recovery import Montage, Rest
from tracker.games.apocrypha.commands.roll import Roll
from tracker.games.apocrypha.public import as_seen
from ui.games.apocrypha.adversary_card import AdversaryCard, Copy
from ui.games.apocrypha.dice_panel import DicePanel
from ui.games.apocrypha.fear_panel import FearPool, SpendPanel
from ui.games.apocrypha.gestures import Gestures
from ui.games.apocrypha.hand import Hand
from ui.games.apocrypha.outcome_panel import OutcomePanel
from ui.games.apocrypha.party_card import PartyCard
from ui.games.apocrypha.picker import Picker
from ui.shell.desk import Desk
from ui.shell.table.tray_panels import TrayPanels
from ui.shell.table.trays import Trays
from ui.widgets.actions import Action, Items
from ui.widgets.layouts import holding, row
from ui.widgets.lines import Line
from ui.widgets.panes import Pane


class ApocryphaTable(QObject):
    changed = Signal()
    ledger_pool = "Fear"
    board = None

    def __init__(self, desk: Desk[ApocryphaCampaign]) -> None:
        super().__init__(desk.store)
        self._desk = desk
        self.hand, self.picker = Hand(desk.store), Picker(desk)
        self._narration = narration = Line("Narration", placeholder="A line for the next spend")
        narration.keeps_enter = True
        narration.returnPressed.connect(desk.footer.left)
        self.gestures = gestures = Gestures(desk, self.hand, self.picker, narration)
        self.pools, self.spends = FearPool(gestures), SpendPanel(gestures)
        self.dice = DicePanel(gestures, lambda: self.tray.show_other_dice())
        self.outcome = OutcomePanel(gestures)
        self._panels = TrayPanels(
            Pane("Dice", self.dice, 564, share=8), Pane("Outcome", self.outcome, 460, share=5)
        )
        self.tray: Trays = Trays(desk, holding(row(self._panels, margins=(14, 8, 12, 8))), 130)
        # A waiting 1 takes the space bar even from a card that has the focus.
        self._space = QShortcut(QKeySequence(Qt.Key.Key_Space), self.tray, self.hand.settle)
        self._space.setEnabled(False)
        self.hand.changed.connect(self._follow_hand)
        self.picker.changed.connect(self.changed)

    def in_hand(self) -> Roll | None:
        return self.hand.public_roll

    def party_card(
        self, character: Character, folded: bool, fold: Callable[[int], None]
    ) -> PartyCard:
        campaign, attempt = self._desk.store.now, self.hand.attempt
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
        groups: dict[Hashable, list[Foe]] = {}
        for foe in self._desk.store.now.combatants:
            groups.setdefault(_likeness(foe), []).append(foe)
        return [self._adversary_card(foes) for foes in groups.values()]

    def party_actions(self) -> list[Action]:
        run = self._desk.store.run
        return [Action("Rest", partial(run, Rest())), Action("Montage", partial(run, Montage()))]

    def menu(self) -> Items:
        return [
            Action("Roll for them", self._roll_for_them, ("R",)),
            Action("Other dice", self.tray.show_other_dice, ("D",)),
        ]

    def key(self, event: QKeyEvent) -> bool:
        match event.key():
            case Qt.Key.Key_Escape if self._narration.hasFocus():
                self._desk.footer.left.emit()
            case Qt.Key.Key_Escape if self.picker.title:
                self.picker.cancel()
            case Qt.Key.Key_Escape:
                self.hand.clear()
            case Qt.Key.Key_Return | Qt.Key.Key_Enter:
                self.hand.apply()
            case Qt.Key.Key_Backspace:
                self.hand.take_back()
            case _ if event.text().isdecimal():
                self.tray.show_own()
                self.hand.type_digit(int(event.text()))
            case _:
                return False
        return True

    def _adversary_card(self, foes: list[Foe]) -> AdversaryCard:
        campaign, attempt, preview = self._desk.store.now, self.hand.attempt, self.hand.preview
        foreseen = preview.campaign.combatants if isinstance(preview, Applied) else ()
        copies, keyword = [], None
        for foe in foes:
            targeted = foe.id == attempt.target_id
            coming = (targeted and find(foreseen, foe.id)) or foe
            seen = None if foe.hidden else as_seen(campaign, foe)
            copies.append(Copy(foe, campaign.running.label(foe), coming.block, targeted, seen))
            if targeted and attempt.situation is Situation.AGAINST:
                keyword = attempt.target_keyword or foe.block.first_with_room
        affordable = tuple(each.cost <= campaign.fear for each in foes[0].block.abilities)
        return AdversaryCard(self.gestures, tuple(copies), keyword, affordable)

    def _follow_hand(self) -> None:
        self._space.setEnabled(self.hand.unsettled)
        if isinstance(self.hand.preview, Applied):
            self._panels.follow(self.outcome)
        else:
            self._panels.follow(self.dice if self.hand.holds_dice else None)
        self.changed.emit()

    def _roll_for_them(self) -> None:
        self.tray.show_own()
        self.hand.roll_for_them()


def _likeness(foe: Foe) -> Hashable:
    """Equal for minors that differ only in their stress and in what the players know of them."""
    block = foe.block
    if not block.pooled:
        return foe.id
    keywords = tuple((each.name, each.modifier) for each in block.keywords)
    return block.name, block.difficulty, block.threshold, keywords, block.abilities, block.notes
