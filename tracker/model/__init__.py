"""The stored values: campaign, stat block, encounter, counter, condition, map, story, receipt."""
