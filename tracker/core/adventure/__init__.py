"""Keeping a campaign in step with a group's folder of Markdown, for games that have such a format.

A game cuts both sides into topics (`format`). They are compared with what the two last agreed on
(`comparing`), and a difference is settled by editing a file (`manuscript`) or by a command
(`pulling`). Nothing here touches the disk.
"""
