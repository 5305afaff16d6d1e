"""The menus and gestures on the cards of Apocrypha."""
