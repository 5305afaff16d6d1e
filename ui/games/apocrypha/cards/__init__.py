"""What the cards of Apocrypha show."""
