"""The sheets that show and edit stat blocks."""
