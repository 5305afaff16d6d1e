"""What the cards show, and making and editing what is on them."""

import pytest

from tracker.games.apocrypha.model.ability import Inflict, Recover
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign
from tracker.games.apocrypha.model.character import Character, Keyword

pytestmark = pytest.mark.layout


def test_like_minors_share_a_card(gm):
    gm.line("stress thrall 2 +1")
    cards = gm.workspace.page.encounter.view.cards.cards
    assert [len(card.combatants) for card in cards] == [1, 1, 4]


def test_no_card_moves_in_the_course_of_a_fight(gm):
    def places():
        names = ("Suvi Lark: Quick as a Draught", "Wickhound: Smells a Lie", "Cling", "Fear 12")
        return [
            (s.mapTo(gm.window, region.rect.topLeft()))
            for s, region in gm.regions()
            if region.name in names
        ]

    before = places()
    gm.line("stress queen 10", "fate queen dead", "fear 12", "odile vs thrall 1 9 4")
    gm.line("deep bram eel", "light bram eel", "deep bram born")
    assert gm.sees("In crisis")
    assert places() == before


def test_hovering_a_keyword_gives_its_scope_and_exclusions(gm):
    keyword = gm.now.party[0].keywords[1]
    hint = gm.region(f"Odile Thorne: {keyword.name}").tip
    assert f"Applies: {keyword.applies}" in hint
    assert f"Does not apply: {keyword.excludes}" in hint


def test_the_mark_follows_whoever_has_gone_longest_without_a_roll(gm):
    gm.line("odile dc 10 3 4", "suvi dc 10 3 4")
    assert gm.sees("Bram Tackett has waited longest")
    gm.line("bram dc 10 3 4")
    assert gm.sees("Odile Thorne has waited longest")


def test_five_characters_of_six_keywords_are_all_in_reach_without_scrolling(launch):
    keywords = [Keyword(name=f"Talent number {n}", modifier=1) for n in range(6)]
    party = [Character(id=n, name=f"Hero {n}", keywords=keywords) for n in range(1, 6)]
    gm = launch(ApocryphaCampaign(name="Crowd", party=party, next_id=6))
    view = gm.workspace.page.party.view
    assert gm.region("Hero 5: Talent number 5").rect.bottom() <= view.viewport().height()
    gm.click("Hero 5: Talent number 5")
    gm.throw(3, 4)
    gm.press("Return")
    assert gm.log[-1].subject == "Hero 5 (Talent number 5)"
    assert not gm.sees("Hero 2: Talent number 0 deep")
    gm.click("Unfold Hero 2")
    assert gm.sees("Hero 2: Talent number 0 deep")


def test_a_name_and_three_keywords_make_a_character(gm):
    gm.click("+ New")
    for text in "Pell", "Small and Overlooked", "Knife in the Boot":
        gm.type(text)
        gm.press("Return")
    gm.type("Afraid of Water")
    gm.press("Return", "Return")
    assert [(k.name, k.modifier) for k in gm.character("Pell").keywords] == [
        ("Small and Overlooked", 2),
        ("Knife in the Boot", 1),
        ("Afraid of Water", 1),
    ]


def test_editing_a_character_keeps_what_happened_behind_the_sheet(gm):
    gm.click("Odile Thorne menu")
    gm.choose("Edit")
    gm.click("Odile Thorne Hope 6")
    gm.click("Odile Thorne: Knows Every Alley deep")
    gm.fill("Name", "Odile the Elder")
    gm.click("Done")
    odile = gm.character("Odile the Elder")
    assert (odile.hope, odile.keywords[0].light, odile.keywords[1].deep) == (6, True, True)


def test_a_name_and_a_tier_improvise_an_adversary(gm):
    gm.click("+ Add")
    gm.type("Angry Goose")
    gm.click("Standard")
    block = gm.foe("Angry Goose").block
    assert (block.difficulty, block.threshold) == (15, 5)
    gm.click("Odile Thorne")
    gm.click("Angry Goose")
    gm.throw(12, 4)
    gm.press("Return")
    assert gm.foe("Angry Goose").block.stress == 2


def test_notes_are_a_click_away_and_saving_the_editor_untouched_changes_nothing(gm):
    gm.click("The Tallow Queen notes")
    assert gm.sheet.accessibleName() == "The Tallow Queen"
    gm.click("Edit")
    gm.click("Done")
    assert (gm.sheet, gm.log) == (None, [])


def test_an_abilitys_effect_follows_its_text_until_another_is_picked(gm):
    gm.line("stress wickhound +2")
    gm.click("Wickhound menu")
    gm.choose("Edit")
    gm.click("+ Add ability")
    gm.type("Bay")
    gm.fill("What it does", "Inflict deep stress on one keyword.")
    row = gm.sheet.form.abilities.rows[-1]
    assert row.ability().effects == (Inflict(mark="deep"),)
    row.effects.rows[0].kind.setFocus()
    gm.press("Down")
    gm.fill("What it does", "Inflict light stress on one keyword.")
    assert "usually has 1 to 2 abilities" in gm.sheet.hints.text()
    gm.click("Done")
    hound = gm.foe("Wickhound").block
    assert (hound.abilities[-1].effects, hound.stress) == ((Recover(amount=1),), 2)
    assert len(gm.now.stat_block(hound.id).abilities) == 2


def test_changing_keywords_mid_fight_draws_a_notice_and_is_allowed(gm):
    gm.click("Wickhound menu")
    gm.choose("Edit")
    gm.fill("Keyword", "Sheds Sparks")
    assert "stay fixed" in gm.sheet.hints.text()
    gm.press("Ctrl+Return")
    assert gm.sees("Wickhound: Sheds Sparks")


def test_a_position_is_a_few_words_on_a_card(gm):
    for who in "Wickhound", "Suvi Lark":
        gm.click(f"{who} menu")
        gm.choose("Position")
        gm.type("by the sluice")
        gm.press("Return")
    assert gm.foe("Wickhound").position == "by the sluice"
    assert gm.now.running.position_of(gm.character("Suvi Lark").id) == "by the sluice"


def test_a_party_that_fits_starts_unfolded(gm):
    assert not any(card.folded for card in gm.workspace.page.party.view.cards.cards)


def test_a_folded_keyword_is_underlined_for_its_marks(gm):
    gm.click("Fold Odile Thorne")
    view = gm.workspace.page.party.view
    plain = len(view.sketch(view.cards.index(0)).strokes)
    gm.line("deep odile alley free")
    assert len(view.sketch(view.cards.index(0)).strokes) == plain + 1
    assert gm.region("Odile Thorne: Knows Every Alley").tip.startswith("Knows Every Alley")
