"""Every shortcut. Menus, the help and each hint that names a key all read it from here."""

from collections.abc import Mapping
from enum import StrEnum, auto

from PySide6.QtGui import QKeySequence


class ActionId(StrEnum):
    UNDO = auto()
    REDO = auto()
    QUICK_LINE = auto()
    SEARCH = auto()
    REFERENCE = auto()
    HELP = auto()
    OTHER_CAMPAIGNS = auto()
    SETTINGS = auto()
    QUIT = auto()
    TABLE_PAGE = auto()
    PREPARE_PAGE = auto()
    PARTY_PAGE = auto()
    STORY_PAGE = auto()
    LARGER_TEXT = auto()
    SMALLER_TEXT = auto()
    USUAL_TEXT = auto()
    IMPORT_FILES = auto()
    IMPORT_CLIPBOARD = auto()
    DISPLAY = auto()
    CURTAIN = auto()
    PICTURES = auto()
    REVEAL_ALL = auto()
    SKIP_MOMENT = auto()
    FORECAST = auto()
    ADD_ADVERSARIES = auto()
    END_ENCOUNTER = auto()
    ONWARD = auto()
    NOTES = auto()
    NEXT_PANEL = auto()
    PREVIOUS_PANEL = auto()
    ROLL = auto()
    ROLL_ALL = auto()
    BRING_BACK = auto()
    OTHER_DICE = auto()
    OVERRULE = auto()
    NEXT_TURN = auto()
    NEXT_ATTACK = auto()
    NEXT_POWER = auto()
    NEXT_TARGET = auto()
    ADD_TARGET = auto()
    MORE_ACTIONS = auto()
    DISTANCE = auto()
    SELECT_NEXT = auto()
    SELECT_PREVIOUS = auto()
    GIVE_TURN = auto()
    PASS = auto()
    ACCEPT_OFFER = auto()
    USE_MAP = auto()
    FOG = auto()
    NEXT_BRUSH = auto()
    MEASURE = auto()
    POINT = auto()
    TV_VIEW = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    WHOLE_MAP = auto()

    @property
    def label(self) -> str:
        """What Settings calls it."""
        return self.replace("_", " ").capitalize().replace("Tv ", "TV ")

    @property
    def keys(self) -> tuple[str, ...]:
        return _chosen.get(self, KEYMAP[self])

    @property
    def key(self) -> str:
        """Its first key, as this platform writes it."""
        return as_written(self.keys[0])

    @property
    def is_typed(self) -> bool:
        """Whether typing a sentence could press one of its keys."""
        return any(len(key.removeprefix("Shift+")) == 1 for key in self.keys)

    def hint(self, text: str) -> str:
        return f"{text} ({self.key})"


Keymap = Mapping[ActionId, tuple[str, ...]]

KEYMAP: Keymap = {
    ActionId.UNDO: ("Ctrl+Z",),
    ActionId.REDO: ("Ctrl+Shift+Z", "Ctrl+Y"),
    ActionId.QUICK_LINE: ("/",),
    ActionId.SEARCH: ("Ctrl+F",),
    ActionId.REFERENCE: ("F1",),
    ActionId.HELP: ("?",),
    ActionId.OTHER_CAMPAIGNS: ("Ctrl+O",),
    ActionId.SETTINGS: ("Ctrl+,",),
    ActionId.QUIT: ("Ctrl+Q",),
    ActionId.TABLE_PAGE: ("Ctrl+1",),
    ActionId.PREPARE_PAGE: ("Ctrl+2",),
    ActionId.PARTY_PAGE: ("Ctrl+3",),
    ActionId.STORY_PAGE: ("Ctrl+4",),
    ActionId.LARGER_TEXT: ("Ctrl++", "Ctrl+="),
    ActionId.SMALLER_TEXT: ("Ctrl+-",),
    ActionId.USUAL_TEXT: ("Ctrl+0",),
    ActionId.IMPORT_FILES: ("Ctrl+I",),
    ActionId.IMPORT_CLIPBOARD: ("Ctrl+V",),
    # Many laptops give these to the volume and the brightness, so each has a second.
    ActionId.DISPLAY: ("F5", "Ctrl+T"),
    ActionId.CURTAIN: ("F6", "Ctrl+B"),
    ActionId.REVEAL_ALL: ("F7", "Ctrl+Shift+R"),
    ActionId.SKIP_MOMENT: ("F4", "Ctrl+K"),
    ActionId.FORECAST: ("F8", "Ctrl+Shift+F"),
    ActionId.PICTURES: ("Ctrl+G",),
    ActionId.ADD_ADVERSARIES: ("Ctrl+A",),
    ActionId.END_ENCOUNTER: ("Ctrl+E",),
    ActionId.ONWARD: ("Ctrl+N",),
    ActionId.NOTES: ("Ctrl+J",),
    ActionId.NEXT_PANEL: ("Ctrl+Right",),
    ActionId.PREVIOUS_PANEL: ("Ctrl+Left",),
    ActionId.ROLL: ("R",),
    ActionId.ROLL_ALL: ("Shift+R",),
    ActionId.BRING_BACK: ("L",),
    ActionId.OTHER_DICE: ("D",),
    ActionId.OVERRULE: ("O",),
    ActionId.NEXT_TURN: ("N",),
    ActionId.NEXT_ATTACK: ("A",),
    ActionId.NEXT_POWER: ("C",),
    ActionId.NEXT_TARGET: ("T",),
    ActionId.ADD_TARGET: ("Shift+T",),
    ActionId.MORE_ACTIONS: ("M",),
    ActionId.DISTANCE: ("U",),
    ActionId.SELECT_NEXT: (".",),
    ActionId.SELECT_PREVIOUS: (",",),
    ActionId.GIVE_TURN: ("G",),
    ActionId.PASS: ("P",),
    ActionId.ACCEPT_OFFER: ("Y",),
    ActionId.USE_MAP: ("M",),
    ActionId.FOG: ("V",),
    ActionId.NEXT_BRUSH: ("B",),
    ActionId.MEASURE: ("K",),
    ActionId.POINT: ("X",),
    ActionId.TV_VIEW: ("W",),
    ActionId.ZOOM_IN: ("+", "="),
    ActionId.ZOOM_OUT: ("-",),
    ActionId.WHOLE_MAP: ("F",),
}
"""The usual keys, at most two each. Two actions may share one if no game has both."""

_chosen: dict[ActionId, tuple[str, ...]] = {}


def use(chosen: Keymap) -> None:
    """Puts these in place of the usual keys, for every shortcut and hint made from now on."""
    _chosen.clear()
    _chosen.update(chosen)


def as_written(key: str) -> str:
    """A key as this platform writes it. Other text, such as a range, is left unchanged."""
    native = QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
    return native.replace("Return", "Enter") or key
