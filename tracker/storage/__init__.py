"""Campaigns on disk: the file, its folder, backups, and the shelf that holds them all."""
