"""What a ruleset puts on a card."""
