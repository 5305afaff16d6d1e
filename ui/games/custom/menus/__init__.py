"""The menus of cards."""
