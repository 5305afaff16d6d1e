"""`dreadsheet forecast`."""

from contextlib import closing
from random import Random

from pydantic import JsonValue

from tracker.api.exact_forecast import ExactForecast
from tracker.cli import console
from tracker.forecast.simulation import FIGHTS, Simulation, Workers
from tracker.storage.catalog import locate
from tracker.storage.loading import load


def forecast(name: str, seed: int | None, fights: int | None) -> None:
    stored = load(locate(name))
    game, campaign, tactics = stored.game, stored.timeline.now, stored.game.tactics
    seed = Random().randrange(2**31) if seed is None else seed
    with closing(Workers()) as workers:
        report = Simulation(workers, game, campaign, seed, fights or FIGHTS).finish()
        workers.close(wait=True)  # or Python may trip over the closing pool as it exits
    figures: dict[str, JsonValue] = {
        "encounter": campaign.running.setting.title,
        **(game.exact_forecast(campaign).figures if isinstance(game, ExactForecast) else {}),
        "party_wins": report.party_wins,
        "margin": report.margin,
        "fights": len(report.results),
        "endless": report.endless,
        "length": {"unit": tactics.length_unit, **report.length},
        "risk": {"of": tactics.risk, "characters": {**report.risks}},
        "tactic": tactics.statement,
        "seed": seed,
    }
    console.say_json(figures)
