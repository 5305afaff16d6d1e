"""Crossfire: the combat of a real-time game, played in turns."""

from tracker.api.game import AnyGame, GameInfo


def _load() -> AnyGame:
    from tracker.games.crossfire.game import Crossfire

    return Crossfire()


INFO = GameInfo(
    key="crossfire",
    title="Crossfire",
    credit=(
        "Crossfire is by Frank Tore Johansen, Mark Wedel and the Crossfire Development Team; "
        "playing it in turns is our own adaptation."
    ),
    load=_load,
    summary="A real-time game's combat, played in turns.",
)
