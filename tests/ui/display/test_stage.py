"""Whatever is on it and whatever its size, the screen can be read and nothing is clipped."""

from itertools import combinations

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSize

from tests.support.random_play import AWKWARD_NAMES
from tracker.engine.public_view import (
    Announcement,
    PublicCharacter,
    PublicCombatant,
    PublicCounter,
    PublicDie,
    PublicLadder,
    PublicMap,
    PublicRow,
    PublicTurns,
    PublicView,
    TurnState,
)
from tracker.model.receipt import Tone
from ui.display.announcement import announcement
from ui.display.fitting import Unit
from ui.display.stage import Stage
from ui.display.with_map import map_area
from ui.paint.sketch import CENTER, LEFT, RIGHT
from ui.paint.strokes import Figure, StrokeGroup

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


def said(shown, size=(1920, 1080)):
    """Every word on the screen, in the order drawn."""
    return " ".join(" ".join(each.text for each in lettering(shown, size)).split())


def cards_around(shown, *names):
    """The outline of the card on which each name stands."""

    def outlines(strokes, origin):
        for each in strokes:
            if isinstance(each, StrokeGroup):
                yield from outlines(each.strokes, origin + each.at)
            elif isinstance(each, Figure) and each.fill is None:
                yield each.path.boundingRect().translated(origin)

    still = Stage(shown, QSize(1920, 1080)).layers[0]
    places = (next(e.covered for e in still.texts if e.text.startswith(name)) for name in names)
    every = list(outlines(still.strokes, QPointF()))
    return [next(each for each in every if each.contains(place)) for place in places]


KEYWORDS = (
    *("Last of the Night Watch", "Knows Every Alley", "Too Stubborn to Fall", "Everybody's Aunt"),
    *("Talks to Small Flames", "Runaway Apprentice", "Quick as a Draught"),
)


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (3840, 2160)])
@pytest.mark.parametrize("first", ["Odile", "Odile Adeyemi-Blackwood, Third of Her Name" * 3])
def test_six_characters_of_seven_keywords_show_whole(size, first):
    plain = view(6, 0, 0, 4)
    rows = tuple(PublicRow("+1", each) for each in KEYWORDS)
    party = [replace(each, rows=rows) for each in plain.party]
    shown = replace(plain, party=(replace(party[0], name=first), *party[1:]))
    assert_readable(lettering(shown, size), size)
    words = said(shown, size)
    assert [words.count(f"+1 {each}") for each in KEYWORDS] == [6] * 7
    assert "Odile" in words
    assert "Success with Hope" in words


def test_cards_are_even():
    plain = view(5, 6, 1, 3)
    party = (replace(plain.party[0], rows=()), *plain.party[1:])
    foes = (
        replace(plain.combatants[0], tags=("Pinned", "Burning", "Blind")),
        *plain.combatants[1:],
    )
    shown = replace(plain, party=party, combatants=foes)
    for names in [each.name for each in party], [each.name for each in foes]:
        assert len({each.size().toSize().toTuple() for each in cards_around(shown, *names)}) == 1


@pytest.mark.parametrize("minions", [1, 12])
def test_a_major_adversary_has_more_room_than_a_minion(minions):
    rats = (PublicCombatant("Rat", n, ("Unharmed", "Strained")[n % 2]) for n in range(minions))
    shown = replace(view(6, 4, 1, 0), combatants=(*rats, PublicCombatant("Queen", major=True)))
    queen, rat = (e.width() * e.height() for e in cards_around(shown, "Queen", "Rat"))
    assert queen > 2 * rat


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
@pytest.mark.parametrize("battle_map", [None, PublicMap(("..", ".."))])
def test_all_who_may_be_picked_are_named(size, battle_map):
    heroes = "Halla Stoneway", "Wick Marrow", "Tamsin Reed", "Isidor Quill", "Okoro Adeyemi"
    others = "Carrion Hound", "Dust Ogre", "Cinder Imp", "Bloat Toad", "Gorgon"
    choices = (*heroes, *(f"Orc Brave {n}" for n in range(1, 13)), *others)
    turns = PublicTurns("Round 2, phase 1", (("Pell", TurnState.ACTING),), choices)
    shown = PublicView("Ford", turns=turns, map=battle_map)
    assert_readable(lettering(shown, size), size)
    words = said(shown, size)
    assert "Pell’s turn" in words
    assert "1–12" in words
    assert [each for each in (*heroes, *others) if each.split()[0] not in words] == []


