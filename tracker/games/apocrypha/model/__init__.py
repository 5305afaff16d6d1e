"""The stored values of Apocrypha."""
