"""The Story page at the tenfold size."""

from collections.abc import Iterator
from itertools import cycle
from time import perf_counter

from benchmarks.campaigns import TENFOLD
from benchmarks.measuring import Row, median_milliseconds
from benchmarks.window import open_window, settle
from ui.pages.story.page import StoryPage


def measure() -> Iterator[Row]:
    with open_window(TENFOLD) as workspace:
        began = perf_counter()
        workspace.pages.turn_to("Story")
        settle()
        yield Row("Open the Story page", 1000 * (perf_counter() - began), "ms", most=1000)
        page = workspace.pages.current
        assert isinstance(page, StoryPage)
        while page.log_loader.reading:
            settle()
        yield Row("Read 75,000 entries, in the background", perf_counter() - began, "s")
        words, numbers = cycle(["e", "odile fear", "critical", "zyzzyva"]), cycle([7, 250, 499])

        def search() -> None:
            page.reading.search.selectAll()
            page.reading.search.insert(next(words))
            settle()

        def choose() -> None:
            page.log_loader.choose(next(numbers))
            settle()

        for what, action in ("Search them, and paint", search), ("Show another evening", choose):
            [taken] = median_milliseconds(action, rounds=20)
            yield Row(what, taken, "ms", most=150)
