"""The cards, tray and editors of Apocrypha."""
