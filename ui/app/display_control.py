"""The GM's controls for the players' display, which is given only the public view."""

from functools import partial

from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtWidgets import QWidget

from tracker.commands.breaks import EndBreak, TakeBreak
from ui import theme
from ui.app.display_covers import DisplayCovers
from ui.app.map_fogging import MapFogging
from ui.context import motion
from ui.context.game_context import AnyContext
from ui.context.game_table import GameTable
from ui.context.preferences import Preferences
from ui.display.keep_awake import KeepAwake
from ui.display.news import FreshNews
from ui.display.placement import IN_A_WINDOW, Placement
from ui.display.preview import Preview
from ui.display.window import DisplayWindow
from ui.display.with_map import part_in_view
from ui.keymap import ActionId
from ui.pictures.actions import display_actions
from ui.play.combatant_actions import toggle_hidden
from ui.widgets.actions import Action, Items, Submenu, menu_button
from ui.widgets.labels import button, caption, heading, label
from ui.widgets.layouts import column, holding, row

_SCALES = (1.0, 1.15, 1.3, 1.5)
_BREAKS = (5, 10, 15, 20, 30)


class DisplayControl(QObject):
    def __init__(
        self, context: AnyContext, table: GameTable, preferences: Preferences, gm: QWidget
    ) -> None:
        super().__init__(gm)
        self._context, self._store, self._table = context, context.store, table
        self._preferences, self._gm = preferences, gm
        same = preferences.text("display/campaign") == str(self._store.file.path)
        self._left_on = preferences.text("display/left_on") if same else ""
        # After a crash, the last changes may be lost, and among them one that hid something.
        crashed = preferences.flag("display/in_use")
        self._lowered = crashed or (same and preferences.flag("display/curtain"))
        self.news = FreshNews(self)
        self.window = DisplayWindow()
        self.covers = DisplayCovers(context, self.window, preferences, self)
        self._fogging = MapFogging(self.window, self)
        self.placement = Placement(self.window, gm)
        self._awake = KeepAwake(self)
        self.button = menu_button("", self.menu)
        self.button.setAccessibleName("Display")
        self.preview = Preview(self.window)
        self.preview.setFixedHeight(143)
        self._curtain_button = button(
            "Curtain", self._toggle_curtain, "quiet", ActionId.CURTAIN.key
        )
        self._curtain_button.setCheckable(True)
        self.remark = label(
            "The screen may fall asleep by itself.", "muted", theme.SMALL, wrap=True
        )
        self.remark.hide()
        top = row(heading("What players see"), None, self.covers.skip_button, self._curtain_button)
        self.panel = holding(column(top, self.preview, self.remark, gap=2, margins=(0, 0, 8, 6)))
        table.changed.connect(self._publish)
        self.news.expired.connect(self._publish)
        self.placement.changed.connect(self._follow_placement)
        self._awake.refused.connect(self.remark.show, Qt.ConnectionType.QueuedConnection)
        preferences.changed.connect(self._follow_motion)
        self._publish()
        self._follow_placement()
        self._follow_motion()

    @property
    def curtained(self) -> bool:
        return self._lowered or bool(self._store.now.story.break_minutes)

    def menu(self) -> Items:
        wanted, scale = self.placement.wanted, self.window.stage.scale
        places = {name: f"On {name}" for name in self.placement.other_screens}
        places[IN_A_WINDOW] = "In a window"
        hidden = any(each.hidden for each in self._store.now.combatants)
        return [
            Action("Show the display", self._toggle, ActionId.DISPLAY, checked=wanted is not None),
            Action("Curtain", self._toggle_curtain, ActionId.CURTAIN, checked=self.curtained),
            Submenu(
                "Take a break",
                [
                    Action(f"{n} minutes", partial(self._store.try_apply, TakeBreak(n)))
                    for n in _BREAKS
                ],
            ),
            Action(
                "Reveal every adversary" if hidden else "Hide every adversary",
                partial(toggle_hidden, self._context, self._store.now.combatants),
                ActionId.REVEAL_ALL,
                enabled=bool(self._store.now.combatants),
            ),
            None,
            *(
                Action(text, partial(self._open_on, n), checked=n == wanted)
                for n, text in places.items()
            ),
            Submenu(
                "Text size",
                [
                    Action(f"{s:.0%}", partial(self._set_scale, s), checked=s == scale)
                    for s in _SCALES
                ],
            ),
            None,
            *self.covers.menu(),
            Action("What the players may see…", self._choose_sharing),
            *display_actions(self._context),
        ]

    def map_in_view(self) -> QRectF | None:
        """In squares."""
        stage = self.window.stage
        if not (stage.view and stage.view.map):
            return None
        return part_in_view(stage.view.map, stage.size.width(), stage.size.height())

    def resume(self) -> None:
        """Reopens the display as it was left, but never on a monitor that the GM did not choose."""
        if self._left_on in (IN_A_WINDOW, *self.placement.other_screens):
            self.placement.open(self._left_on)

    def shut(self) -> None:
        place = self.placement.wanted
        self.placement.changed.disconnect(self._follow_placement)
        self.placement.close()
        self._awake.hold(False)
        self._remember(place, in_use=False)
        self.covers.stop()
        self.window.deleteLater()

    def _remember(self, place: str | None, in_use: bool) -> None:
        self._preferences.keep_all(
            {
                "display/campaign": str(self._store.file.path),
                "display/curtain": self._lowered,
                "display/left_on": place or "",
                "display/in_use": in_use,
            }
        )

    def _publish(self) -> None:
        view = self._store.game.public_view(self._store.now, self._table.drafted())
        view = self.news.of(view, self._store.now.last_action)
        self._curtain_button.setChecked(self.curtained)
        self.covers.follow(view, self.curtained)
        self.window.show_view(None if self.curtained else view)
        self._fogging.follow(self._store.now.map)

    def _follow_placement(self) -> None:
        wanted = self.placement.wanted
        state = (
            "off" if wanted is None else f"{wanted} unplugged" if self.placement.waiting else wanted
        )
        self.button.setText(caption(f"Display: {state}", width=150))
        self._remember(wanted, in_use=wanted is not None)
        self.window.set_scale(self._scale_for(self._place))
        self._awake.hold(self.window.isVisible())
        if not self.window.isVisible():
            self.remark.hide()

    @property
    def _place(self) -> str:
        return self.placement.wanted or self._preferences.text("display/screen", IN_A_WINDOW)

    def _scale_for(self, place: str) -> float:
        kept = self._preferences.text(f"display/scale/{place}")
        return next((each for each in _SCALES if str(each) == kept), _SCALES[0])

    def _toggle(self) -> None:
        if self.placement.wanted:
            self.placement.close()
            return
        self.placement.open(self._preferences.text("display/screen"))
        # Do not remember a window that was only a fallback for a missing monitor.
        if self.placement.wanted != IN_A_WINDOW:
            self._preferences.keep("display/screen", self._place)

    def _open_on(self, place: str) -> None:
        if place != IN_A_WINDOW or self.placement.other_screens:
            self._preferences.keep("display/screen", place)
        self.placement.open(place)

    def _set_scale(self, scale: float) -> None:
        self._preferences.keep(f"display/scale/{self._place}", str(scale))
        self.window.set_scale(scale)

    def _toggle_curtain(self) -> None:
        self._lowered = not self.curtained
        if self._store.now.story.break_minutes:
            self._store.try_apply(EndBreak())
        self._remember(self.placement.wanted, in_use=self.placement.wanted is not None)
        self._publish()

    def _follow_motion(self) -> None:
        self.window.animated = motion.is_wanted(self._preferences)

    def _choose_sharing(self) -> None:
        from ui.pages.sheets.settings import SettingsSheet

        remark = "Thresholds, notes, unused abilities and whatever is hidden are never shown."
        self._context.drawer.open(
            SettingsSheet(self._context, "What the players may see", "sharing", remark)
        )
