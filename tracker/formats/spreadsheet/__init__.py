"""CSV, TSV, XLSX and pasted cells, into a library and out of it.

A game describes its columns with a `Layout`. `ModelLayout` makes one from pydantic models.
"""

SUFFIXES = (".csv", ".tsv", ".xlsx")
