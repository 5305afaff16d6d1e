"""Crossfire's Table page."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tracker.core.command import AnyCommand
from tracker.core.encounter import Combatant
from tracker.core.fighters import Fighter, fighter
from tracker.core.public import Rival
from tracker.core.turns import Seat
from tracker.games.crossfire import public
from tracker.games.crossfire.campaign import CrossfireCampaign
from tracker.games.crossfire.commands.time import NextRound, onward
from ui.games.crossfire.advice import what_next
from ui.games.crossfire.faces import face_of
from ui.games.crossfire.floor_panel import draw_floor
from ui.games.crossfire.hand import Hand
from ui.games.crossfire.header_panel import draw_round
from ui.games.crossfire.menus import Menus
from ui.games.crossfire.setup_panel import setup_of
from ui.shell.desk import Desk
from ui.shell.turns.fighter_card import Face
from ui.shell.turns.setup import Setup
from ui.shell.turns.table import TurnTable, turn_actions
from ui.widgets.actions import Action, Items
from ui.widgets.parts import Chip
from ui.widgets.sketch import Sketch


class CrossfireTable(TurnTable[CrossfireCampaign]):
    def __init__(self, desk: Desk[CrossfireCampaign]) -> None:
        super().__init__(desk)
        self.menus = Menus(self)
        self.hand = Hand(desk.store, self.chain)
        desk.store.changed.connect(self._follow)
        self.hand.reset()

    def face(self, who: Fighter[Any], coming: Any) -> Face:
        return face_of(who, coming, self.menus, self._take_up, self.hand.attack)

    def folded_face(self, who: Fighter[Any], coming: Any) -> Face:
        """It keeps the attacks, which are wanted every turn."""
        return face_of(who, coming, self.menus, self._take_up, self.hand.attack, brief=True)

    def fighter_actions(self, who: Fighter[Any]) -> Items:
        return self.menus.of(who)

    def as_seen(self, copy: Combatant[Any]) -> Rival:
        return public.as_seen(self.now, copy)

    def click_fighter(self, fighter_id: int) -> None:
        if self._is_in_play(fighter_id):
            self.hand.aim_at(fighter_id)

    def click_seat(self, fighter_id: int) -> None:
        self._take_up(fighter_id, None)

    def targets(self) -> Sequence[int]:
        attack = self.hand.attack
        return attack.target_ids if attack else ()

    def seats(self) -> Sequence[Seat]:
        return public.seats(self.now.encounter.round.slots) if self.now.encounter else ()

    def turn_caption(self) -> str:
        return (
            f"Round {self.now.encounter.round.number}"
            if self.now.encounter
            else "No fight is running"
        )

    def turn_controls(self) -> Sequence[Chip]:
        ending = "Poison bites, and conditions lose a round."
        if self.now.acting_id is None:
            text = "Next round" if self.now.encounter else "Let a round pass"
            return [Chip(f"{text} (N)", self._onward, tip=ending, name=text)]
        passing = f"{fighter(self.now, self.now.acting_id).label} spends this action."
        return [
            Chip("Move or pass (N)", self._onward, tip=passing, name="Move or pass"),
            Chip("End round", partial(self.run, NextRound()), dimmed=True, tip=ending),
        ]

    def draw_header(self, sketch: Sketch) -> None:
        if fight := self.now.encounter:
            draw_round(sketch, fight, self.menus)

    def draw_side(self, sketch: Sketch) -> None:
        draw_floor(sketch, self.now.floor, self.menus)

    def setup(self) -> Setup:
        return setup_of(self.now, self.hand, self.chain)

    def advice(self) -> str:
        return what_next(self.now, self.hand.shown)

    @property
    def may_overrule(self) -> bool:
        return self.hand.hindered or super().may_overrule

    def overrule(self) -> None:
        """Fear and confusion raise no objection, but can be waived before their dice."""
        if self.hand.attack:
            self.desk.footer.say("")
            self.hand.overrule()
        else:
            super().overrule()

    def hold(self, command: AnyCommand | None) -> None:
        self.hand.put_down()
        self.chain.take_back(0)
        super().hold(command)

    def drop(self) -> None:
        self.hand.reset()

    def in_hand(self) -> AnyCommand | None:
        """A mere suggestion must not push the last result off the players' screen."""
        return self.chain.command if self.hand.chosen or self.chain.thrown else None

    def menu(self) -> Items:
        return [
            *turn_actions(self._onward, self.hand.next_attack, self.hand.next_target),
            Action("Add a target", self.hand.another_target, ("Shift+T",)),
            *super().menu(),
        ]

    def _follow(self) -> None:
        self.hand.follow()

    def _onward(self) -> None:
        self.run(onward(self.now))

    def _take_up(self, fighter_id: int, place: int | None) -> None:
        if self._is_in_play(fighter_id):
            super().hold(self.chain.command)  # which brings the tray forward
            self.hand.take_up(fighter_id, place)

    def _is_in_play(self, fighter_id: int) -> bool:
        if fighter_id not in self.now.in_play:
            self.desk.footer.refuse("They are out of the fight. Bring them back first.")
        return fighter_id in self.now.in_play
