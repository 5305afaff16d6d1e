from types import SimpleNamespace

from markdown_it import MarkdownIt

from tests.support.evening import TAMSIN
from tracker.model.story import Audience, Recap
from tracker.recap.documents import character_sheets, recap_sheet


def kinds(markdown):
    tokens = MarkdownIt().parse(markdown)
    return {each.type for token in tokens for each in token.children or [token]}


def test_a_recap_stays_text():
    text = "# One\n- ![a](b.png) <img src=x>\n\n    *two* [c](d)\n---"
    sheet = recap_sheet("<b>Salt</b>", Recap(evening=2, audience=Audience.GM, text=text))
    assert sheet.splitlines()[0].endswith("evening 2, for the GM only")
    blocks = {f"{each}_{end}" for each in ("heading", "paragraph") for end in ("open", "close")}
    assert kinds(sheet) == blocks | {"text", "hardbreak"}
    assert MarkdownIt().render(sheet).count("<h") == 1


def test_a_sheet_that_is_not_markdown_is_fenced_whatever_it_holds():
    text = "name: <b>\n```\n![a](b)\n"
    [sheet] = character_sheets(SimpleNamespace(text_of=lambda _: text), [TAMSIN])
    assert MarkdownIt().parse(sheet)[-1].content == text
