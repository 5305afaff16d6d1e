"""Pebble's part of the window: a table, and editors generated from its models."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF

from tests.fifth_game import public
from tests.fifth_game.commands import SetGrit, Throw, standing
from tests.fifth_game.model import Beast, Body, PebbleCampaign
from tracker.core.encounter import Combatant
from tracker.core.fighters import Fighter
from tracker.core.public import Rival, Turn
from tracker.core.turns import Seat
from ui.shell.desk import Desk
from ui.shell.game_table import GameWindow
from ui.shell.turns.editors import CharacterEditor, GeneratedBlockForm
from ui.shell.turns.fighter_card import Face, FighterCard, Gauge
from ui.shell.turns.setup import Setup
from ui.shell.turns.table import TurnTable
from ui.widgets.actions import Action, Items
from ui.widgets.parts import Chip
from ui.widgets.profile_card import Profile
from ui.widgets.sketch import Sketch
from ui.widgets.value_form import ValueForm


def window(desk: Desk[PebbleCampaign]) -> GameWindow:
    return PebbleTable(desk), PebbleEditors(desk)


class PebbleTable(TurnTable[PebbleCampaign]):
    def __init__(self, desk: Desk[PebbleCampaign]) -> None:
        super().__init__(desk)
        self._thrower_id: int | None = None
        self.refresh()

    def face(self, who: Fighter[Body], coming: Body) -> Face:
        body, question = who.body, f"The grit of {who.label}:"
        ask = partial(self.ask_amount, question, body.left, partial(SetGrit, who.id))
        grit = Gauge("Grit", body.left, body.grit, coming.left, ask)
        return Face(body.summary, (grit,), out=body.dead)

    def fighter_actions(self, who: Fighter[Body]) -> Items:
        return [Action("Throw", partial(self.click_seat, who.id))]

    def as_seen(self, copy: Combatant[Beast]) -> Rival:
        return public.as_seen(self.now, copy)

    def click_seat(self, fighter_id: int) -> None:
        self._thrower_id = fighter_id
        self.drop()

    def click_fighter(self, fighter_id: int) -> None:
        if self._thrower_id is None:
            self.click_seat(fighter_id)
        else:
            self.hold(Throw(self._thrower_id, fighter_id))

    def targets(self) -> list[int]:
        return [self.chain.command.target_id] if isinstance(self.chain.command, Throw) else []

    def seats(self) -> list[Seat]:
        ids = (each.id for each in standing(self.now))
        return [Seat(i, Turn.ACTING if i == self._thrower_id else Turn.WAITING) for i in ids]

    def turn_caption(self) -> str:
        return "Thrower"

    def turn_controls(self) -> list[Chip]:
        return []

    def draw_header(self, sketch: Sketch) -> None:
        sketch.text(QRectF(0, 0, sketch.width, 40), f"Throws so far: {self.now.throws}")

    def draw_side(self, sketch: Sketch) -> None:
        sketch.height = 0

    def setup(self) -> Setup:
        return Setup("A throw" if self.chain.command else "")

    def advice(self) -> str:
        return "Click a name above, and then a target."


class PebbleEditors:
    def __init__(self, desk: Desk[PebbleCampaign]) -> None:
        self._desk = desk

    def block_form(self, block: Beast | None) -> GeneratedBlockForm:
        return GeneratedBlockForm(Beast, block)

    def block_card(self, block: Beast) -> FighterCard:
        return FighterCard(0, block.name, Face(block.summary))

    def filters(self) -> dict[str, Callable[[Beast], bool]]:
        return {"Tough": lambda beast: beast.grit > 3}

    def improvisations(self, name: str) -> dict[str, Beast]:
        return {"Ordinary": Beast(name=name)}

    def outline(self, creature: Body) -> str:
        return creature.summary

    def character_editor(self, character: Body | None) -> CharacterEditor:
        return CharacterEditor(self._desk, ValueForm(Body, character), character)

    def profile(self, character: Body) -> Profile:
        return Profile(character.summary, ())

    def character_actions(self, character: Body) -> Items:
        rest = SetGrit(character.id, character.grit)
        return [Action("Rest", partial(self._desk.store.run, rest))]
