"""The form for one prepared encounter. Each edit is saved at once."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from pydantic import ValidationError
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QStackedLayout, QWidget

from tracker.commands.backdrops import BackdropOf, BackdropOwner
from tracker.commands.encounters import StartEncounter
from tracker.commands.preparing import DeletePrepared, SavePrepared
from tracker.engine.command import Applied, apply
from tracker.engine.map_places import MapKey
from tracker.errors import RuleError, refusal_text
from tracker.model.campaign import AnyCampaign
from tracker.model.encounter import PreparedEncounter, Squad
from tracker.model.story import ItemKey
from ui import theme
from ui.context.game_context import AnyContext
from ui.context.game_editors import GameEditors
from ui.pages.forecast.button import ForecastButton
from ui.pages.inline_fields import InlineFields
from ui.pages.notes.pane import NotesPane
from ui.pages.prepare.map_row import MapRow
from ui.pages.prepare.order_list import OrderList
from ui.paint import parts
from ui.paint.card_view import CardView
from ui.paint.parts import Chip
from ui.paint.sketch import CENTER, Sketch
from ui.pictures.actions import backdrop_action
from ui.widgets.actions import Action, Items, menu_button
from ui.widgets.inputs import labelled
from ui.widgets.labels import button, frame, heading, label
from ui.widgets.layouts import Wrapping, column, holding, row
from ui.widgets.line_input import InlineInput

_WAVES = 5
_NARROWEST_NAME = 140
"""With less room than this between the buttons, a name goes above them."""


class _SquadCard(Struct, frozen=True):
    key: int
    title: str
    squad: Squad
    change: Callable[..., None]

    def draw(self, sketch: Sketch) -> None:
        squad, change = self.squad, partial(self.change, self.key)
        waves = [
            Action(f"Wave {n}", partial(change, wave=n), checked=n == squad.wave)
            for n in range(1, max(_WAVES, squad.wave) + 1)
        ]
        options = [
            Chip(
                "Hidden" if squad.hidden else "Seen",
                partial(change, hidden=not squad.hidden),
                chosen=squad.hidden,
                name=f"{self.title} hidden",
            ),
            Chip(
                f"Wave {squad.wave}",
                menu=lambda: waves,
                tip="Later waves wait until called",
                name=f"{self.title} wave",
            ),
        ]
        width = sum(each.width + 5 for each in options)
        title, top = QRectF(94, 0, sketch.width - width - 100, 27), 0
        if title.width() < _NARROWEST_NAME:
            title, top = QRectF(0, 0, sketch.width, 22), 22
        parts.chips(sketch, QRectF(sketch.width - width, top, width, 0), options)
        for left, sign, step in (0, "−", -1), (58, "+", 1):
            cell = QRectF(left, top, 27, 27)
            sketch.box(cell, theme.Ink.BUTTON)
            sketch.text(cell, sign, align=CENTER)
            name = f"One {'more' if step > 0 else 'fewer'} {self.title}"
            click = partial(change, count=squad.count + step)
            sketch.region(cell, name, click, tip=name, counts_each_click=True)
        sketch.text(QRectF(27, top, 31, 27), str(squad.count), theme.STRONG, align=CENTER)
        sketch.text(title, self.title)
        sketch.height = top + 27


class EncounterForm(QWidget):
    def __init__(self, context: AnyContext, editors: GameEditors, order: OrderList) -> None:
        super().__init__()
        self._store, self._order = context.store, order
        self._context = context
        self._shown: PreparedEncounter | None = None
        self.fields = InlineFields(
            context,
            self._describe,
            name=InlineInput("Name", "Name this encounter", theme.TITLE),
            objective=InlineInput("Objective", "What must the party do?", theme.BODY),
            location=InlineInput("Location", "Where is it?", theme.BODY),
            features=InlineInput("Features", "What stands out?", theme.BODY),
        )
        self.fields.go_on_with_enter()
        self._notes = NotesPane(context, editors)
        self._map = MapRow(context)
        self.squads = CardView("Who is there", gap=5)
        self._nobody = label(
            "Click + beside an adversary in the library to add it.", "muted", wrap=True
        )
        name, objective, location, features = self.fields
        more = menu_button("More", self._menu)
        more.setAccessibleName("More for this encounter")
        top = Wrapping(
            (name, 1), row(None, more, button("Start now", self._start, "primary")), least=440
        )
        self.forecast = ForecastButton(context, self._as_if_started, prepared=True)
        cast = column(
            row(heading("Who is there"), None, self.forecast), self._nobody, (self.squads, 1)
        )
        form = holding(
            column(
                top,
                labelled(objective),
                Wrapping((labelled(location), 1), (labelled(features), 1), least=440),
                self._map,
                (cast, 1),
                margins=(14, 12, 14, 14),
            ),
            frame("panel"),
        )
        advice = "Prepare an encounter now, or a scene, and one click begins it at the table."
        first = row(
            button("Prepare an encounter", order.add_encounter, "primary"),
            button("Prepare a scene", order.add_scene),
            None,
        )
        empty = column(
            label("Nothing prepared", style=theme.TITLE),
            label(advice, "muted", wrap=True),
            first,
            None,
        )
        self._pages = QStackedLayout(self)
        self._pages.addWidget(holding(column((form, 5), (self._notes, 2), margins=(0, 0, 0, 8))))
        self._pages.addWidget(holding(empty))
        order.chosen_changed.connect(self._refresh)
        self._refresh()

    def cast(self, block_id: int) -> None:
        """Adds one to the first wave, in a new encounter if none is chosen."""
        if self._shown is None:
            self._order.add_encounter()

        def with_one_more(was: PreparedEncounter) -> PreparedEncounter:
            fresh = Squad(block_id=block_id)
            for place, squad in enumerate(was.squads):
                if squad.but(count=1) == fresh:
                    return _with_squad(was, place, count=squad.count + 1)
            return was.but(squads=(*was.squads, fresh))

        self._save(with_one_more)

    def _save(self, change: Callable[[PreparedEncounter], PreparedEncounter]) -> None:
        try:
            if self._shown:
                self._store.try_apply(SavePrepared(change(self._shown)))
        except ValidationError as error:
            self._store.refuse(refusal_text(error))

    def _describe(self, part: str, text: str) -> None:
        self._save(lambda was: was.but(setting=was.setting.but(**{part: text.strip()})))

    def _change_squad(self, place: int, **changes: object) -> None:
        self._save(lambda was: _with_squad(was, place, **changes))

    def _as_if_started(self) -> AnyCampaign | None:
        if self._shown is None:
            return None
        try:
            started = apply(self._store.now.without_encounter(), StartEncounter("", self._shown.id))
        except RuleError:
            return None
        return started.campaign if isinstance(started, Applied) else None

    def _start(self) -> None:
        if self._shown:
            self._order.play(StartEncounter(prepared_id=self._shown.id))

    def _menu(self) -> Items:
        if (shown := self._shown) is None:
            return []
        run = self._store.try_apply
        return [
            Action("Start hidden", partial(self._order.play, StartEncounter("", shown.id, True))),
            *self._order.moves(),
            backdrop_action(self._context, BackdropOwner(BackdropOf.PREPARED, shown.id)),
            Action("Duplicate", partial(run, SavePrepared(shown.but(id=0)))),
            Action("Delete", partial(run, DeletePrepared(shown.id))),
        ]

    def _refresh(self) -> None:
        chosen = self._order.chosen
        self._shown = shown = chosen if isinstance(chosen, PreparedEncounter) else None
        self._pages.setCurrentIndex(0 if shown else 1)
        if shown is None:
            return
        self.fields.show(shown.setting)
        self._notes.follow([ItemKey.encounter(shown.id)])
        self._map.show_map(MapKey.prepared(shown.id), shown.map)
        block = self._store.now.stat_block
        self.squads.show_cards(
            [
                _SquadCard(place, block(squad.block_id).name, squad, self._change_squad)
                for place, squad in enumerate(shown.squads)
            ]
        )
        self._nobody.setVisible(not shown.squads)
        self.forecast.refresh()


def _with_squad(prepared: PreparedEncounter, place: int, **changes: object) -> PreparedEncounter:
    squads = list(prepared.squads)
    squads[place : place + 1] = [] if changes.get("count") == 0 else [squads[place].but(**changes)]
    return prepared.but(squads=squads)
