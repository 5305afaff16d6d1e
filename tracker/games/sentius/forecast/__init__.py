"""How the forecast plays Sentius."""
