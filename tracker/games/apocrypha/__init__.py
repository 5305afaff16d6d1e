"""Apocrypha, by Ronald Roy: two d12, Hope and Fear, and stress on keywords."""
