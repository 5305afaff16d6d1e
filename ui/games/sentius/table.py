"""The Table page of a Sentius campaign."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tracker.engine.public_view import PublicCombatant
from tracker.engine.turn_order import TurnEntry
from tracker.games.sentius.commands.attack import Attack
from tracker.games.sentius.commands.nerve import CheckMorale
from tracker.games.sentius.commands.rounds import GiveTurn, NewRound, next_step
from tracker.games.sentius.model.campaign import SentiusCampaign
from tracker.games.sentius.model.creature import Side
from tracker.games.sentius.model.house_rules import AppRolls
from tracker.games.sentius.model.stat_block import Vehicle
from tracker.games.sentius.public_view import as_seen
from tracker.model.encounter import Combatant
from tracker.model.grid import Square
from tracker.model.map import MapToken
from tracker.model.participant import Participant
from tracker.model.value import Value
from ui.context.game_context import GameContext
from ui.games.sentius.cards.content import content_of
from ui.games.sentius.draft import SentiusDraft
from ui.games.sentius.menus.being import BeingMenus
from ui.games.sentius.menus.vehicle import VehicleMenus
from ui.games.sentius.panels.advice import what_next
from ui.games.sentius.panels.header import draw_header
from ui.games.sentius.panels.setup import ask_distance, setup_of
from ui.games.sentius.panels.side import draw_side
from ui.keymap import ActionId
from ui.paint.parts import Chip
from ui.paint.sketch import Sketch
from ui.play.card_content import CardContent
from ui.play.setup_panel import Setup
from ui.play.turn_table import TurnTable, turn_actions
from ui.widgets.actions import Action, Items, pop_up


class SentiusTable(TurnTable[SentiusCampaign, SentiusDraft]):
    def __init__(self, context: GameContext[SentiusCampaign]) -> None:
        super().__init__(context, SentiusDraft(context))
        self.refresh()

    def content(self, who: Participant[Any], coming: Any) -> CardContent:
        return content_of(self.draft, who, coming)

    def folded_content(self, who: Participant[Any], coming: Any) -> CardContent:
        return content_of(self.draft, who, coming, folded=True)

    def circumstances(self, who: Participant[Any]) -> object:
        """A vehicle's row tells of its driver."""
        if not isinstance(who.creature, Vehicle):
            return None
        return self.now.running.ride(who.id), self.now.driver_of(who.id) is None

    def participant_actions(self, who: Participant[Any]) -> Items:
        menus = VehicleMenus if isinstance(who.creature, Vehicle) else BeingMenus
        return menus(self.draft, who).everything()

    def as_seen(self, combatant: Combatant[Any]) -> PublicCombatant:
        return as_seen(self.now, combatant)

    def click_participant(self, participant_id: int) -> None:
        self.draft.choose(participant_id)

    def click_ground(self, square: Square) -> None:
        self.draft.aim_at_square(square)

    def blast(self) -> tuple[MapToken, int] | None:
        attack = self.draft.command
        if isinstance(attack, Attack) and (centre := attack.centre(self.now)):
            return centre, attack.wielded(self.now).area
        return None

    def click_turn(self, participant_id: int) -> None:
        if self.draft.wanted:
            self.draft.choose(participant_id)
        else:
            self.draft.run(GiveTurn(participant_id))

    def targets(self) -> Sequence[int]:
        return self.draft.targets

    def turn_entries(self) -> Sequence[TurnEntry]:
        return self.now.turn_entries

    def turn_caption(self) -> str:
        if self.now.round:
            return f"Round {self.now.round}"
        return "Before initiative" if self.now.encounter else "No fight is running"

    def turn_controls(self) -> Sequence[Chip]:
        if not self.now.encounter:
            return []
        step = next_step(self.now)
        titles: dict[type, str] = {NewRound: "Roll initiative", CheckMorale: "Check morale"}
        title = titles.get(type(step), "End turn" if self.draft.acting else "Next turn")
        chosen, tip = type(step) in titles, self.turn_caption()
        return [
            Chip(
                ActionId.NEXT_TURN.hint(title),
                self.draft.advance,
                chosen=chosen,
                tip=tip,
                name=title,
            )
        ]

    def rolls_for_foes(self) -> bool:
        return self.now.house_rules.rolls_for(Side.ENEMY)

    def rules_rolling_for_foes(self, automatic: bool) -> Value:
        return self.now.house_rules.but(
            app_rolls=AppRolls.ENEMIES_AND_ALLIES if automatic else AppRolls.NOBODY
        )

    def draw_header(self, sketch: Sketch) -> None:
        draw_header(self.now, sketch)

    def draw_side(self, sketch: Sketch) -> None:
        draw_side(self.draft, sketch)

    def setup(self) -> Setup:
        return setup_of(self.draft)

    def advice(self) -> str:
        if not (wanted := self.draft.wanted):
            return what_next(self.now)
        if self._blasting and self.now.map:
            return f"Click the centre of the blast, or press {ActionId.NEXT_TARGET.key}."
        if self._blasting:
            return (
                f"Click the name of each one in the blast, or press {ActionId.NEXT_TARGET.key}, "
                f"and {ActionId.ADD_TARGET.key} for another."
            )
        return f"Click the name of the {wanted}, or press {ActionId.NEXT_TARGET.key}."

    def party_actions(self) -> Sequence[Action]:
        return [Action("Rest", self.draft.ask_rest)]

    def menu(self) -> Items:
        draft, fighting = self.draft, self.now.encounter is not None
        gather = partial(draft.next_target, gathering=True)
        aiming, acting = isinstance(draft.command, Attack), draft.acting is not None
        ranging = draft.ranged is not None
        return [
            *turn_actions(
                draft.advance if fighting else None,
                draft.next_attack if acting or aiming else None,
                draft.next_target if acting or draft.action else None,
            ),
            Action("Channel a power", draft.next_power, ActionId.NEXT_POWER, draft.can_channel),
            Action("Add a target", gather, ActionId.ADD_TARGET, self._blasting),
            *super().menu(),
            None,
            Action("More actions", self._offer_actions, ActionId.MORE_ACTIONS, acting),
            Action("Distance in Units…", partial(ask_distance, draft), ActionId.DISTANCE, ranging),
            Action("Check morale now", partial(draft.run, CheckMorale()), enabled=fighting),
            Action("Begin a new round now", partial(draft.run, NewRound()), enabled=fighting),
        ]

    @property
    def _blasting(self) -> bool:
        held = self.draft.command
        return isinstance(held, Attack) and held.wielded(self.now).area > 0

    def _offer_actions(self) -> None:
        if actor := self.draft.acting:
            self.context.show_table()
            offered = BeingMenus(self.draft, self.now.who(actor)).doings()
            pop_up(self.spends, offered, self.spends.mapToGlobal(self.spends.rect().topLeft()))
