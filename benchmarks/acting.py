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
_ACTIONS = 80


def measure() -> Iterator[Row]:
    with reference_table() as reference:
        for key in _GAMES:
            usual, tenfold = (_slow_action(reference, load_game(key), s) for s in (USUAL, TENFOLD))
            yield Row(f"{key}: action to repaint, 95th percentile", usual, "times", most=2.5)
            yield Row(f"{key}: with 120 on the table, over 12", tenfold / usual, "times", most=2)
    yield Row("Repaint of the reference table", median(reference.repaints), "ms")


def _slow_action(reference: Reference, game: AnyGame, size: Size) -> float:
    """The 95th percentile, in reference repaints."""
    ratios: list[float] = []
    with open_window(size, game) as workspace:
        turn_the_tv_on(workspace)
        workspace.store.dice = random_source(1)
        commands = endless_fight(game, workspace.store.timeline)
        while len(ratios) < _ACTIONS:
            act = partial(_act, workspace, command := next(commands))
            if isinstance(command, Revive):  # which no GM can do
                act()
            elif ratio := reference.ratio(act):
                ratios.append(ratio)
            rest(workspace)
    return quantiles(ratios, n=20)[-1]


def _act(workspace: Workspace, command: AnyCommand) -> None:
    workspace.store.apply_or_raise(command)
    settle()
