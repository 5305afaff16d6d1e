"""What every game shares: the campaign, its commands, the log, undo and the quick line."""
