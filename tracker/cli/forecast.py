"""`dreadsheet forecast`."""

from contextlib import closing
from random import Random

from pydantic import JsonValue

from tracker.cli import console
from tracker.core.reckoning import Reckoner
from tracker.forecast.simulation import FIGHTS, Simulation, Workers
from tracker.storage.loading import load
from tracker.storage.shelf import locate


def forecast(name: str, seed: int | None, fights: int | None) -> None:
    stored = load(locate(name))
    game, campaign, tactics = stored.game, stored.timeline.now, stored.game.tactics
    seed = Random().randrange(2**31) if seed is None else seed
    with closing(Workers()) as workers:
        report = Simulation(workers, game, campaign, seed, fights or FIGHTS).finish()
    figures: dict[str, JsonValue] = {
        "encounter": campaign.running.setting.title,
        **(game.reckon(campaign).figures if isinstance(game, Reckoner) else {}),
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
