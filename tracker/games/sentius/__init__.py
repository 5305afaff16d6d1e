"""Sentius: Last Enclave, by Richard Miller."""

from tracker.api.game import AnyGame, GameInfo


def _load() -> AnyGame:
    from tracker.games.sentius.game import Sentius

    return Sentius()


INFO = GameInfo(
    key="sentius",
    title="Sentius: Last Enclave",
    credit="Sentius: Last Enclave is by Richard Miller.",
    load=_load,
    summary="Dice that step down as harm mounts.",
)
