import pytest

from tracker.errors import InputError
from tracker.formats.read_problems import Unreadable
from tracker.formats.scene_notes import MOST_SCENES, read_scene_files, read_scenes

PREP = """---
tags: [prep]
---
# Sunday

## The **Weir**
Will the keeper open the gate?

> Water stands a yard above the road.

![[weir.png|200]]

### Clues
- [ ] The gate was oiled today

## Homeward
Fog, all the way.
"""


def scenes(text):
    return read_scenes(text, "prep.md").scenes


def test_each_second_level_heading_is_a_scene():
    found = read_scenes(PREP, "vault/prep.md")
    weir, homeward = found.scenes
    assert (weir.title, weir.question) == ("The Weir", "Will the keeper open the gate?")
    assert weir.notes == PREP[PREP.index("> Water") : PREP.index("\n\n## Homeward")]
    assert (homeward.question, homeward.notes) == ("", "Fog, all the way.")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, line_end):
    path = tmp_path / "prep.md"
    path.write_bytes(PREP.replace("\n", line_end).encode(encoding))
    assert read_scene_files([path], keep=None).scenes == scenes(PREP)


@pytest.mark.parametrize(
    "line",
    [
        "She is the killer. Will they notice?",
        "> Who goes there?",
        "- [ ] Did he lie?",
        "%% Is she the killer? %%",
        "Is it [[The Queen]]?",
        "Will [the stranger](Queen) come?",
        "Will ~~the Queen~~ she come?",
        "Will ||the Queen|| come?",
        "GM: is she the killer?",
    ],
)
def test_only_a_lone_plain_question_becomes_public(line):
    [scene] = scenes(f"## Weir\n{line}")
    assert (scene.question, scene.notes) == ("", line)


@pytest.mark.parametrize("line", ["*Will it hold?*", "**Question:** Will it hold?"])
def test_a_question_may_be_emphasised_or_labelled(line):
    assert scenes(f"## Weir\n\n{line}")[0].question == "Will it hold?"


@pytest.mark.parametrize(
    "part", ["```\n## No\n```", "> ## No", "%%\n## No\n%%", "# Appendix", "She lied.\n---"]
)
def test_other_headings_stay_in_the_notes(part):
    assert [each.notes for each in scenes(f"## Weir\n{part}")] == [part]


def test_text_above_the_first_scene_is_kept_and_twins_are_numbered():
    found = scenes("# Sunday\nBring dice.\n## Road\nMud.\n## Road\nDust.")
    assert [(e.title, e.notes) for e in found] == [
        ("Road", "Bring dice.\n\nMud."),
        ("Road (2)", "Dust."),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# Only a title", "prep.md: it has no scenes"),
        ("## A\n\n##\nText", "prep.md, line 3: .*cannot be empty"),
        ("## A\n" * (MOST_SCENES + 1), "at most 200 scenes"),
    ],
    ids=["none", "untitled", "too many"],
)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, text, cause):
    (tmp_path / "prep.md").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_scene_files([tmp_path / "prep.md"], keep=None)


def test_a_huge_file_is_refused_before_it_is_parsed():
    with pytest.raises(Unreadable, match="500,000 characters"):
        scenes("## A\n" + "word\n" * 100_001)


@pytest.mark.parametrize(
    "heading",
    [
        "## [[Queen|A stranger]]",
        "## [[Queen|A stranger",
        "## [A stranger](Queen.md)",
        "## A stranger <!-- Queen\nIs she the Queen?\n-->",
        "A stranger\n---",
    ],
)
def test_nothing_hidden_reaches_a_title_or_a_question(heading):
    assert [(each.title, each.question) for each in scenes(heading)] == [("A stranger", "")]
