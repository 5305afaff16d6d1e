"""The keys that the GM chose in place of the usual ones: checking, keeping and using them."""

from itertools import combinations
from typing import NamedTuple

from PySide6.QtGui import QKeySequence

from tracker.engine.overriding import RuleViolation
from ui import keymap
from ui.context.preferences import Preferences
from ui.keymap import KEYMAP, ActionId, Keymap, as_written

_GROUP = "keys"
_MOVING = "Left", "Right", "Up", "Down", "Home", "End", "PgUp", "PgDown", "Tab", "Backtab"
_FIXED = {
    **dict.fromkeys([*"0123456789", "Space", "Return", "Enter", "Backspace", "Esc"], "the dice"),
    **{shift + key: "moving about" for key in _MOVING for shift in ("", "Shift+")},
    **dict.fromkeys(["Menu", "Shift+F10"], "opening menus"),
}


class KeyFault(NamedTuple):
    text: str
    actions: tuple[ActionId, ...]


def faults_in(keys: Keymap) -> list[KeyFault]:
    faults = [KeyFault(f"{each.label} needs a key.", (each,)) for each in keys if not keys[each]]
    faults += [
        KeyFault(f"{key} cannot be a shortcut, so {each.label} needs another.", (each,))
        for each in keys
        for key in keys[each]
        if not QKeySequence(key).toString()  # Qt writes the Turkish İ, but cannot read it back
    ]
    faults += [
        KeyFault(
            f"{as_written(key)} is kept for {_FIXED[key]}, so {each.label} needs another.", (each,)
        )
        for each in keys
        for key in keys[each]
        if key in _FIXED
    ]
    faults += [
        KeyFault(
            f"{as_written(key)} is the key of both {one.label} and {other.label}.", (one, other)
        )
        for one, other in combinations(keys, 2)
        for key in keys[one]
        if key in keys[other] and not (key in KEYMAP[one] and key in KEYMAP[other])
    ]
    return faults


def keep_keys(preferences: Preferences, keys: Keymap) -> None:
    """Only what differs is kept, so that the rest follows a later version's usual keys."""
    changed = {each.value: _joined(keys[each]) for each in keys if keys[each] != KEYMAP[each]}
    preferences.keep_group(_GROUP, changed)


def use_kept_keys(preferences: Preferences) -> list[str]:
    """Returns a notice for each choice that could not be used, as after an edit by hand."""
    kept = {each: _parted(preferences.text(f"{_GROUP}/{each}")) for each in ActionId}
    chosen = {each: keys for each, keys in kept.items() if keys is not None}
    notices = []
    while fault := _first_fault_of(chosen):
        undone = next(each for each in fault.actions if each in chosen)
        del chosen[undone]
        notices.append(f"{fault.text} {undone.label} has its usual keys again.")
    keymap.use(chosen)
    RuleViolation.key = ActionId.OVERRULE.key
    return notices


def _first_fault_of(chosen: Keymap) -> KeyFault | None:
    faults = faults_in({**KEYMAP, **chosen}) if chosen else []
    return next((each for each in faults if chosen.keys() & each.actions), None)


def _joined(keys: tuple[str, ...]) -> str:
    return QKeySequence.listToString([QKeySequence(each) for each in keys])


def _parted(text: str) -> tuple[str, ...] | None:
    """None if nothing was kept. What is not a key is left out, and so is a repeat."""
    if not text:
        return None
    keys = (each for each in QKeySequence.listFromString(text) if each.count() == 1)
    return tuple(dict.fromkeys(each.toString() for each in keys if each.toString()))
