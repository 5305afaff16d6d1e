"""The Table page of a game written as data."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeyEvent

from tracker.engine.public_view import PublicCombatant
from tracker.engine.turn_order import TurnEntry
from tracker.games.custom import BLANK
from tracker.games.custom.commands.by_hand import PassTime
from tracker.games.custom.commands.turns import NextTurn
from tracker.games.custom.model.campaign import CustomCampaign, shipped_text
from tracker.games.custom.model.creature import CustomCreature
from tracker.games.custom.model.ruleset.ruleset import Moment, Order
from tracker.games.custom.public_view import as_seen
from tracker.games.custom.rules.turn_order import standing_ids, turn_entries
from tracker.games.custom.rules.values import table_figures
from tracker.model.encounter import Combatant
from tracker.model.participant import Participant
from tracker.model.value import Value
from ui.context.game_context import GameContext
from ui.games.custom.cards.content import CardMaker
from ui.games.custom.draft import CustomDraft
from ui.games.custom.menus import card_menus
from ui.games.custom.panels import header, side
from ui.games.custom.panels.setup import setup_of
from ui.keymap import ActionId
from ui.paint.parts import Chip
from ui.paint.sketch import Sketch
from ui.play.card_content import CardContent
from ui.play.setup_panel import Setup
from ui.play.turn_table import TurnTable, turn_actions
from ui.widgets.actions import Action, Items

_FATE_FACES = {"-": -1, "0": 0, "+": 1, "=": 1, "1": 1}


class CustomTable(TurnTable[CustomCampaign, CustomDraft]):
    def __init__(self, context: GameContext[CustomCampaign]) -> None:
        super().__init__(context, CustomDraft(context))
        self._setup: tuple[object, object, Setup] = None, None, Setup()
        self.refresh()
        if not self.now.characters and self.now.ruleset == shipped_text(BLANK):
            QTimer.singleShot(0, self, self.edit_rules)  # once the page is there to cover

    def edit_rules(self) -> None:
        from ui.games.custom.editors.rules_sheet import RulesSheet

        self.context.drawer.open(RulesSheet(self.context))

    def content(self, who: Participant[CustomCreature], coming: CustomCreature) -> CardContent:
        return self._content(who, coming, folded=False)

    def folded_content(
        self, who: Participant[CustomCreature], coming: CustomCreature
    ) -> CardContent:
        return self._content(who, coming, folded=True)

    def circumstances(self, who: Participant[CustomCreature]) -> object:
        return table_figures(self.now)

    def participant_actions(self, who: Participant[CustomCreature]) -> Items:
        return card_menus.menu(self.draft, who.id)

    def as_seen(self, combatant: Combatant[Any]) -> PublicCombatant:
        return as_seen(self.now, combatant)

    def click_participant(self, participant_id: int) -> None:
        self.draft.click(participant_id)

    def click_turn(self, participant_id: int) -> None:
        self._pass_turn(participant_id)

    def targets(self) -> Sequence[int]:
        return [roll.target_id] if (roll := self.draft.roll) and roll.target_id else []

    def turn_entries(self) -> Sequence[TurnEntry]:
        standing = set(standing_ids(self.now))
        return [each for each in turn_entries(self.now) if each.participant_id in standing]

    def turn_caption(self) -> str:
        if self.now.rules.turns.order is Order.NONE:
            return "No turns: anyone may roll"
        if not (encounter := self.now.encounter):
            return "No fight is running"
        return f"Round {encounter.round}" if encounter.round else "Before the first round"

    def turn_controls(self) -> Sequence[Chip]:
        if not self._has_turns:
            return []
        begun, order = self.now.running.round, self.now.rules.turns.order
        title = (
            "Next turn" if begun else "Roll initiative" if order.is_rolled else "Begin the fight"
        )
        hint = "Or click whoever goes next." if begun else ""
        text = ActionId.NEXT_TURN.hint(title)
        return [Chip(text, self._pass_turn, chosen=not begun, tip=hint, name=title)]

    def rolls_for_foes(self) -> bool:
        return self.now.house_rules.roll_for_foes

    def rules_rolling_for_foes(self, automatic: bool) -> Value:
        return self.now.house_rules.but(roll_for_foes=automatic)

    def draw_header(self, sketch: Sketch) -> None:
        header.draw_header(self.now, self.edit_rules, sketch)

    def draw_side(self, sketch: Sketch) -> None:
        side.draw_side(self.draft, sketch)

    def setup(self) -> Setup:
        """The odds are counted again only for another roll or campaign, and not for each die."""
        campaign, command, setup = self._setup
        if campaign is not self.now or command is not self.draft.command:
            self._setup = self.now, self.draft.command, (setup := setup_of(self.draft))
        return setup

    def advice(self) -> str:
        if self.draft.roll:
            return f"Click the target's name, or press {ActionId.NEXT_TARGET.key}."
        if prompts := self.now.prompts:
            told, usual = self.now.told(prompts[0]), next(side.answers(self.draft, prompts[0]))
            stop = "" if told.endswith((".", "?", "!")) else "."
            return f'{told}{stop} Press {ActionId.ACCEPT_OFFER.key} for "{usual.text}".'
        if acting_id := self.draft.acting_id:
            return f"{self.now.label(acting_id)} is acting. Click a target, or one of their rolls."
        return "Click the name of whoever rolls."

    def party_actions(self) -> Sequence[Action]:
        """Only those for which the rules do something."""
        actions = []
        if self.now.rules.has_rests:
            actions.append(Action("Rest", partial(self.draft.run, PassTime(Moment.REST))))
        if self.now.rules.has_scenes:
            actions.append(Action("New scene", partial(self.draft.run, PassTime(Moment.SCENE))))
        return actions

    def menu(self) -> Items:
        draft, waiting = self.draft, bool(self.now.prompts)
        someone = bool(draft.roll or draft.acting_id)
        return [
            *turn_actions(
                self._pass_turn if self._has_turns else None,
                draft.next_attack if someone else None,
                draft.next_target if someone else None,
            ),
            *super().menu(),
            Action("Accept what is waiting", self._take_up, ActionId.ACCEPT_OFFER, waiting),
            None,
            Action("Edit the rules…", self.edit_rules),
        ]

    def types(self, text: str) -> bool:
        awaited = self.draft.dice.awaited
        return bool(awaited and awaited[0].fudge and text in _FATE_FACES)

    def key(self, event: QKeyEvent) -> bool:
        if self.types(event.text()):
            self.draft.dice.put(_FATE_FACES[event.text()])
            return True
        return super().key(event)

    @property
    def _has_turns(self) -> bool:
        return bool(self.now.encounter) and self.now.rules.turns.order is not Order.NONE

    def _content(
        self, who: Participant[CustomCreature], coming: CustomCreature, folded: bool
    ) -> CardContent:
        maker = CardMaker(self.now, who.creature, coming, who.label, self.draft, who.id, folded)
        return maker.content((who.combatant.fate or "") if who.combatant else "")

    def _pass_turn(self, participant_id: int | None = None) -> None:
        self.draft.drop()
        self.draft.run(NextTurn(participant_id))

    def _take_up(self) -> None:
        if click := next(side.answers(self.draft, self.now.prompts[0])).click:
            click()
