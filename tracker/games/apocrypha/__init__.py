"""Apocrypha, by Ronald Roy: two d12, Hope and Fear, and stress on keywords."""

from tracker.api.game import AnyGame, GameInfo


def _load() -> AnyGame:
    from tracker.games.apocrypha.game import Apocrypha

    return Apocrypha()


INFO = GameInfo(
    key="apocrypha",
    title="Apocrypha",
    credit="Apocrypha is by Ronald Roy, who published it under the MIT licence.",
    load=_load,
    summary="Two d12, Hope and Fear, and stress on keywords.",
)
