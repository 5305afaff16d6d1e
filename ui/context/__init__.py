"""What pages and games are given: the store, the drawer, the footer and the shortcuts."""
