"""Loads Qt for Python. Whatever opens a window imports this first."""

import builtins

import PySide6.QtCore  # noqa: F401

# PySide wraps every later import in order to read the module's source for `__feature__`, an
# option that we do not use. That is a fifteenth of the time it takes to start.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
