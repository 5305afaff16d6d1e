"""The window that the players see. It is given a `PublicView`, and never the campaign."""
