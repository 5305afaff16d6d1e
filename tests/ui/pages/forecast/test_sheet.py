import pytest

from tracker.games.apocrypha.forecast.pace import pace_of
from ui.pages.forecast.simulated import workers


@pytest.fixture(scope="module", autouse=True)
def stop_the_workers():
    yield
    workers().close()


def test_the_headline_follows_every_change(gm):
    button = gm.workspace.page.encounter.forecast
    for line in "remove queen", "deep odile stubborn free", "stress wickhound 4":
        gm.line(line)
        assert button.text() == f"About {pace_of(gm.now).mean:.0f} rolls to go"


def test_an_offer_retunes_the_fight_and_stale_fights_are_dropped(gm, qtbot):
    gm.click("Forecast")
    panel, before = gm.sheet.simulated, gm.now
    qtbot.waitUntil(lambda: panel.simulation.played > 0, timeout=60_000)
    assert gm.now is before
    gm.fill("Wanted length", "20")
    gm.click("Use offer 1")
    assert panel.simulation.played == 0
    assert float(gm.sheet.exact.sentence.text().split()[0]) == pytest.approx(20, abs=3.4)
    assert gm.now.library == before.library
    gm.click("Stop")
    assert panel.progress.text() == f"{panel.simulation.played} fights"


def test_a_prepared_encounter_is_forecast_without_starting_it(gm):
    gm.click("Prepare")
    button = gm.workspace.pages.current.form.forecast
    before, fight = button.text(), gm.now.encounter
    for _ in range(3):
        gm.click("Cast Old Gullet")
    assert (before.startswith("About"), button.text().startswith("A slog")) == (True, True)
    gm.click("Forecast")
    assert "will drag" in gm.sheet.exact.warning.text()
    assert gm.now.encounter is fight


def test_the_tray_says_what_a_reroll_would_buy(gm):
    gm.click("Odile Thorne: Last of the Night Watch")
    gm.click("The Tallow Queen")
    gm.throw(2, 10)
    assert "succeeds 58% of the time" in gm.region("Reroll hope").tip
    assert "succeeds 0% of the time" in gm.region("Reroll fear").tip
