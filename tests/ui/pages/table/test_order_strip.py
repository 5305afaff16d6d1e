import pytest

from tracker.commands.encounters import PutAside
from tracker.commands.story import SaveScene
from tracker.model.running_order import running_order
from tracker.model.story import Scene


def test_an_evening_is_planned_played_and_recalled_next_week(launch, qtbot):
    gm = launch()
    gm.click("Start empty")
    gm.press("Ctrl+2")
    for title in "Quay", "Inn", "Road":
        gm.click("+ New scene")
        gm.type(title)
        gm.press("Return")
    gm.click("Move up")
    assert [each.title for each in running_order(gm.now)] == ["Quay", "Road", "Inn"]

    gm.press("Ctrl+1")
    gm.click("Next in the running order")
    gm.click("Go to Inn")
    assert gm.region("Go to Quay").value == "scene, played"

    gm.workspace.store.close_evening()
    previously = gm.workspace.page.encounter.between.previously
    qtbot.waitUntil(lambda: bool(previously.text.text()))
    gm.click("Show on the display")
    assert gm.workspace.display.window.stage.view.recap == "Quay.\n\nInn."
    gm.press("Ctrl+4")
    recap = gm.workspace.pages.current.reading.recap.players.text
    qtbot.waitUntil(lambda: recap.text() == "Quay.\n\nInn.")
    gm.press("Ctrl+N")
    assert (gm.now.story.scene.title, gm.now.story.on_display) == ("Road", None)


def test_a_long_order_keeps_the_current_scene_in_sight_and_the_rest_in_a_menu(gm):
    gm.line("end")
    for number in range(20):
        gm.workspace.store.try_apply(SaveScene(Scene(title=f"The long scene {number:02}")))
    gm.click("The whole running order")
    gm.choose("The long scene 12")
    assert gm.region("Go to The long scene 12").value == "scene, under way"
    assert gm.sees("Go to The long scene 13")


def test_the_log_shows_six_entries_and_no_bookkeeping(gm):
    gm.line(*["odile alley vs queen 3 9"] * 2, *["roll 2d6"] * 4, "rename Salt")
    view = gm.workspace.page.log.view
    assert [each.place for each in view.cards.cards] == [2, 3, 4, 5, 6, 7]
    assert view.regions()[-1].rect.bottom() <= view.viewport().height()


def test_the_log_shows_who_and_what_leaves_the_table_and_comes_back(gm):
    gm.line("bench odile", "unbench odile")
    gm.workspace.store.try_apply(PutAside())
    gm.click("Resume")
    assert [each.place for each in gm.workspace.page.log.view.cards.cards][:4] == [1, 2, 3, 4]


def test_closing_is_offered_once_the_running_order_has_been_played(launch):
    gm = launch()
    gm.click("Start empty")
    gm.line("note so far, only a fight")
    with pytest.raises(AssertionError, match="nothing is called"):
        gm.click("Close the evening")
    gm.line("scene The Quay")
    gm.click("Scene menu")
    gm.choose("End the scene")
    gm.click("Close the evening")
    assert "Evening 1 is closed" in gm.message
