"""Reads creatures from labelled lines, printed stat blocks and spreadsheets."""
