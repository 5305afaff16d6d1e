"""All that can be done in a Sentius campaign."""
