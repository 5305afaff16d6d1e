"""The header, the tray and the list of what is waiting."""
