"""Ogre Dust: a skirmish of dice pools, hooks and popcorn turns, on a square grid."""

from tracker.api.game import AnyGame, GameInfo


def _load() -> AnyGame:
    from tracker.games.ogre_dust.game import OgreDust

    return OgreDust()


INFO = GameInfo(
    key="ogre-dust",
    title="Ogre Dust",
    credit="Ogre Dust comes from a designer's blog post; the rulings that fill its gaps are ours.",
    load=_load,
    summary="Dice pools and hooks, on a square grid.",
)
