"""The forms for Apocrypha's characters and stat blocks."""
