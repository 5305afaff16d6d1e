"""Pebble, a game of our own that exists to prove the seam. See docs/adding-a-game.md."""
