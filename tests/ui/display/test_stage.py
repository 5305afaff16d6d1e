"""Whatever is on it and whatever its size, the screen can be read and nothing is clipped."""

from itertools import combinations

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSize

from tests.support.random_play import AWKWARD_NAMES
from tracker.engine.public_view import (
    Announcement,
    PublicCharacter,
    PublicCombatant,
    PublicCounter,
    PublicDie,
    PublicRow,
    PublicView,
)
from tracker.model.receipt import Tone
from ui.display.stage import Stage
from ui.paint.sketch import CENTER, LEFT, RIGHT

pytestmark = pytest.mark.layout

SCREENS = [(1280, 720), (1024, 768), (1366, 768), (1920, 1080), (1920, 1200), (3840, 2160)]
ROLL = Announcement(
    "Odile Thorne · Last of the Night Watch +2\nagainst The Tallow Queen",
    (PublicDie("Hope", 11, Tone.HOPE, 12), PublicDie("Fear", 6, Tone.FEAR, 12)),
    "Success with Hope",
    Tone.HOPE,
    "19 against 18",
)


def view(heroes, keywords, stressed, combatants):
    rows = [PublicRow("+1", f"Keyword {n}", "light" * (n < stressed)) for n in range(keywords)]
    hope = PublicCounter("Hope", 3, 6, Tone.HOPE)
    party = [
        PublicCharacter(f"Hero {n}", "in crisis" * (n == 1), hope, tuple(rows), "a count")
        for n in range(heroes)
    ]
    table = [
        PublicCombatant(f"Adversary of sort {n}", state=("Unharmed", "Strained")[n % 2])
        for n in range(combatants)
    ]
    fear = PublicCounter("Fear", 12, 12, Tone.FEAR)
    return PublicView(
        "The Midnight Dipping", "Cut Wat down", "", (fear,), tuple(party), tuple(table), ROLL
    )


def lettering(shown, size=(1920, 1080), scale=1.0):
    layers = Stage(shown, QSize(*size), scale).layers
    return [each for layer in layers for each in layer.texts if each.text]


def inked(each):
    """Where the letters really are."""
    width = each.style.width(each.text)
    left = (
        each.rect.left()
        + (each.rect.width() - width) * {LEFT: 0, CENTER: 0.5, RIGHT: 1}[each.align]
    )
    return QRectF(left, each.rect.center().y() - each.style.pixels / 2, width, each.style.pixels)


def assert_readable(letters, size):
    assert min(each.style.pixels for each in letters) >= size[1] / 40
    assert [each.text for each in letters if not QRectF(0, 0, *size).contains(inked(each))] == []
    assert [
        (a.text, b.text) for a, b in combinations(letters, 2) if inked(a).intersects(inked(b))
    ] == []


@pytest.mark.parametrize("size", SCREENS)
@pytest.mark.parametrize("scale", [1.0, 1.5])
@pytest.mark.parametrize(
    "crowd", [(1, 3, 0, 1), (4, 6, 2, 6), (6, 18, 2, 20), (6, 18, 18, 200), (20, 3, 1, 0)]
)
def test_nothing_is_small_clipped_or_overlapping(size, scale, crowd):
    letters = lettering(view(*crowd), size, scale)
    assert_readable(letters, size)
    assert not [each.text for each in letters if each.elided]


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_any_name_is_shown_as_it_is_and_pushes_nothing_off(name):
    plain = view(3, 3, 1, 1)
    party = (replace(plain.party[0], name=name), *plain.party[1:])
    letters = lettering(
        replace(plain, title=name, party=party, combatants=(PublicCombatant(name),))
    )
    assert_readable(letters, (1920, 1080))
    assert sum(each.text.startswith(name.split()[0][:8]) for each in letters) >= 3


def test_it_falls_back_to_stressed_keywords_and_then_to_counts():
    def texts(*crowd):
        return {each.text for each in lettering(view(*crowd))}

    assert "Keyword 3" in texts(3, 4, 1, 1)
    assert {"Keyword 0", "Keyword 1"} & texts(6, 18, 1, 1) == {"Keyword 0"}
    assert {"Keyword 0", "a count"} & texts(6, 18, 18, 1) == {"a count"}
    assert "100 Strained" in texts(3, 4, 1, 200)


def test_like_copies_share_a_line():
    rats = [PublicCombatant("Rat", n, "Strained" if n == 4 else "Unharmed") for n in range(1, 7)]
    texts = {each.text for each in lettering(PublicView("Cellar", combatants=tuple(rats)))}
    assert {"Rat 1–3, 5 and 6", "Rat 4"} <= texts
