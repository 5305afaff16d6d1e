"""Ogre Dust's Table page."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tracker.commands.campaign import Configure
from tracker.engine.public_view import PublicCombatant
from tracker.engine.turn_order import TurnEntry
from tracker.games.ogre_dust.commands.initiative import Initiative
from tracker.games.ogre_dust.commands.meeting import Approach, Meet
from tracker.games.ogre_dust.commands.resting import Recover, costs_something
from tracker.games.ogre_dust.commands.turns import EndPhase, Pass, Pick
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.model.creature import OgreCreature
from tracker.games.ogre_dust.model.encounter import Phase
from tracker.games.ogre_dust.model.roster import OgreParticipant
from tracker.games.ogre_dust.public_view import as_seen
from tracker.games.ogre_dust.rules.statuses import movement_of
from tracker.games.ogre_dust.rules.suggestions import suggestions
from tracker.games.ogre_dust.rules.turn_order import likeliest, turn_entries
from tracker.model.encounter import Combatant
from tracker.model.value import Value, find
from ui.context.game_context import GameContext
from ui.games.ogre_dust.cards import content
from ui.games.ogre_dust.draft import OgreDraft
from ui.games.ogre_dust.editors.definitions import definition_actions
from ui.games.ogre_dust.menus import card_menus
from ui.games.ogre_dust.panels import header, offers, setup
from ui.games.ogre_dust.panels.advice import next_step
from ui.games.ogre_dust.panels.movement import OgreMovement
from ui.keymap import ActionId
from ui.paint.parts import Chip
from ui.paint.sketch import Sketch
from ui.play.card_content import CardContent
from ui.play.setup_panel import Setup
from ui.play.turn_table import TurnTable, turn_actions
from ui.widgets.actions import Action, Items


class OgreTable(TurnTable[OgreCampaign, OgreDraft]):
    def __init__(self, context: GameContext[OgreCampaign]) -> None:
        super().__init__(context, OgreDraft(context))
        self.movement = OgreMovement(self.draft)
        self._shown: OgreCampaign | None = None
        self.refresh()

    def refresh(self) -> None:
        if (now := self.now) is not self._shown:  # and not merely another die typed
            self._shown, self._offered = now, suggestions(now)
        super().refresh()

    def content(self, who: OgreParticipant, coming: OgreCreature) -> CardContent:
        return content.content(self.draft, who, coming)

    def circumstances(self, who: OgreParticipant) -> object:
        return self.now.absence(who), self.now.side(who), movement_of(self.now, who)

    def participant_actions(self, who: OgreParticipant) -> Items:
        return card_menus.menu(self.draft, who)

    def as_seen(self, combatant: Combatant[Any]) -> PublicCombatant:
        return as_seen(self.now, combatant)

    def click_participant(self, participant_id: int) -> None:
        self.draft.click(participant_id)

    def click_turn(self, participant_id: int) -> None:
        self.draft.run(Pick(participant_id))

    def targets(self) -> Sequence[int]:
        return [self.draft.target_id] if self.draft.target_id else []

    def turn_entries(self) -> Sequence[TurnEntry]:
        return turn_entries(self.now, self.now.order)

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
                Chip(
                    ActionId.NEXT_TURN.hint(title), self._advance, chosen=True, tip=hint, name=title
                ),
            ]
        if who := self._next_up():
            hint, waiting = f"{who.label} goes next.", f"{len(self.now.waiting())} yet to act."
            return [
                Chip(
                    ActionId.NEXT_TURN.hint("Next turn"), self._advance, tip=hint, name="Next turn"
                ),
                Chip("End phase", partial(self.draft.run, EndPhase()), dimmed=True, tip=waiting),
            ]
        title = "Next round" if order.phase is Phase.LEAVING else "End phase"
        return [
            Chip(
                ActionId.NEXT_TURN.hint(title),
                self._advance,
                chosen=True,
                tip="Everyone has acted.",
                name=title,
            )
        ]

    def rolls_for_foes(self) -> bool:
        return self.now.house_rules.roll_for_foes

    def rules_rolling_for_foes(self, automatic: bool) -> Value:
        return self.now.house_rules.but(roll_for_foes=automatic)

    def draw_header(self, sketch: Sketch) -> None:
        header.draw_header(self.context, sketch)

    def draw_side(self, sketch: Sketch) -> None:
        offers.draw_offers(self.draft, self._offered, sketch)

    def setup(self) -> Setup:
        return setup.setup_of(self.draft)

    def advice(self) -> str:
        if self.draft.aim:
            return f"Click the target's token or name, or press {ActionId.NEXT_TARGET.key}."
        return next_step(self.now)

    def in_focus(self) -> Sequence[int]:
        selected = self.draft.selected
        return [selected.id, *self.targets()] if selected else self.targets()

    def party_actions(self) -> Sequence[Action]:
        return [
            Action("Rest", partial(self._rest, 1)),
            Action("Days…", partial(self.draft.ask_number, "How many days pass?", 0, self._rest)),
        ]

    def _rest(self, days: int) -> None:
        """If statuses still have damage to deal, the tray says so before anything changes."""
        take = self.draft.hold if costs_something(self.now) else self.draft.run
        take(Recover(days))

    def menu(self) -> Items:
        now, draft, rules = self.now, self.draft, self.now.house_rules
        on_turns = bool(now.order and draft.selected)
        switch = Configure("house_rules", rules.but(use_map=not rules.use_map))
        return [
            *turn_actions(
                self._advance if now.encounter else None,
                draft.next_action if draft.selected else None,
                draft.next_target if draft.selected else None,
            ),
            *super().menu(),
            None,
            Action("The meeting", self._meet, enabled=bool(now.encounter and not now.order)),
            Action(
                "End the phase now", partial(self.draft.run, EndPhase()), enabled=bool(now.order)
            ),
            Action("Select the next one", partial(draft.next_participant, 1), ActionId.SELECT_NEXT),
            Action(
                "Select the one before",
                partial(draft.next_participant, -1),
                ActionId.SELECT_PREVIOUS,
            ),
            Action(
                "Give them the turn",
                partial(self._for_selected, Pick),
                ActionId.GIVE_TURN,
                on_turns,
            ),
            Action("Pass", partial(self._for_selected, Pass), ActionId.PASS, on_turns),
            Action(
                "Accept the first offer", self._accept, ActionId.ACCEPT_OFFER, bool(self._offered)
            ),
            None,
            Action(
                "Play on the map",
                partial(self.draft.run, switch),
                ActionId.USE_MAP,
                checked=rules.use_map,
            ),
            None,
            *definition_actions(self.context),
        ]

    def _meet(self) -> None:
        self.draft.take_up(Meet(Approach.ATTACK, Approach.TALK))

    def _next_up(self) -> OgreParticipant | None:
        """The selected participant if they have yet to act, or else the likeliest to go next."""
        now, selected = self.now, self.draft.selected
        if not (order := now.order) or order.phase is Phase.LEAVING:
            return None
        if selected and find(now.yet_to_act(), selected.id):
            return selected
        # Foes who won the d6 open the fight even if all of them lurk.
        ready = [*now.waiting(), *now.yet_to_act()] if order.opener else now.waiting()
        return likeliest(now, order, ready) if ready else None

    def _advance(self) -> None:
        if who := self._next_up():
            self.draft.run(Pick(who.id))
        else:
            self.draft.run(EndPhase() if self.now.order else Initiative())

    def _for_selected(self, command: type[Pick | Pass]) -> None:
        if who := self.draft.selected:
            self.draft.run(command(who.id))

    def _accept(self) -> None:
        self.draft.take_up(self._offered[0].command)
