"""When passing the turn sets something off, that heads the receipt."""

import pytest

from tracker.engine.timeline import Timeline
from tracker.games import load_game


def played(key, *lines):
    """Every die shows its lowest face."""
    game = load_game(key)
    timeline = Timeline(game.sample())
    for line in lines:
        receipt = timeline.run(game.grammar.parse(timeline.now, line), lambda die: die.least)
    return receipt


def test_a_crash_as_a_turn_ends():
    lines = "board mara runner driving", "speed runner cruising", "next", "turn mara"
    assert played("sentius", *lines).title == "Mara Okonne's turn"
    receipt = played("sentius", *lines, "next")
    assert receipt.title == "Dune Runner crashes"
    assert receipt.subject.endswith("'s turn")


def test_bleeding_to_death_as_a_turn_begins():
    lines = "fight 1 6", "meat brave 1 0", "bone brave 1 1", "status brave 1 bleed 9"
    receipt = played("ogre-dust", *lines, "next brave 1")
    assert receipt.headline == "Orc Brave 1 dies: Orc Brave 1's turn"


def test_dying_of_poison_as_a_round_ends():
    receipt = played(
        "crossfire", "hp gnawer 1 1", "afflict gnawer 1 poisoned 3 2", "round", "round"
    )
    assert receipt.headline == "Cellar Gnawer 1 dies of poison: Round 3"


@pytest.mark.parametrize(
    ("key", "lines", "title", "headline"),
    [
        (
            "sentius",
            ("next", "condition tobb: Burning", "turn tobb"),
            "Tobb Ironroot's turn",
            "Tobb Ironroot burns: Tobb Ironroot's turn",
        ),
        (
            "ogre-dust",
            ("fight 1 6", "status brave 1 bleed 1", "next brave 1"),
            "Turn",
            "Orc Brave 1 suffers Bleed: Turn",
        ),
        (
            "crossfire",
            ("afflict sexton poisoned 3 2", "round", "round"),
            "Round 3",
            "Drowned Sexton suffers from poison: Round 3",
        ),
    ],
)
def test_a_lesser_harm_leads_in_the_window_and_leaves_the_title(key, lines, title, headline):
    receipt = played(key, *lines)
    assert (receipt.title, receipt.leading.headline) == (title, headline)
