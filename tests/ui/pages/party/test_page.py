"""The Party page, through real clicks and keys."""

import pytest

SUVI = "Suvi Lark"


@pytest.fixture
def gm(gm):
    gm.press("Ctrl+3")
    return gm


def on_the_page(gm):
    view = gm.workspace.pages.current.view
    sketches = (view.sketch(view.cards.index(row)) for row in range(view.cards.rowCount()))
    return " ".join(each.text for sketch in sketches for each in sketch.texts)


def grow(gm, keyword, steps):
    next(e for e in gm.sheet.existing if e.keyword == keyword).growth.setFocus()
    gm.press(*["Down"] * steps)


def test_levelling_up_deepens_splits_retires_and_is_logged(gm):
    before = gm.character(SUVI)
    flames, apprentice, draught = (each.name for each in before.keywords)
    gm.click(f"Level up {SUVI}")
    gm.type("Wat is saved")
    grow(gm, flames, 1)
    grow(gm, apprentice, 2)
    gm.fill("Second half", "Knows the Vats")
    grow(gm, draught, 3)
    gm.click("+ Add keyword")
    gm.type("Unafraid of Wax")
    gm.press("Return")
    suvi = gm.character(SUVI)
    assert suvi.level == before.level + 1
    assert [(k.name, k.modifier, k.light) for k in suvi.keywords] == [
        (flames, 3, False),
        (apprentice, 1, True),
        ("Knows the Vats", 1, False),
        ("Unafraid of Wax", 1, False),
    ]
    assert "Wat is saved" in on_the_page(gm)


def test_a_breach_is_named_and_the_gm_may_overrule_it(gm):
    gm.click("Level up Odile Thorne")
    grow(gm, "Last of the Night Watch", 1)
    assert "cannot deepen beyond +3" in gm.sheet.verdict.text()
    gm.click("Level up")
    assert not gm.log
    gm.click("Overrule the rules of progression")
    gm.click("Level up")
    assert gm.character("Odile Thorne").keywords[0].modifier == 4


def test_a_deep_mark_remembers_its_cause_until_a_scene_resolves_it(gm):
    gm.line("use queen snuff on suvi flames and odile alley")
    assert "Snuff Out, by The Tallow Queen" in on_the_page(gm)
    gm.click(f"More for {SUVI}")
    gm.choose("Resolve deep stress", "Talks to")
    gm.type("She lights a candle")
    gm.press("Return")
    assert "Snuff Out" not in on_the_page(gm)
    assert gm.log[-1].detail.startswith("Snuff Out")


def test_a_benched_character_leaves_the_table_and_returns_as_they_were(gm):
    party = gm.now.party
    gm.click("Bench Odile Thorne")
    gm.line("montage")
    assert "Odile Thorne" not in [
        each.name for each in gm.workspace.display.window.stage.view.party
    ]
    gm.click("Rejoin Odile Thorne")
    assert gm.now.party[0] == party[0]


def test_death_is_chosen_here(gm):
    gm.click(f"More for {SUVI}")
    gm.choose("Their player chooses death")
    gm.type("She held the sluice")
    gm.press("Return")
    assert SUVI not in [each.name for each in gm.now.party]
    assert "She held the sluice" in on_the_page(gm)


def test_a_new_character_is_prompted_by_the_four_questions_and_given_scope(gm):
    gm.click("+ New character")
    prompts = [
        each.placeholderText()
        for each in (gm.sheet.form.name, *(r.name for r in gm.sheet.form.keywords.rows))
    ]
    assert prompts == [
        "Who are you?",
        "What can you do?",
        "What have you survived?",
        "What drives you?",
    ]
    gm.type("Pell")
    gm.fill("Keyword", "Wants a Boat")
    gm.click("Scope")
    gm.fill("Does not apply", "On dry land")
    gm.click("Add to the party")
    assert gm.character("Pell").keywords[0].excludes == "On dry land"


@pytest.mark.parametrize("leaving", ["Esc", "Ctrl+Q", "F1"])
def test_what_is_typed_in_an_editor_is_kept_however_it_is_left(gm, leaving):
    file = gm.workspace.store.file
    gm.click(f"Edit {SUVI}")
    gm.fill("Notes on the player's sheet", "Afraid of moths")
    gm.press(leaving)
    assert file.timeline.now.party[-1].notes == "Afraid of moths"


def test_an_edit_that_cannot_be_kept_holds_the_window_open_until_it_is_discarded(gm):
    gm.click(f"Edit {SUVI}")
    gm.fill("Name", "Bram Tackett")
    gm.press("Ctrl+Q")
    assert gm.window.isVisible()
    gm.click("Discard")
    assert (gm.sheet, gm.log) == (None, [])
