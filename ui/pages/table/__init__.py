"""The Table page, where the fight is played."""
