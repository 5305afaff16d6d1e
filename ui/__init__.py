"""The window: PySide6 widgets over `tracker`. No rule lives here."""
