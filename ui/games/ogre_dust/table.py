"""Ogre Dust's Table page."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from tracker.core.command import AnyCommand
from tracker.core.commands.campaign import Configure
from tracker.core.encounter import Combatant
from tracker.core.public import Rival
from tracker.core.turns import Seat
from tracker.core.value import find
from tracker.games.ogre_dust.body import Body
from tracker.games.ogre_dust.campaign import OgreCampaign
from tracker.games.ogre_dust.commands.by_hand import Recover
from tracker.games.ogre_dust.commands.initiative import Initiative
from tracker.games.ogre_dust.commands.meeting import Approach, Meet
from tracker.games.ogre_dust.commands.turns import EndPhase, Pass, Pick
from tracker.games.ogre_dust.fight import Phase
from tracker.games.ogre_dust.muster import Who
from tracker.games.ogre_dust.public import as_seen
from tracker.games.ogre_dust.seating import likeliest, seats
from tracker.games.ogre_dust.suggestions import suggestions
from ui.games.ogre_dust import cards, header, menus, offers_panel, setup_panel
from ui.games.ogre_dust.advice import next_step
from ui.games.ogre_dust.hand import Hand
from ui.games.ogre_dust.lore_sheets import lore_actions
from ui.games.ogre_dust.map_editor import MapEditor
from ui.games.ogre_dust.map_panel import MapPanel
from ui.games.ogre_dust.map_sheet import MapSheet, map_actions
from ui.games.ogre_dust.map_view import ARROWS, MENU_KEYS
from ui.shell.desk import Desk
from ui.shell.turns.fighter_card import Face
from ui.shell.turns.setup import Setup
from ui.shell.turns.table import TurnTable, turn_actions
from ui.widgets.actions import Action, Items, Submenu
from ui.widgets.parts import Chip
from ui.widgets.sketch import Sketch


class OgreTable(TurnTable[OgreCampaign]):
    def __init__(self, desk: Desk[OgreCampaign]) -> None:
        super().__init__(desk)
        self.hand = Hand(self)
        self.board = self.map = MapPanel(self.hand, self.fighter_menu)
        self._shown: OgreCampaign | None = None
        desk.store.done.connect(self.hand.let_go)
        self.refresh()

    def refresh(self) -> None:
        if (now := self.now) is not self._shown:  # and not merely another die typed
            self._shown, self._seats, self._offered = now, seats(now, now.order), suggestions(now)
            self.hand.follow_the_turn()
        self.map.refresh()
        super().refresh()

    def run(self, command: AnyCommand) -> None:
        def take_up() -> None:
            self._put_down()
            self.hand.hold(command)

        if self.run_or(command, take_up):
            self._put_down()

    def _put_down(self) -> None:
        if self.chain.command:
            self.drop()

    def drop(self) -> None:
        self.hand.let_go()
        super().drop()

    def face(self, who: Who, coming: Body) -> Face:
        return cards.face(self.hand, who, coming)

    def fighter_actions(self, who: Who) -> Items:
        return menus.menu(self.hand, who)

    def fighter_menu(self, fighter_id: int) -> Items:
        return self._menu_of(self.now.who(fighter_id))

    def as_seen(self, copy: Combatant[Any]) -> Rival:
        return as_seen(self.now, copy)

    def click_fighter(self, fighter_id: int) -> None:
        self.hand.click(fighter_id)

    def click_seat(self, fighter_id: int) -> None:
        self.run(Pick(fighter_id))

    def targets(self) -> Sequence[int]:
        return [self.hand.target_id] if self.hand.target_id else []

    def seats(self) -> Sequence[Seat]:
        return self._seats

    def turn_caption(self) -> str:
        if self.now.order:
            return self.now.order.caption
        return "Before initiative" if self.now.encounter else "No fight is running"

    def turn_controls(self) -> Sequence[Chip]:
        if not self.now.encounter:
            return []
        if not (order := self.now.order):
            title, hint = "Begin the fight", "Each side rolls a d6."
            return [
                Chip("Meeting", self._meet, tip="Each side picks an approach."),
                Chip(f"{title} (N)", self._advance, chosen=True, tip=hint, name=title),
            ]
        if who := self._next_up():
            hint, waiting = f"{who.label} goes next.", f"{len(self.now.waiting())} yet to act."
            return [
                Chip("Next turn (N)", self._advance, tip=hint, name="Next turn"),
                Chip("End phase", partial(self.run, EndPhase()), dimmed=True, tip=waiting),
            ]
        title = "Next round" if order.phase is Phase.LEAVING else "End phase"
        return [
            Chip(f"{title} (N)", self._advance, chosen=True, tip="Everyone has acted.", name=title)
        ]

    def draw_header(self, sketch: Sketch) -> None:
        header.draw_header(self.desk, sketch)

    def draw_side(self, sketch: Sketch) -> None:
        offers_panel.draw_offers(self.hand, self._offered, sketch)

    def setup(self) -> Setup:
        return setup_panel.setup_of(self.hand)

    def advice(self) -> str:
        if self.hand.aim:
            return "Click the target's token or name, or press T."
        return next_step(self.now)

    def in_focus(self) -> Sequence[int]:
        selected = self.hand.selected
        return [selected.id, *self.targets()] if selected else self.targets()

    def party_actions(self) -> Sequence[Action]:
        return [
            Action("Rest", partial(self.run, Recover(1))),
            Action("Days…", partial(self.ask_amount, "How many days pass?", 0, Recover)),
        ]

    def menu(self) -> Items:
        now, hand, rules = self.now, self.hand, self.now.house_rules
        on_turns, editor = bool(now.order and hand.selected), self._map_in_sight()
        switch = Configure("house_rules", rules.but(use_map=not rules.use_map))
        return [
            *turn_actions(
                self._advance if now.encounter else None,
                hand.next_action if hand.selected else None,
                hand.next_target if hand.selected else None,
            ),
            *super().menu(),
            None,
            Action("The meeting", self._meet, enabled=bool(now.encounter and not now.order)),
            Action("End the phase now", partial(self.run, EndPhase()), enabled=bool(now.order)),
            Action("Select the next fighter", partial(hand.next_fighter, 1), (".",)),
            Action("Select the one before", partial(hand.next_fighter, -1), (",",)),
            Action("Give them the turn", partial(self._for_selected, Pick), ("G",), on_turns),
            Action("Pass", partial(self._for_selected, Pass), ("P",), on_turns),
            Action("Take up the first offer", self._accept, ("Y",), bool(self._offered)),
            None,
            Action("Play on the map", partial(self.run, switch), ("M",), checked=rules.use_map),
            Action("Take the next terrain brush", editor.next_brush, ("B",), editor.isVisible()),
            *editor.view.zooming(),
            Submenu("Prepared maps", map_actions(self.desk)),
            None,
            *lore_actions(self.desk),
        ]

    def key(self, event: QKeyEvent) -> bool:
        if self.now.board and event.key() in (*ARROWS, *MENU_KEYS):
            self.map.view.setFocus()
            self.map.view.keyPressEvent(event)
            return True
        if event.key() == Qt.Key.Key_Escape:
            self.map.take_brush(None)
        return super().key(event)

    def _map_in_sight(self) -> MapEditor:
        sheet = self.desk.drawer.sheet
        return sheet.editor if isinstance(sheet, MapSheet) else self.map

    def _meet(self) -> None:
        self.hand.hold(Meet(Approach.ATTACK, Approach.TALK))

    def _next_up(self) -> Who | None:
        """The selected, if they have yet to act."""
        now, selected = self.now, self.hand.selected
        if not now.order or now.order.phase is Phase.LEAVING or not (waiting := now.waiting()):
            return None
        return find(waiting, selected.id if selected else None) or likeliest(
            now, now.order, waiting
        )

    def _advance(self) -> None:
        if who := self._next_up():
            self.run(Pick(who.id))
        else:
            self.run(EndPhase() if self.now.order else Initiative())

    def _for_selected(self, command: type[Pick | Pass]) -> None:
        if who := self.hand.selected:
            self.run(command(who.id))

    def _accept(self) -> None:
        self.hand.hold(self._offered[0].command)
