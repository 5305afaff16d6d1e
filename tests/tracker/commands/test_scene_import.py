import pytest

from tracker.commands.scene_import import ImportScenes
from tracker.commands.story import BeginScene, SaveScene
from tracker.engine.timeline import Timeline
from tracker.formats.scene_notes import read_scenes
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign
from tracker.model.running_order import running_order
from tracker.model.story import Scene


@pytest.fixture
def timeline():
    return Timeline(ApocryphaCampaign(name="Weir"))


def bring(timeline, text, source="prep.md"):
    return timeline.run(ImportScenes(read_scenes(text, source).scenes)).remarks


def notes(timeline):
    return [each.content.notes for each in running_order(timeline.now)]


def test_importing_again_updates_in_place_and_keeps_ticks(timeline):
    bring(timeline, "## Weir\n- [ ] Oil\n- [ ] Rust\n## Road\nMud")
    weir = timeline.now.story.planned[0]
    timeline.run(BeginScene(weir))
    timeline.run(SaveScene(weir.but(notes="- [x] Oil\n- [ ] Rust")))
    remarks = bring(timeline, "## weir\n- [ ] Key\n- [ ] Oil\n## Road\nMud\n## Inn")
    assert remarks == ("New: Inn.", "Updated: Weir.", "Unchanged: Road.")
    assert notes(timeline) == ["- [ ] Key\n- [x] Oil", "Mud", ""]
    assert timeline.now.story.scene.id == weir.id


def test_notes_from_elsewhere_are_never_replaced(timeline):
    timeline.run(SaveScene(Scene(title="Opening", notes="Mine")))
    bring(timeline, "## Opening\nFirst", "one.md")
    bring(timeline, "## Opening\nSecond", "two.md")
    assert notes(timeline) == ["Mine", "First", "Second"]


def test_a_scene_of_an_earlier_evening_returns_only_if_it_was_rewritten(timeline):
    bring(timeline, "## Opening\nRain")
    timeline.run(BeginScene(timeline.now.story.planned[0]))
    later = Timeline(timeline.now.but(story=timeline.now.story.on_a_new_evening()))
    bring(later, "## Opening\nRain")
    assert notes(later) == []
    bring(later, "## Opening\nSnow")
    bring(later, "## Opening\nSleet")
    assert notes(later) == ["Sleet"]
    assert [each.notes for each in later.now.story.played] == ["Rain"]


def edit(timeline, **fields):
    timeline.run(SaveScene(timeline.now.story.planned[0].but(**fields)))


def test_an_unchanged_file_undoes_no_edit_and_adds_no_twin(timeline):
    bring(timeline, "## Weir\nIs she the killer?\n\nMud")
    edit(timeline, title="The Gate", question="", notes="Dust")
    before = timeline.now.story
    assert bring(timeline, "## Weir\nIs she the killer?\n\nMud")[0] == "Unchanged: The Gate."
    assert timeline.now.story == before


def test_what_was_written_in_the_app_outlasts_every_import_once(timeline):
    bring(timeline, "## Weir\nIs she the killer?\n- [ ] Oil\n\nMud")
    edit(timeline, question="Will it hold?", notes="> Halt!\n- [x] Oil\nShe lied.\n\nMud")
    for weather in "Rain", "Snow":
        bring(timeline, f"## Weir\nIs she the killer?\n- [ ] Oil\n\n{weather}")
        own = "### Written in the app\n\n> Halt!\n\nShe lied."
        assert notes(timeline) == [f"- [x] Oil\n\n{weather}\n\n{own}"]
    assert timeline.now.story.planned[0].question == "Will it hold?"
    bring(timeline, "## Weir\n> Halt!\n\nShe lied.")
    assert notes(timeline) == ["> Halt!\n\nShe lied."]


@pytest.mark.parametrize("written", ["", "They paid."])
def test_a_played_scene_does_not_return_from_an_unchanged_file(timeline, written):
    bring(timeline, "## Opening")
    edit(timeline, notes=written)
    timeline.run(BeginScene(timeline.now.story.planned[0]))
    later = Timeline(timeline.now.but(story=timeline.now.story.on_a_new_evening()))
    bring(later, "## Opening")
    assert notes(later) == []


def test_a_rewording_stays_in_place_unless_the_file_changed_that_line_too(timeline):
    bring(timeline, "## Weir\nMud\n\nA gate\n\nAn eel\nA heron")
    edit(timeline, notes="Mud\n\nA red gate\n\nAn eel")
    for weather in "Rain", "Snow":
        bring(timeline, f"## Weir\n{weather}\n\nA gate\n\nAn eel\nA heron")
        assert notes(timeline) == [f"{weather}\n\nA red gate\n\nAn eel"]
    bring(timeline, "## Weir\nSnow\n\nTwo gates\n\nAn eel\nA heron")
    assert notes(timeline) == [
        "Snow\n\nTwo gates\n\nAn eel\n\n### Written in the app\n\nA red gate"
    ]
