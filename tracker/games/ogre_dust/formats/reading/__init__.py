"""Reads stat blocks as people type them.

`variants` puts each line into its usual form. `document` finds each block by its line of attributes
and `names` its name. `block` makes the creature, from the lines that `fields` and `clauses` read.
"""
