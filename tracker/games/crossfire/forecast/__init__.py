"""How the forecast plays Crossfire."""
