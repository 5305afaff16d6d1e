import pytest

from tests.support.crossfire import ADA, ORC, Table
from tracker.engine.public_view import PublicCombatant
from tracker.games import load_game
from ui import theme
from ui.paint.parts import Chip
from ui.paint.sketch import Sketch
from ui.play.card_content import CardContent
from ui.play.participant_card import ParticipantCard, Secrecy

pytestmark = pytest.mark.layout


def drawn(face, width=266, **more):
    sketch = Sketch(width)
    ParticipantCard(1, "Ada", face, **more).draw(sketch)
    return sketch


def test_any_number_of_conditions_keeps_to_one_line_within_the_card(qapp):
    bare = drawn(CardContent("Level 1"))
    for name in "Blind", "Under the long and dreadful curse of the drowned king":
        for count in range(1, 13):
            sketch = drawn(CardContent("Level 1", conditions=(Chip(name, print),) * count))
            assert sketch.height == bare.height
            assert max(each.rect.right() for each in sketch.regions) <= sketch.width


def test_the_word_for_its_wounds_does_not_change_a_cards_height(qapp):
    facts = "Level 12 · AC 10 · speed 0.25"

    def height(state, width):
        secrecy = Secrecy(PublicCombatant("Ada", state=state), "Ada", print)
        return drawn(CardContent(facts), width, secrecy=secrecy).height

    snug = round(theme.SMALL.width(facts))
    for width in range(snug, snug + 160, 8):
        assert height("Hurt", width) == height("Badly hurt", width)


def test_conditions_that_do_not_fit_are_lifted_from_a_menu(launch):
    gm = launch(Table(ADA, ADA.but(name="Bo"), ORC).now)
    before = gm.region("Bo").rect
    gm.line(*(f"afflict ada {each} 3" for each in ("poisoned", "confused", "afraid", "blind")))
    assert gm.region("Bo").rect == before
    assert gm.region("More conditions of Ada").tip.endswith("Afraid 3, Blind 3")
    gm.click("More conditions of Ada")
    gm.choose("Blind", "Lift it")
    assert "Blind" not in [each.name for each in gm.character("Ada").conditions]


@pytest.mark.parametrize(("key", "hero"), [("sentius", "Mara"), ("crossfire", "Brann")])
def test_a_condition_is_made_secret_from_its_own_chip(launch, key, hero):
    gm = launch(load_game(key).sample())
    name = next(each.name for each in gm.now.party if each.name.startswith(hero))
    gm.line(f"condition {hero}: Blind 3")
    gm.right_click(f"{name} Blind")
    gm.choose("Secret")
    assert [(e.count, e.secret) for e in gm.character(name).conditions] == [(3, True)]
