import re

import pytest

from tests.support.paths import manual_page
from tracker.dice.rolling import random_source
from tracker.engine.timeline import Timeline

MANUAL = manual_page("sentius.md")
LINES = re.findall(r"`(.+?)`", "".join(re.findall(r"^\| (`[a-z].+?) \|", MANUAL, flags=re.M)))
MOVING = ["board mara runner driving", "speed runner cruising"]
# What a line needs to have happened first, by how it begins.
BEFORE = {
    "tobb grenade": ["give tobb grenade"],
    "cast": ["add waste"],
    "channel": ["add waste"],
    "rest 8": ["add totem"],
    "turn": ["round"],
    "reload": ["set mara shots laser 1"],
    "stand": ["mark mara prone"],
    "extinguish": ["mark mara burning 2"],
    "treat": ["set tobb health d4"],
    "repair tobb": ["set runner armor d4"],
    "repair cyber": ["set tobb cybernetic 0"],
    **dict.fromkeys(["alight", "drive", "control", "crash"], MOVING),
}


@pytest.mark.parametrize("line", LINES)
def test_its_lines_work_in_the_sample(game, line):
    timeline = Timeline(game.sample())
    before = next((lines for start, lines in BEFORE.items() if line.startswith(start)), [])
    for each in *before, line:
        assert timeline.run(game.grammar.parse(timeline.now, each), random_source(1)).title
