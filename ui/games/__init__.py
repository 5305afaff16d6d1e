"""Each game's cards, tray and editors."""
