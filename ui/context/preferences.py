"""Window settings kept on this machine. They are not part of a campaign or of undo."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QByteArray, QObject, QSettings, Signal


class Preferences(QObject):
    changed = Signal()

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._settings = QSettings(str(folder / "window.ini"), QSettings.Format.IniFormat)

    def flag(self, key: str, default: bool = False) -> bool:
        return bool(self._settings.value(key, default, bool))

    def text(self, key: str, default: str = "") -> str:
        return str(self._value(key, default))

    def number(self, key: str) -> int:
        """0 if the value is missing or invalid."""
        text = self.text(key)
        return int(text) if text.isdecimal() and len(text) < 6 else 0

    def blob(self, key: str) -> QByteArray:
        value = self._value(key, None)
        return value if isinstance(value, QByteArray) else QByteArray()

    def keep(self, key: str, value: bool | int | str | QByteArray) -> None:
        self.keep_all({key: value})
        self.changed.emit()

    def keep_all(self, values: Mapping[str, bool | int | str | QByteArray]) -> None:
        """For state that no view follows. One write, so that a crash keeps all or none."""
        for key, value in values.items():
            self._settings.setValue(key, value)
        self._settings.sync()

    def keep_group(self, group: str, texts: Mapping[str, str]) -> None:
        """Replaces all that the group held."""
        self._settings.remove(group)
        self.keep_all({f"{group}/{key}": text for key, text in texts.items()})

    def _value(self, key: str, default: object) -> object:
        try:
            return self._settings.value(key, default)
        except RuntimeError:  # a damaged value, which must not keep the window from opening
            return default
