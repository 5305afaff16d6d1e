"""Start-up, the main window, and the registry of games."""
