"""What the cards of Ogre Dust show."""
