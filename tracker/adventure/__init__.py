"""Keeps a campaign in step with a group's folder of files, without losing anything in it."""
