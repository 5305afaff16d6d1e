"""Looks back over the logs: the outline of the story, search, and recaps."""
