"""Reads adversary blocks and character sheets from among prose.

`roles` classifies each line, `blocks` finds where each creature starts and ends, `outline` splits
a block into parts, and `adversary` and `character` build the creature from them.
"""

from tracker.games.apocrypha.formats.reading.document import read

__all__ = ["read"]
