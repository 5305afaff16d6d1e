"""Keeps the curtain and the cards of big moments on the players' window, each for its time."""

import math

from PySide6.QtCore import QObject, Qt, QTimer

from tracker.commands.breaks import end_of_break
from tracker.engine.openings import begins_something
from tracker.engine.public_view import PublicView
from ui.context.game_context import AnyContext
from ui.context.preferences import Preferences
from ui.display.curtain import Curtain
from ui.display.moment_card import MomentCard
from ui.display.moment_queue import MomentQueue
from ui.display.window import DisplayWindow
from ui.keymap import ActionId
from ui.widgets.actions import Action, Items
from ui.widgets.labels import button

MOMENTS_WANTED = "display/moments"


class DisplayCovers(QObject):
    def __init__(
        self, context: AnyContext, window: DisplayWindow, preferences: Preferences, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._store, self._window, self._preferences = context.store, window, preferences
        self._campaign, self._curtained, self._backdrop = self._store.now, False, ""
        self.moments = MomentQueue(self._store.game.public_view(self._campaign), self)
        self.moments.passed.connect(self._show_gently)
        self.countdown = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self.countdown.timeout.connect(self._show)
        self.skip_button = button("Skip", self.skip, "quiet", ActionId.SKIP_MOMENT.key)
        self.skip_button.setAccessibleName("Skip the big moment")
        self.skip_button.hide()

    def menu(self) -> Items:
        return [
            Action("Cards for big moments", self._switch, checked=self._wanted),
            Action(
                "Skip the big moment", self.skip, ActionId.SKIP_MOMENT, bool(self.moments.current)
            ),
        ]

    def follow(self, view: PublicView, curtained: bool) -> None:
        was, now, past = self._campaign, self._store.now, self._store.timeline.past
        shown = self.moments.current
        self._campaign, self._curtained, self._backdrop = now, curtained, view.backdrop
        if now is not was:
            onward = bool(past) and past[-1].before is was
            watched = self._wanted and self._window.isVisible()
            self.moments.follow(view, onward and watched, begins_something(was, now))
        # At true scale, miniatures stand on the screen.
        if curtained or (view.map and view.map.true_scale):
            self.moments.clear()
        # A card that is withdrawn may hold a secret again, so it never fades away.
        self._show(gently=shown is None and self.moments.current is not None)

    def skip(self) -> None:
        """All that are waiting, since the GM wants the table back."""
        self.moments.clear()
        self._show()

    def stop(self) -> None:
        self.moments.clear()
        self.countdown.stop()

    @property
    def _wanted(self) -> bool:
        return self._preferences.flag(MOMENTS_WANTED, True)

    def _switch(self) -> None:
        self._preferences.keep(MOMENTS_WANTED, not self._wanted)
        self.skip()

    def _show_gently(self) -> None:
        self._show(gently=True)

    def _show(self, gently: bool = False) -> None:
        self.countdown.stop()
        moment = self.moments.current
        self.skip_button.setVisible(moment is not None)
        if self._curtained:
            self._window.show_cover(self._curtain())
        else:
            self._window.show_cover(MomentCard(moment, self._backdrop) if moment else None, gently)

    def _curtain(self) -> Curtain:
        """Also sets the timer for the countdown's next second, if it has one."""
        campaign, timeline = self._store.now, self._store.timeline
        if not (end := end_of_break(timeline)):
            return Curtain(campaign.name, campaign.sharing.backdrop)
        left = max(0, (end - timeline.clock()).total_seconds())
        if left:
            self.countdown.start(math.ceil(left % 1 * 1000) or 1000)
        return Curtain(campaign.name, campaign.sharing.backdrop, math.ceil(left))
