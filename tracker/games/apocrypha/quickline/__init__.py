"""The quick lines of Apocrypha."""
