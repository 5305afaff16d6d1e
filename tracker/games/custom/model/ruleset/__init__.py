"""A ruleset as it is once read. Only its text is stored."""
