"""Painting and editing a map."""
