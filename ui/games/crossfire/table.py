"""Crossfire's Table page."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tracker.engine.public_view import PublicCombatant
from tracker.engine.turn_order import TurnEntry
from tracker.games.crossfire import public_view
from tracker.games.crossfire.commands.rounds import NextRound, onward
from tracker.games.crossfire.model.campaign import CrossfireCampaign
from tracker.model.encounter import Combatant
from tracker.model.participant import Participant, participant_of
from tracker.model.value import Value, find
from ui.context.game_context import GameContext
from ui.games.crossfire.cards.content import content_of
from ui.games.crossfire.draft import CrossfireDraft
from ui.games.crossfire.menus.card_menus import Menus
from ui.games.crossfire.panels.advice import what_next
from ui.games.crossfire.panels.floor import draw_floor
from ui.games.crossfire.panels.header import draw_round
from ui.games.crossfire.panels.setup import setup_of
from ui.keymap import ActionId
from ui.paint.parts import Chip
from ui.paint.sketch import Sketch
from ui.play.card_content import CardContent
from ui.play.setup_panel import Setup
from ui.play.turn_table import TurnTable, turn_actions
from ui.widgets.actions import Action, Items


class CrossfireTable(TurnTable[CrossfireCampaign, CrossfireDraft]):
    def __init__(self, context: GameContext[CrossfireCampaign]) -> None:
        super().__init__(context, CrossfireDraft(context))
        self.menus = Menus(self.draft)
        self.draft.drop()

    def content(self, who: Participant[Any], coming: Any) -> CardContent:
        return content_of(who, coming, self.menus, self._take_up, self.draft.attack)

    def folded_content(self, who: Participant[Any], coming: Any) -> CardContent:
        """It keeps the attacks, which are wanted every turn."""
        return content_of(who, coming, self.menus, self._take_up, self.draft.attack, brief=True)

    def circumstances(self, who: Participant[Any]) -> object:
        return None

    def participant_actions(self, who: Participant[Any]) -> Items:
        return self.menus.of(who)

    def as_seen(self, combatant: Combatant[Any]) -> PublicCombatant:
        return public_view.as_seen(self.now, combatant)

    def click_participant(self, participant_id: int) -> None:
        if participant_id not in self.now.in_play and find(self.now.combatants, participant_id):
            return  # the click only opens its row
        if self._is_in_play(participant_id):
            self.draft.aim_at(participant_id)

    def click_turn(self, participant_id: int) -> None:
        self._take_up(participant_id, None)

    def acting(self) -> list[int]:
        """Anyone may act out of turn."""
        return [attack.actor_id] if (attack := self.draft.attack) else super().acting()

    def targets(self) -> Sequence[int]:
        attack = self.draft.attack
        return attack.target_ids if attack else ()

    def turn_entries(self) -> Sequence[TurnEntry]:
        return (
            public_view.turn_entries(self.now.encounter.round.slots) if self.now.encounter else ()
        )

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
            return [Chip(ActionId.NEXT_TURN.hint(text), self._onward, tip=ending, name=text)]
        passing = f"{participant_of(self.now, self.now.acting_id).label} spends this action."
        return [
            Chip(
                ActionId.NEXT_TURN.hint("Move or pass"),
                self._onward,
                tip=passing,
                name="Move or pass",
            ),
            Chip("End round", partial(self.draft.run, NextRound()), dimmed=True, tip=ending),
        ]

    def rolls_for_foes(self) -> bool:
        return self.now.house_rules.roll_for_foes

    def rules_rolling_for_foes(self, automatic: bool) -> Value:
        return self.now.house_rules.but(roll_for_foes=automatic)

    def draw_header(self, sketch: Sketch) -> None:
        if fight := self.now.encounter:
            draw_round(sketch, fight, self.menus)

    def draw_side(self, sketch: Sketch) -> None:
        draw_floor(sketch, self.now.floor, self.menus)

    def setup(self) -> Setup:
        return setup_of(self.draft)

    def advice(self) -> str:
        return what_next(self.now, self.draft.shown)

    def menu(self) -> Items:
        return [
            *turn_actions(self._onward, self.draft.next_attack, self.draft.next_target),
            Action("Add a target", self.draft.another_target, ActionId.ADD_TARGET),
            *super().menu(),
        ]

    def _onward(self) -> None:
        self.draft.run(onward(self.now))

    def _take_up(self, participant_id: int, place: int | None) -> None:
        if self._is_in_play(participant_id):
            self.draft.take_up(participant_id, place)

    def _is_in_play(self, participant_id: int) -> bool:
        if participant_id not in self.now.in_play:
            self.context.footer.refuse("They are out of the fight. Bring them back first.")
        return participant_id in self.now.in_play
