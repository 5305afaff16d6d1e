"""Custom painting: sketches, cards, and their mouse, keyboard and screen-reader support."""
