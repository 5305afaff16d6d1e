"""The main window and its pages, the same for every game."""
