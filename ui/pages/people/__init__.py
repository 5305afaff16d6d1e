"""The people of the story: their cards, their form and their place in a scene."""
