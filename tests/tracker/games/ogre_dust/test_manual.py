import re

from tests.support.ogre_dust import GAME
from tests.support.paths import manual_page
from tracker.engine.timeline import Timeline
from tracker.quickline.verbs import SHARED_VERBS

MANUAL = manual_page("ogre-dust.md")
ROWS = MANUAL.partition("## Quick lines")[2].partition("## Stat blocks")[0].splitlines()
LINES = [
    line for row in ROWS if row[:1] == "|" for line in re.findall("`(.+?)`", row.split("|")[1])
]


def test_it_shows_every_verb():
    own = {form.verb for form in GAME.grammar.verbs if form not in SHARED_VERBS}
    assert own <= {line.split()[0] for line in LINES}


def test_its_lines_can_be_played_in_order_in_the_sample():
    timeline = Timeline(GAME.sample())
    for line in LINES:
        timeline.run(GAME.grammar.parse(timeline.now, line), lambda die: die.count)
    assert len(timeline.past) == len(LINES)


def test_its_stat_block_is_understood():
    found = GAME.read(MANUAL.split("```")[1], "manual")
    assert (len(found.creatures), found.problems) == (1, ())
