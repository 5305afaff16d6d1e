"""How the forecast plays Apocrypha."""
