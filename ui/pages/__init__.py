"""The Table, Prepare, Party and Story pages, and their sheets."""
