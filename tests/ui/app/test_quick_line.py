def test_four_minions_take_five_inputs_and_undo_takes_one(gm):
    gm.press("/")
    gm.type("add 4 thr")
    gm.press("Return")
    assert (gm.inputs, len(gm.now.combatants)) == (5, 10)
    gm.inputs = 0
    gm.press("Ctrl+Z")
    assert (gm.inputs, len(gm.now.combatants)) == (1, 6)


def test_it_previews_without_changing_or_rolling(gm):
    before = gm.now
    gm.press("/")
    gm.type("odile watch vs queen")
    assert gm.workspace.quick_line.preview.title == "Enter rolls the hope die and fear die"
    gm.type(" 11 6")
    assert gm.workspace.quick_line.preview.title == "Success with Hope"
    gm.press("Esc")
    assert gm.now is before


def test_tab_completes_and_the_arrows_choose(gm):
    gm.press("/")
    gm.type("lig")
    gm.press("Tab", "Down", "Down", "Tab")
    gm.type("fen")
    gm.press("Tab")
    assert gm.workspace.footer.line.text() == "light Bram Tackett Born in the Fen "


def test_an_ambiguous_line_lists_its_candidates_and_stays_to_be_mended(gm):
    gm.press("/")
    gm.type("remove thrall")
    gm.press("Return")
    assert "Candle Thrall 1" in gm.workspace.quick_line.preview
    assert not gm.log
    gm.type(" 3")
    gm.press("Return")
    assert gm.log[-1].title == "Remove Candle Thrall 3"


def test_other_words_find_a_menu_action(gm):
    gm.line("house")
    assert gm.sheet.accessibleName() == "House rules"


def test_the_keys_go_back_to_the_dice(gm):
    gm.click("Odile Thorne")
    gm.click("Wickhound")
    gm.line("note ready")
    gm.throw(9, 8)
    gm.press("Return")
    assert gm.log[-1].faces == (9, 8)


def test_a_menu_action_that_begins_with_a_verb_is_found_by_its_whole_title(gm):
    gm.line("add adversaries")
    assert gm.sheet.accessibleName() == "Add adversaries"
