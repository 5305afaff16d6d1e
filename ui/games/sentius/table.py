"""The Table page of a Sentius campaign."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tracker.core.command import AnyCommand
from tracker.core.encounter import Combatant
from tracker.core.fighters import Fighter
from tracker.core.public import Rival
from tracker.core.turns import Seat
from tracker.games.sentius.blocks import Vehicle
from tracker.games.sentius.campaign import SentiusCampaign
from tracker.games.sentius.commands.attack import Attack
from tracker.games.sentius.commands.deed import Play
from tracker.games.sentius.commands.nerve import CheckMorale
from tracker.games.sentius.commands.rounds import GiveTurn, NewRound, next_step
from tracker.games.sentius.public import as_seen
from ui.games.sentius.advice import what_next
from ui.games.sentius.faces import face_of
from ui.games.sentius.hand import Hand
from ui.games.sentius.header import draw_header
from ui.games.sentius.person_menus import PersonMenus
from ui.games.sentius.setup_panel import ask_distance, setup_of
from ui.games.sentius.side_panel import draw_side
from ui.games.sentius.vehicle_menus import VehicleMenus
from ui.shell.desk import Desk
from ui.shell.turns.fighter_card import Face
from ui.shell.turns.setup import Setup
from ui.shell.turns.table import TurnTable, turn_actions
from ui.widgets.actions import Action, Items, pop_up
from ui.widgets.parts import Chip
from ui.widgets.sketch import Sketch


class SentiusTable(TurnTable[SentiusCampaign]):
    def __init__(self, desk: Desk[SentiusCampaign]) -> None:
        super().__init__(desk)
        self.hand = Hand(self)
        self.chain.applied.connect(self._applied)
        self.refresh()

    def refresh(self) -> None:
        if self.hand.is_stale():
            self.drop()
            return
        super().refresh()

    def drop(self) -> None:
        self.hand.held = None
        super().drop()

    def amend(self, command: AnyCommand) -> None:
        assert isinstance(command, Play)
        self.hand.hold(command)

    def face(self, who: Fighter[Any], coming: Any) -> Face:
        return face_of(self.hand, who, coming)

    def folded_face(self, who: Fighter[Any], coming: Any) -> Face:
        return face_of(self.hand, who, coming, folded=True)

    def fighter_actions(self, who: Fighter[Any]) -> Items:
        menus = VehicleMenus if isinstance(who.body, Vehicle) else PersonMenus
        return menus(self.hand, who).everything()

    def as_seen(self, copy: Combatant[Any]) -> Rival:
        return as_seen(self.now, copy)

    def click_fighter(self, fighter_id: int) -> None:
        self.hand.choose(fighter_id)

    def click_seat(self, fighter_id: int) -> None:
        if self.hand.wanted:
            self.hand.choose(fighter_id)
        else:
            self.hand.do(GiveTurn(fighter_id))

    def targets(self) -> Sequence[int]:
        return self.hand.deed.targets if self.hand.deed else ()

    def seats(self) -> Sequence[Seat]:
        return self.now.seats

    def turn_caption(self) -> str:
        if self.now.round:
            return f"Round {self.now.round}"
        return "Before initiative" if self.now.encounter else "No fight is running"

    def turn_controls(self) -> Sequence[Chip]:
        if not self.now.encounter:
            return []
        step = next_step(self.now)
        titles: dict[type, str] = {NewRound: "Roll initiative", CheckMorale: "Check morale"}
        title = titles.get(type(step), "End turn" if self.hand.acting else "Next turn")
        chosen, tip = type(step) in titles, self.turn_caption()
        return [Chip(f"{title} (N)", self.hand.advance, chosen=chosen, tip=tip, name=title)]

    def draw_header(self, sketch: Sketch) -> None:
        draw_header(self.now, sketch)

    def draw_side(self, sketch: Sketch) -> None:
        draw_side(self.hand, sketch)

    def setup(self) -> Setup:
        return setup_of(self.hand)

    def advice(self) -> str:
        if not (wanted := self.hand.wanted):
            return what_next(self.now)
        if self._blasting:
            return "Click the name of each one in the blast, or press T, and Shift+T for another."
        return f"Click the name of the {wanted}, or press T."

    def party_actions(self) -> Sequence[Action]:
        return [Action("Rest", self.hand.ask_rest)]

    def menu(self) -> Items:
        hand, fighting = self.hand, self.now.encounter is not None
        gather = partial(hand.next_target, gathering=True)
        aiming, acting = isinstance(hand.held, Attack), hand.acting is not None
        return [
            *turn_actions(
                hand.advance if fighting else None,
                hand.next_attack if acting or aiming else None,
                hand.next_target if acting or hand.deed else None,
            ),
            Action("Add a target", gather, ("Shift+T",), self._blasting),
            *super().menu(),
            None,
            Action("More actions", self._offer_actions, ("M",), acting),
            Action("Distance in Units…", partial(ask_distance, hand), ("U",), aiming),
            Action("Check morale now", partial(hand.do, CheckMorale()), enabled=fighting),
            Action("Begin a new round now", partial(hand.do, NewRound()), enabled=fighting),
        ]

    @property
    def _blasting(self) -> bool:
        held = self.hand.held
        return isinstance(held, Attack) and held.wielded(self.now).area > 0

    def _offer_actions(self) -> None:
        if actor := self.hand.acting:
            self.desk.show_table()
            deeds = PersonMenus(self.hand, self.now.who(actor)).deeds()
            pop_up(self.spends, deeds, self.spends.mapToGlobal(self.spends.rect().topLeft()))

    def _applied(self) -> None:
        self.hand.note_applied()
        self.refresh()
