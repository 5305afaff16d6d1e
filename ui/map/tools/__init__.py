"""What a click or a drag on the map does: one tool a file."""
