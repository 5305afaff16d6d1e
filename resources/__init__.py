"""Starter libraries, sample campaigns and icons, read through `importlib.resources`."""
