"""The rules of Apocrypha that its commands are built from."""
