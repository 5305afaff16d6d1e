"""What the cards of Sentius show."""
