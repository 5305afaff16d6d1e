"""Reads adversary blocks and character sheets from among prose.

Each line gets a role (`roles`), the roles show where each creature lies (`blocks`), a block falls
into its parts (`outline`), and the parts make a creature (`adversary`, `character`).
"""

from tracker.games.apocrypha.formats.reading.document import read

__all__ = ["read"]
