"""Everything in Dreadsheet but Qt. These modules are internal and change freely."""

__version__ = "0.3.0"
