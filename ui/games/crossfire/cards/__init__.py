"""What the cards of Crossfire show."""
