"""The Table page of a Sentius campaign."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tracker.core.encounter import Combatant
from tracker.core.fighters import Fighter
from tracker.core.public import Rival
from tracker.core.turns import Seat
from tracker.games.sentius.campaign import SentiusCampaign
from tracker.games.sentius.commands.attack import Attack
from tracker.games.sentius.commands.nerve import CheckMorale
from tracker.games.sentius.commands.recovery import Rest
from tracker.games.sentius.commands.rounds import GiveTurn, NewRound, next_step
from tracker.games.sentius.public import as_seen
from ui.games.sentius import panels
from ui.games.sentius.faces import face_of
from ui.games.sentius.hand import Hand
from ui.games.sentius.menus import Menus
from ui.games.sentius.setup_panel import ask_distance, draw_setup
from ui.shell.desk import Desk
from ui.shell.turns.fighter_card import Face
from ui.shell.turns.table import TurnTable
from ui.widgets.actions import Action, Items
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
        wanted = self.hand.wanted
        self.advice = f"Click the name of the {wanted}." if wanted else TurnTable.advice
        super().refresh()

    def drop(self) -> None:
        self.hand.held = None
        super().drop()

    def face(self, who: Fighter[Any], coming: Any) -> Face:
        return face_of(self.hand, who, coming)

    def folded_face(self, who: Fighter[Any], coming: Any) -> Face:
        return face_of(self.hand, who, coming, folded=True)

    def fighter_actions(self, who: Fighter[Any]) -> Items:
        return Menus(self.hand, who).everything()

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
        return [Chip(f"{title} (N)", self.hand.advance, chosen=type(step) in titles, name=title)]

    def draw_header(self, sketch: Sketch) -> None:
        panels.draw_header(self.now, sketch)

    def draw_side(self, sketch: Sketch) -> None:
        panels.draw_side(self.hand, sketch)

    def draw_setup(self, sketch: Sketch) -> None:
        draw_setup(self.hand, sketch)

    def party_actions(self) -> Sequence[Action]:
        ask = partial(self.hand.ask, "How many days of rest?", lambda n: self.hand.do(Rest(n)))
        return [Action("Rest", ask)]

    def menu(self) -> Items:
        hand, fighting = self.hand, self.now.encounter is not None
        aiming = isinstance(hand.held, Attack)
        return [
            Action("Next turn or round", hand.advance, ("N",), fighting),
            Action("Attack", lambda: hand.attack(hand.acting or 0), ("A",), bool(hand.acting)),
            Action("Next target", hand.next_target, ("T",), hand.deed is not None),
            Action("Distance in Units…", partial(ask_distance, hand), ("U",), aiming),
            Action("Overrule", hand.overrule, ("O",), hand.barred),
            Action("Check morale now", partial(hand.do, CheckMorale()), enabled=fighting),
            Action("Begin a new round now", partial(hand.do, NewRound()), enabled=fighting),
            *super().menu(),
        ]

    def _applied(self) -> None:
        self.hand.note_applied()
        self.refresh()