def test_each_die_has_a_shape_of_its_own_and_a_sum_has_none():
    def drawn(sides):
        told = Announcement(dice=(PublicDie("", 3, sides=sides),))
        card = announcement(told, None, 800, 600, (Unit(27),))
        [words] = (each for each in card.strokes if isinstance(each, StrokeGroup))
        return [each.path for each in words.strokes if isinstance(each, Figure)]

    assert drawn(0) == []
    dice = [drawn(sides) for sides in (4, 6, 8, 10, 12, 20)]
    assert all(len(each) == 1 for each in dice)
    assert all(a != b for a, b in combinations(dice, 2))


@pytest.mark.parametrize("size", SCREENS)
def test_the_map_has_two_thirds_of_the_screen(size):
    area = map_area(*size)
    assert area.width() * area.height() >= 2 / 3 * size[0] * size[1]


@pytest.mark.parametrize("size", [(1280, 720), (3840, 2160)])
@pytest.mark.parametrize(
    ("acting", "called"),
    [("Glass Hound", "Glass Hound"), ("Okoro Adeyemi-Blackwood, Third of Her Name", "Okoro")],
)
def test_beside_a_map_whoever_acts_has_a_name_that_makes_sense(size, acting, called):
    shown = PublicView(
        "Pump Nine",
        party=(PublicCharacter("Okoro Adeyemi-Blackwood, Third of Her Name"),),
        combatants=(PublicCombatant("Glass Hound"),),
        announcement=Announcement(headline=f"{acting} leaps", actor=acting),
        map=PublicMap(("..", "..")),
    )
    assert f"{called} leaps" in said(shown, size)


def test_three_heroes_keep_their_dice_ladders_beside_a_map():
    ladders = tuple(PublicLadder(each, (2, 4, 6), 6) for each in ("Health", "Cyber", "Armor"))
    supplies = tuple(PublicCounter(each, 2, 2) for each in ("Actions", "Rifle", "Pistol"))
    party = tuple(PublicCharacter(each, ladders=ladders, supplies=supplies) for each in "ABC")
    shown = PublicView("Pump Nine", party=party, map=PublicMap(("..", "..")))
    lines = [each for each in lettering(shown) if each.text in ("Health", "Cyber", "Armor")]
    assert len({each.rect.top() for each in lines}) == 9
    assert said(shown).count("Actions") == 3


def beside_a_map(*party):
    shown = PublicView("Pump Nine", party=party, announcement=ROLL, map=PublicMap(("..", "..")))
    assert_readable(lettering(shown), (1920, 1080))
    return said(shown)


def test_four_heroes_keep_every_keyword_beside_a_map():
    rows = tuple(PublicRow("+1", each) for each in KEYWORDS[:3])
    words = beside_a_map(*(replace(each, rows=rows) for each in view(4, 0, 0, 0).party))
    assert [words.count(f"+1 {each[:9]}") for each in KEYWORDS[:3]] == [4] * 3


def test_six_keep_their_stressed_keywords_and_their_conditions():
    first, *others = view(6, 7, 1, 0).party
    words = beside_a_map(replace(first, tags=("burning", "pinned")), *others)
    assert words.count("Keyword 0") == 6
    assert "burning · pinned" in words


def test_one_hero_with_many_pools_costs_the_others_none_of_theirs():
    pools = "Health", "Cyber", "Armor", "Mana", "Psi", "Faith"
    ladders = tuple(PublicLadder(each, (2, 4, 6), 6) for each in pools)
    fighters = (PublicCharacter(each, ladders=ladders[:3]) for each in "ABCDE")
    words = beside_a_map(PublicCharacter("F", ladders=ladders), *fighters)
    assert [words.count(each) for each in pools] == [6, 6, 6, 1, 1, 1]


@pytest.mark.parametrize(("majors", "minions"), [(3, 1), (4, 0), (6, 0), (6, 3)])
def test_as_many_major_adversaries_as_fit_have_tall_cards_the_standing_first(majors, minions):
    lords = [PublicCombatant(f"Lord {n}", out=not n, major=True) for n in range(majors)]
    rats = [PublicCombatant("Rat", n) for n in range(1, minions + 1)]
    shown = replace(view(4, 4, 1, 0), combatants=(*lords, *rats))
    assert_readable(lettering(shown), (1920, 1080))
    tall = [e.height() > e.width() for e in cards_around(shown, *(each.name for each in lords))]
    assert tall[:3] == [majors == 4, True, True]
