"""The exact forecast against a repaint, and the simulation on two cores against one."""

from collections.abc import Iterator
from contextlib import closing
from functools import partial
from statistics import median

from msgspec.structs import replace

from benchmarks.campaigns import GAME
from benchmarks.measuring import Row, median_milliseconds
from benchmarks.reference import reference_table
from tracker.api.game import AnyGame
from tracker.commands.combatants import AddCombatants
from tracker.engine.timeline import Timeline
from tracker.forecast.simulation import Simulation, Workers
from tracker.games import GAMES, load_game
from tracker.games.apocrypha.forecast.exact import PaceResult
from tracker.games.apocrypha.forecast.pace import pace_of
from tracker.model.campaign import AnyCampaign

_FIGHTS = 80


def measure() -> Iterator[Row]:
    timeline = Timeline(GAME.sample())
    for entry in timeline.now.library[::4][: 12 - len(timeline.now.combatants)]:
        timeline.run(AddCombatants(entry.id))
    pace = pace_of(timeline.now)
    with reference_table() as reference:
        # A new `Pace` each time, since one remembers its figures.
        ratios = [reference.ratio(lambda: PaceResult(replace(pace)).figures) for _ in range(51)]
    yield Row(
        f"Exact forecast of {len(pace.targets)} against the reference repaint",
        median(filter(None, ratios)),
        "times",
        most=1,
    )
    with closing(Workers(1)) as one, closing(Workers(2)) as two:
        for game in (each for each in map(load_game, GAMES) if each.has_forecast):
            runs = (partial(_simulate, each, game, game.sample()) for each in (one, two))
            single, double = (1000 * _FIGHTS / ms for ms in median_milliseconds(*runs, rounds=3))
            yield Row(f"{game.info.title}: the sample fight on two cores", double, "a second")
            yield Row(
                f"{game.info.title}: two cores against one", double / single, "times", least=1.7
            )


def _simulate(workers: Workers, game: AnyGame, campaign: AnyCampaign) -> None:
    Simulation(workers, game, campaign, seed=0, fights=_FIGHTS).finish()
