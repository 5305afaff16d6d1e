"""From an action to both screens repainted, in every game, with 12 on the table and with 120."""

from collections.abc import Iterator
from functools import partial
from statistics import median, quantiles

from benchmarks.campaigns import TENFOLD, USUAL, Size
from benchmarks.measuring import Row
from benchmarks.playing import Revive, endless_fight
from benchmarks.reference import Reference, reference_table
from benchmarks.window import open_window, rest, settle, turn_the_tv_on
from tracker.api.game import AnyGame
from tracker.dice.rolling import random_source
from tracker.engine.command import AnyCommand
from tracker.games import load_game
from ui.app.workspace import Workspace

_GAMES = "apocrypha", "ogre-dust", "sentius", "crossfire", "srd5"
_ACTIONS = 60


def measure() -> Iterator[Row]:
    counted: list[int] = []
    with reference_table() as reference:
        for key in _GAMES:
            runs = [_timed(reference, load_game(key), size) for size in (USUAL, TENFOLD)]
            usual, tenfold = (quantiles(each, n=20, method="inclusive")[-1] for each in runs)
            counted += map(len, runs)
            yield Row(f"{key}: action to repaint, median", median(runs[0]), "times")
            yield Row(f"{key}: the same, 95th percentile", usual, "times", most=2.5)
            yield Row(f"{key}: with 120 on the table, over 12", tenfold / usual, "times", most=2)
    yield Row("Repaint of the reference table", median(reference.repaints), "ms")
    yield Row(
        f"Fewest of {_ACTIONS} timed on a steady machine", min(counted), "", least=_ACTIONS / 2
    )


def _timed(reference: Reference, game: AnyGame, size: Size) -> list[float]:
    """Each action in reference repaints. The dice are the same in every run."""
    ratios: list[float] = []
    with open_window(size, game) as workspace:
        turn_the_tv_on(workspace)
        workspace.store.dice = random_source(1)
        commands = endless_fight(game, workspace.store.timeline)
        for _ in range(_ACTIONS):
            while isinstance(command := next(commands), Revive):  # which no GM can do
                _act(workspace, command)
                rest(workspace)
            ratios += filter(None, [reference.ratio(partial(_act, workspace, command))])
            rest(workspace)
    return ratios


def _act(workspace: Workspace, command: AnyCommand) -> None:
    workspace.store.apply_or_raise(command)
    settle()
