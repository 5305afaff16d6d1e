"""The quick line: a few typed words become the same command that a click would send."""
