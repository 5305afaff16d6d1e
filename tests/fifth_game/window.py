"""Pebble's part of the window: a table, and editors generated from its models."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF

from tests.fifth_game import public_view
from tests.fifth_game.commands import Throw, standing
from tests.fifth_game.model import Beast, PebbleCampaign, PebbleCreature
from tracker.commands.counters import SetCounter
from tracker.engine.public_view import PublicCombatant, TurnState
from tracker.engine.turn_order import TurnEntry
from tracker.model.encounter import Combatant
from tracker.model.participant import Participant
from tracker.model.value import Value
from ui.context.game_context import GameContext
from ui.context.game_table import GameWindow
from ui.paint.parts import Chip
from ui.paint.profile_card import Profile
from ui.paint.sketch import Sketch
from ui.play.action_draft import ActionDraft
from ui.play.card_content import CardContent
from ui.play.editors import CharacterEditor, GeneratedBlockForm
from ui.play.gauges import Gauge
from ui.play.participant_card import ParticipantCard
from ui.play.setup_panel import Setup
from ui.play.turn_table import TurnTable
from ui.widgets.actions import Action, Items
from ui.widgets.value_form import ValueForm


def window(context: GameContext[PebbleCampaign]) -> GameWindow:
    return PebbleTable(context), PebbleEditors(context)


class PebbleTable(TurnTable[PebbleCampaign, ActionDraft[PebbleCampaign]]):
    def __init__(self, context: GameContext[PebbleCampaign]) -> None:
        super().__init__(context, ActionDraft(context))
        self._thrower_id: int | None = None
        self.refresh()

    def content(self, who: Participant[PebbleCreature], coming: PebbleCreature) -> CardContent:
        creature, question = who.creature, f"The grit of {who.label}:"
        ask = partial(self.draft.ask_counter, question, who.id, "grit")
        grit = Gauge(creature.counters()["grit"], coming.left, ask)
        return CardContent(creature.summary, (grit,), out=creature.dead)

    def participant_actions(self, who: Participant[PebbleCreature]) -> Items:
        return [Action("Throw", partial(self.click_turn, who.id))]

    def as_seen(self, combatant: Combatant[Beast]) -> PublicCombatant:
        return public_view.as_seen(self.now, combatant)

    def click_turn(self, participant_id: int) -> None:
        self._thrower_id = participant_id
        self.draft.drop()

    def click_participant(self, participant_id: int) -> None:
        if self._thrower_id is None:
            self.click_turn(participant_id)
        else:
            self.draft.hold(Throw(self._thrower_id, participant_id))

    def targets(self) -> list[int]:
        return [self.draft.command.target_id] if isinstance(self.draft.command, Throw) else []

    def turn_entries(self) -> list[TurnEntry]:
        ids = (each.id for each in standing(self.now))
        return [
            TurnEntry(i, TurnState.ACTING if i == self._thrower_id else TurnState.WAITING)
            for i in ids
        ]

    def turn_caption(self) -> str:
        return "Thrower"

    def turn_controls(self) -> list[Chip]:
        return []

    def rolls_for_foes(self) -> bool:
        return self.now.house_rules.roll_for_foes

    def rules_rolling_for_foes(self, automatic: bool) -> Value:
        return self.now.house_rules.but(roll_for_foes=automatic)

    def draw_header(self, sketch: Sketch) -> None:
        sketch.text(QRectF(0, 0, sketch.width, 40), f"Throws so far: {self.now.throws}")

    def draw_side(self, sketch: Sketch) -> None:
        sketch.height = 0

    def setup(self) -> Setup:
        return Setup("A throw" if self.draft.command else "")

    def advice(self) -> str:
        return "Click a name above, and then a target."


class PebbleEditors:
    def __init__(self, context: GameContext[PebbleCampaign]) -> None:
        self._context = context

    def block_form(self, block: Beast | None) -> GeneratedBlockForm:
        return GeneratedBlockForm(Beast, block)

    def block_card(self, block: Beast) -> ParticipantCard:
        return ParticipantCard(0, block.name, CardContent(block.summary))

    def filters(self) -> dict[str, Callable[[Beast], bool]]:
        return {"Tough": lambda beast: beast.grit > 3}

    def improvisations(self, name: str) -> dict[str, Beast]:
        return {"Ordinary": Beast(name=name)}

    def outline(self, creature: PebbleCreature) -> str:
        return creature.summary

    def character_editor(self, character: PebbleCreature | None) -> CharacterEditor:
        return CharacterEditor(self._context, ValueForm(PebbleCreature, character), character)

    def profile(self, character: PebbleCreature) -> Profile:
        return Profile(character.summary, ())

    def character_actions(self, character: PebbleCreature) -> Items:
        rest = SetCounter(character.id, "grit", character.grit)
        return [Action("Rest", partial(self._context.store.try_apply, rest))]
