"""Reads stat blocks as people type them."""
