"""Reads stat blocks as people type them.

`document` finds each block by its line of attributes and `names` its name; `fields` and `clauses`
read the lines in between, once `variants` has put them into their usual form.
"""
