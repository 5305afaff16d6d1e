"""The rules that several commands share."""
