"""`start.py bench [NAME...]`. It exits with status 1 if a row is over its budget."""

import sys
from collections.abc import Callable, Iterable

from benchmarks import (
    acting,
    download,
    dragging,
    forecasting,
    lasting,
    pictures,
    scripting,
    starting,
    story,
)
from benchmarks.measuring import Row

BENCHMARKS: dict[str, Callable[[], Iterable[Row]]] = {
    "starting": starting.measure,
    "acting": acting.measure,
    "lasting": lasting.measure,
    "forecasting": forecasting.measure,
    "scripting": scripting.measure,
    "story": story.measure,
    "dragging": dragging.measure,
    "pictures": pictures.measure,
    "download": download.measure,
}


def main(names: list[str]) -> int:
    if unknown := [name for name in names if name not in BENCHMARKS]:
        print(f"Choose from {', '.join(BENCHMARKS)}, not {', '.join(unknown)}.", file=sys.stderr)
        return 2
    over_budget = False
    for name in names or BENCHMARKS:
        for row in BENCHMARKS[name]():
            print(row, flush=True)
            over_budget |= row.over_budget
    return int(over_budget)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
