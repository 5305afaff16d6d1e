"""Pictures that imported notes embed."""

import pytest
from PIL import Image

from tracker.commands.scene_import import ImportScenes
from tracker.engine.timeline import Timeline, UndoRedo
from tracker.formats.note_blocks import Role, blocks_of
from tracker.formats.picture_file import read_picture
from tracker.formats.scene_notes import read_scene_files
from tracker.games import load_game


@pytest.fixture
def timeline():
    return Timeline(load_game("apocrypha").new_campaign("Salt"))


def picture(path, colour="red"):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (8, 8), colour).save(path)
    return read_picture(path).picture.file


def imported(timeline, note, text):
    note.parent.mkdir(parents=True, exist_ok=True)
    note.write_text(text, encoding="utf-8")
    found = read_scene_files([note], lambda new: new.picture)
    timeline.run(ImportScenes(found.scenes, found.embeds))
    return [f"{each.line}: {each.cause}" for each in found.problems]


def drawn(campaign, scene):
    """The file behind each picture in its notes."""
    spans = (span for block in blocks_of(scene.notes) for span in block.spans)
    return [campaign.gallery.named(e.text).file for e in spans if e.role is Role.PICTURE]


@pytest.mark.parametrize(
    "embed",
    [
        "![[old map (2).png]]",
        "![[Old Map (2).PNG|200]]",
        "![[art/old map (2).png]]",
        "![](art/old%20map%20(2).png)",
        '![A map](<art/old map (2).png> "Torn")',
        "![](art\\old map (2).png)",
    ],
)
def test_a_picture_comes_in_with_its_scene_and_leaves_with_an_undo(timeline, tmp_path, embed):
    file, before = picture(tmp_path / "art" / "old map (2).png"), timeline.now
    assert not imported(timeline, tmp_path / "prep.md", f"## Road\nMud.\n## Weir\nSee {embed}")
    _, weir = timeline.now.story.planned
    [held] = timeline.now.gallery.pictures
    assert (held.name, held.scene_ids) == ("old map (2)", (weir.id,))
    assert drawn(timeline.now, weir) == [file]
    timeline.run(UndoRedo.UNDO)
    assert timeline.now == before


def test_in_a_vault_it_is_found_anywhere(timeline, tmp_path):
    (tmp_path / ".obsidian").mkdir()
    file = picture(tmp_path / "assets" / "maps" / "weir.png")
    assert not imported(timeline, tmp_path / "prep" / "sunday.md", "## Weir\n![[weir.png]]")
    assert drawn(timeline.now, timeline.now.story.planned[0]) == [file]


def test_namesakes_each_show_their_own_picture_however_often_imported(timeline, tmp_path):
    files = [picture(tmp_path / each / "map.png", each) for each in ("red", "blue")]
    text = "## Weir\n![](red/map.png)\n## Crypt\n![](blue/map.png)"
    imported(timeline, tmp_path / "prep.md", text)
    first = timeline.now
    assert [drawn(first, each) for each in first.story.planned] == [[each] for each in files]
    imported(timeline, tmp_path / "prep.md", text)
    assert timeline.now == first


def test_what_cannot_come_in_is_named_and_the_scene_still_does(timeline, tmp_path):
    (tmp_path / "torn.png").write_bytes(b"\x89PNG")
    text = "## Weir\n![[gone.png]] ![[torn.png]]\n![](https://example.org/a.png)\n`![[x.png]]`"
    gone, torn, far = imported(timeline, tmp_path / "prep.md", text + " %%![[y.png]]%%")
    assert gone.startswith("2: gone.png is not among")
    assert "torn.png is damaged" in torn
    assert far.startswith("3: ")
    assert "nothing is fetched" in far
    assert (len(timeline.now.story.planned), timeline.now.gallery.pictures) == (1, ())


def test_an_embedded_note_is_not_called_a_missing_picture(timeline, tmp_path):
    [told] = imported(timeline, tmp_path / "prep.md", "## Weir\n![[Mother Sedge]]")
    assert told.startswith("2: Mother Sedge is not a picture file")
