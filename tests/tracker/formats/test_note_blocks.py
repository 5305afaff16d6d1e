import pytest

from tests.support.evening import Evening
from tracker.commands.notes import TickBox, WriteNotes
from tracker.formats.note_blocks import Box, Role, blocks_of
from tracker.model.story import Audience
from tracker.recap.drafting import drafted
from tracker.recap.evening_log import EveningLog


@pytest.mark.parametrize(
    "text",
    ["<img src=x> <b>a</b>", "![a](https://example.org/a.png)", "[a](file:///a)", "![a](//b/c)"],
)
def test_html_and_addresses_stay_text(text):
    [block] = blocks_of(text)
    assert (block.text, {each.role for each in block.spans}) == (text, {Role.TEXT})


def test_names_pictures_and_code_are_told_apart():
    [block] = blocks_of("[[People/Ede#Past|her]]![[map.png|300]]`[[roll]]`")
    assert [(each.role, each.text, each.target) for each in block.spans if each.text] == [
        (Role.NAME, "her", "Ede"),
        (Role.PICTURE, "map.png", "map.png"),
        (Role.CODE, "[[roll]]", ""),
    ]


def test_a_passage_is_read_without_marks_true_names_or_comments():
    _, passage = blocks_of("Secret\n\n> [!quote] A **wet** [[Queen|figure]]\n> waits. %%lie%%")
    assert passage.text == "A wet figure\nwaits."


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_a_box_ticks_its_own_line_and_reaches_only_the_gms_recap(end):
    lines = "```", "- [ ] code", "```", "1. [ ] One", "   * [ ] **Two** [[Ede|her]]"
    evening = Evening()
    evening.run(WriteNotes(None, end.join(lines)))
    assert [each.marker for each in blocks_of(evening.now.story.notes)] == [
        "",
        Box(3, ticked=False),
        Box(4, ticked=False),
    ]
    for line in 3, 4, 3:
        evening.run(TickBox(None, line))
    assert evening.now.story.notes.endswith("[ ] One\n   * [x] **Two** [[Ede|her]]")
    log = EveningLog.of(1, evening.log)
    assert [drafted(log, each) for each in Audience] == ["Ticked off: Two her.", ""]
    assert "no longer" in evening.refusal(TickBox(None, 9))


@pytest.mark.parametrize("text", [">" * 5000, "- " * 5000, "*a " * 400 + "b* " * 400, "- [ ]", "-"])
def test_odd_notes_can_be_read(text):
    assert all(isinstance(each.text, str) for each in blocks_of(text))


@pytest.mark.parametrize(
    "written",
    ["[Ede](Killer.md)", "[[Killers/Ede#Her crime]]", "~~Killer~~Ede", "Ede[^killer]"],
)
def test_what_is_read_aloud_has_no_target_and_nothing_struck(written):
    [passage] = blocks_of(f"> Here is {written} now.")
    assert passage.text == "Here is Ede now."


@pytest.mark.parametrize(
    "after", ["\nHe lies.", " `add 2 eel`", "\n> - [ ] He lies", "\n  He lies.\n> Later."]
)
def test_asides_buttons_and_boxes_are_not_read_aloud(after):
    assert blocks_of(f"> All is\n> well.{after}")[0].text == "All is\nwell."


def test_the_line_under_a_quote_in_a_list_stays_in_the_notes():
    _, passage, aside, box = blocks_of("- Ede\n  > Welcome.\n  She lies.\n- [ ] Caught")
    assert (passage.text, aside.text, box.marker) == ("Welcome.", "She lies.", Box(3, False))


@pytest.mark.parametrize(
    "aside",
    [
        "> [!secret]\n> She lied.",
        "> [!SECRET]- She lied.",
        "> [!secret|wide] Read aloud\n> She lied.",
        "> [!gm only]\n>\n> - She lied.",
        "> **[!spoiler]** She lied.",
        "> [!warning] Careful\n> She lied.",
        "> [!quote] GM only\n> She lied.",
        "> **Secret:** She lied.",
        "> [!secret]\n> > [!quote]\n> > She lied.",
        "> > [!secret]\n> > She lied.",
    ],
)
@pytest.mark.parametrize("above", ["", "> Rain.\n", "> Rain.\n>\n", "> Rain.\n\n"])
def test_an_aside_is_drawn_for_the_gm_and_never_read_aloud(above, aside):
    *passages, last = blocks_of(above + aside)
    assert [each.text for each in passages] == ["Rain."] * bool(above)
    assert (bool(last.aside), last.text) == (True, "")
    assert "She lied." in last.blocks[-1].text


@pytest.mark.parametrize("callout", ["[!quote]", "[!Read-Aloud]+", "[!note] Read aloud"])
def test_a_callout_for_the_players_is_read_aloud(callout):
    [passage] = blocks_of(f"> {callout}\n> Secret doors line the hall.")
    assert passage.text == "Secret doors line the hall."


def test_a_passage_goes_on_after_an_aside_inside_it():
    notes = "> Rain.\n> > [!secret] She lied.\n>\n> Thunder."
    assert [each.text for each in blocks_of(notes)] == ["Rain.", "", "Thunder."]
