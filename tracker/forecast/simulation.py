"""Shares the fights of a forecast among worker processes."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from functools import lru_cache
from multiprocessing.connection import wait as wait_for_process

from tracker.api.game import AnyGame
from tracker.errors import RuleError
from tracker.forecast.fight import FightResult, play
from tracker.forecast.report import Report
from tracker.games import load_game
from tracker.model.campaign import AnyCampaign

FIGHTS = 400
_BATCH = 8
_MOST_RESTARTS = 3


class Workers:
    """Started when first needed, and kept, since each takes a moment to start."""

    def __init__(self, count: int | None = None) -> None:
        self.count = count or min(os.cpu_count() or 1, 32)
        self._pool: ProcessPoolExecutor | None = None

    def submit(
        self, key: str, campaign: str, seed: int, indexes: range
    ) -> Future[list[FightResult]]:
        if self._pool is None:
            # A fork would copy the window's threads and the campaign's lock.
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self.count, context, initializer=_follow_parent)
        return self._pool.submit(_play_batch, key, campaign, seed, indexes)

    def close(self, wait: bool = False) -> None:
        if self._pool:
            self._pool.shutdown(wait=wait, cancel_futures=True)
            self._pool = None


class Simulation:
    """Nothing here blocks but `finish`. To cancel one, stop calling `advance`."""

    def __init__(
        self,
        workers: Workers,
        game: AnyGame,
        campaign: AnyCampaign,
        seed: int,
        fights: int = FIGHTS,
    ) -> None:
        if not campaign.party:
            raise RuleError("There is nobody in the party to fight.")
        campaign = campaign.but(prepared=(), aside=(), aftermath=None, encounter=campaign.running)
        self.fights = fights
        self._workers, self._party = workers, {each.id: each.name for each in campaign.party}
        self._job = game.info.key, game.tactics.staged(campaign).model_dump_json(), seed
        self._results: list[FightResult] = []
        self._running: list[Future[list[FightResult]]] = []
        self._submitted = 0
        self._restarts = 0

    @property
    def report(self) -> Report | None:
        return Report(tuple(self._results), self._party) if self._results else None

    @property
    def played(self) -> int:
        return len(self._results)

    @property
    def done(self) -> bool:
        return self.played >= self.fights

    def advance(self) -> None:
        """If a worker has died, new ones play the fights that are still missing."""
        try:
            self._take_and_submit()
        except BrokenProcessPool:
            self._workers.close()
            self._running, self._submitted = [], self.played
            self._restarts += 1
            if self._restarts > _MOST_RESTARTS:
                raise RuleError("The forecast keeps being stopped. Is memory short?") from None

    def _take_and_submit(self) -> None:
        """Takes batches in their order, so that any number of workers gives the same answer."""
        while self._running and self._running[0].done() and not self.done:
            self._results += self._running.pop(0).result()
            if self.played == _BATCH and all(each.won is None for each in self._results):
                self.fights = self.played  # a stalemate, which more fights would only repeat
        busy = sum(not each.done() for each in self._running)
        while self._submitted < self.fights and busy < 2 * self._workers.count:
            indexes = range(self._submitted, min(self._submitted + _BATCH, self.fights))
            self._running.append(self._workers.submit(*self._job, indexes))
            self._submitted, busy = indexes.stop, busy + 1

    def cancel(self) -> None:
        for each in self._running:
            each.cancel()

    def finish(self) -> Report:
        self.advance()
        while not self.done:
            wait([each for each in self._running if not each.done()], return_when=FIRST_COMPLETED)
            self.advance()
        self.cancel()
        return Report(tuple(self._results), self._party)


def _follow_parent() -> None:
    """A worker leaves interrupts to its parent, and does not outlive one that is killed."""

    def leave_with(parent: multiprocessing.process.BaseProcess) -> None:
        wait_for_process([parent.sentinel])
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if parent := multiprocessing.parent_process():
        threading.Thread(target=leave_with, args=[parent], daemon=True).start()


@lru_cache(maxsize=1)
def _campaign(key: str, text: str) -> AnyCampaign:
    campaign: AnyCampaign = load_game(key).campaign_type.model_validate_json(text)
    return campaign


def _play_batch(key: str, campaign: str, seed: int, indexes: range) -> list[FightResult]:
    return [play(load_game(key).tactics, _campaign(key, campaign), seed, each) for each in indexes]
