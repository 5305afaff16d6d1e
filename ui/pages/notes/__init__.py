"""The GM's notes: drawn to be used at the table, and edited in place."""
