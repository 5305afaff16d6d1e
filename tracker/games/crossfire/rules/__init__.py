"""The rules of Crossfire that its commands are built from."""
