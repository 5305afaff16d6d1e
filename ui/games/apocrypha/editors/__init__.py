"""The forms of Apocrypha."""
