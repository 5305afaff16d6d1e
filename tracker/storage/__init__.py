"""Campaigns on disk: the file, its folder, backups, and the catalog of campaigns."""
