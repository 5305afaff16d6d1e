"""The quick lines."""
