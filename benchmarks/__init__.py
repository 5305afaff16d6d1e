"""Timings against their budgets. They depend on the machine, so they are never tests.

A benchmark is a module here whose `measure()` yields rows, with a line in `__main__.py`.
"""
