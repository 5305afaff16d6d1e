"""Typing and pasting keywords, and reading them on a crowded table."""

import pytest
from PySide6.QtWidgets import QApplication

from tracker.games.apocrypha.model.ability import Ability, InflictEveryone
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign
from tracker.games.apocrypha.model.character import Character, Keyword
from ui.games.apocrypha.editors.ability import AbilityRow
from ui.paint.sketch import Sketch

pytestmark = pytest.mark.layout

NAMES = (
    "Never Forgets a Debt",
    "Buried Three Husbands",
    "Sea Legs",
    "Lucky Coin",
    "Duellist",
    "Dry Powder",
)
LONG = [f"Keeper of the Drowned Bell {n}" for n in range(6)]


def crowd(names):
    keywords = [Keyword(name=name, modifier=1) for name in names]
    party = [Character(id=n, name=f"Hero {n}", keywords=keywords) for n in range(1, 6)]
    return ApocryphaCampaign(name="Crowd", party=party, next_id=6)


def written(gm):
    view = gm.workspace.page.party.view
    sketch = Sketch(view.card_width)
    view.cards.cards[0].draw(sketch)
    return {each.text for each in sketch.texts}


def keywords(gm):
    return [(each.name, each.modifier) for each in gm.now.party[-1].keywords]


def test_five_characters_show_their_keywords_whole_and_marks_move_none(launch):
    gm = launch(crowd(NAMES))
    assert written(gm) >= set(NAMES)
    places = [gm.region(f"Hero 5: {name}").rect for name in NAMES]
    assert max(e.bottom() for e in places) <= gm.workspace.page.party.view.viewport().height()
    gm.line("light hero 5 debt free", "deep hero 5 debt free")
    assert [gm.region(f"Hero 5: {name}").rect for name in NAMES] == places
    assert gm.region(f"Hero 5: {NAMES[0]}").value == "-2, light stress, deep stress"


def test_five_cards_of_four_lines_fit(launch):
    names = [*LONG[:3], "Sea", "Coin", "Rope", "Oar"]
    gm = launch(crowd(names))
    places = [gm.region(f"Hero 5: {name}").rect for name in names]
    assert len({each.top() for each in places}) in (3, 4)  # 3 in a narrow font
    assert max(e.bottom() for e in places) <= gm.workspace.page.party.view.viewport().height()


@pytest.mark.parametrize(("names", "shown"), [(LONG, "Bell"), (NAMES, NAMES[0])])
def test_a_short_name_stands_in_only_where_the_whole_cannot_fit(launch, names, shown):
    gm = launch(crowd(names))
    gm.right_click(f"Hero 1: {names[0]}")
    gm.choose("Short name")
    gm.type("Bell")
    gm.press("Return")
    assert gm.now.party[0].keywords[0].short_name == "Bell"
    assert written(gm) & {"Bell", names[0]} == {shown}


def test_a_short_name_outlives_importing_the_sheet_again():
    [theirs, *_] = crowd(NAMES).party
    ours = theirs.with_keyword(theirs.keywords[0].but(short_name="Debt"))
    assert theirs.in_place_of(ours) == ours


@pytest.fixture
def making(gm):
    gm.click("+ New")
    gm.type("Ada")
    gm.press("Return")
    return gm


def test_a_modifier_typed_after_a_keyword_is_its_modifier(making):
    for line in "Agent 47", "Buried Three Husbands +2", "Bad Knee (-1)":
        making.type(line)
        making.press("Ctrl+Return" if "Knee" in line else "Return")
    assert keywords(making) == [("Agent 47", 2), ("Buried Three Husbands", 2), ("Bad Knee", -1)]


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_pasted_list_makes_a_keyword_of_each_line(making, ending):
    lines = (
        "- **Sea Legs** +1",
        "- Lucky Coin (+3)",
        "",
        "3. Bad Knee \N{MINUS SIGN}1",
        "Duellist",
        "",
    )
    QApplication.clipboard().setText(ending.join(lines))
    making.press("Ctrl+V", "Ctrl+Return")
    assert keywords(making) == [
        ("Sea Legs", 1),
        ("Lucky Coin", 3),
        ("Bad Knee", -1),
        ("Duellist", 1),
    ]


def test_a_stored_name_that_ends_in_a_modifier_is_left_whole(launch):
    gm = launch(crowd(["Sword +3"]))
    gm.click("Hero 5 menu")
    gm.choose("Edit")
    gm.fill("Name", "Ada")
    gm.press("Ctrl+Return")
    assert (gm.now.party[-1].name, keywords(gm)) == ("Ada", [("Sword +3", 1)])


def test_the_editor_says_when_the_text_of_an_ability_gave_no_effect(qtbot):
    row = AbilityRow(Ability(cost=1))
    qtbot.addWidget(row)
    assert row.no_effect.isHidden()
    row.text.setPlainText("Inflict light or deep stress.")
    assert not row.no_effect.isHidden()
    row.text.setPlainText("Inflict light stress on every character.")
    assert row.no_effect.isHidden()
    assert row.ability().effects == (InflictEveryone(mark="light"),)


def test_a_quick_line_takes_the_whole_name_or_the_short_one(launch):
    campaign = crowd(NAMES)
    hero = campaign.party[0]
    debt, widow, *rest = hero.keywords
    shortened = debt.but(short_name="Debt"), widow.but(short_name="Widow"), *rest
    gm = launch(campaign.with_character(hero.but(keywords=shortened)))
    gm.line("light hero 1 widow free", "deep hero 1 buried free", "light hero 1 deb free")
    assert [each.effective for each in gm.now.party[0].keywords[:2]] == [0, -2]
