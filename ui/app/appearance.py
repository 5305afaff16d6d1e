"""The GM's choice of text size, theme and motion."""

from collections.abc import Callable
from functools import partial

from ui import text_size, theme
from ui.context.motion import Motion
from ui.context.preferences import Preferences
from ui.keymap import ActionId
from ui.widgets.actions import Action, Items, Submenu

TEXT_SIZE = "text_size"


class Appearance:
    def __init__(self, preferences: Preferences, restart: Callable[[], bool]) -> None:
        """`restart` closes the window so that it can reopen, and returns whether it closed."""
        self._preferences, self._restart = preferences, restart
        self._motion = Motion(preferences)

    def menu(self) -> Items:
        return [
            Submenu("Text size", self._sizes()),
            Action("Light theme", self._switch_theme, checked=theme.is_light()),
            Action("Motion", self._motion.switch, checked=self._motion.on),
        ]

    def _sizes(self) -> Items:
        sizes, now = text_size.PERCENTAGES, text_size.percent()
        larger = min((each for each in sizes if each > now), default=now)
        smaller = max((each for each in sizes if each < now), default=now)

        def step(title: str, size: int, action_id: ActionId) -> Action:
            return Action(title, partial(self._set_size, size), action_id, enabled=size != now)

        return [
            *(Action(f"{s}%", partial(self._set_size, s), checked=s == now) for s in sizes),
            None,
            step("Larger text", larger, ActionId.LARGER_TEXT),
            step("Smaller text", smaller, ActionId.SMALLER_TEXT),
            step("Usual text size", sizes[0], ActionId.USUAL_TEXT),
        ]

    def _set_size(self, percent: int) -> None:
        if percent != text_size.percent() and self._restart():
            self._preferences.keep(TEXT_SIZE, percent)

    def _switch_theme(self) -> None:
        theme.apply_theme(light=not theme.is_light())
        self._preferences.keep("light", theme.is_light())
