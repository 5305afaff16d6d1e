"""The Party page."""
