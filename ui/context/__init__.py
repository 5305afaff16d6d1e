"""What a page or a game is lent: the store, the drawer, the footer and the keys."""
