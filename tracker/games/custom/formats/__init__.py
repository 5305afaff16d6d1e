"""Rulesets, stat blocks and papers, as text."""
