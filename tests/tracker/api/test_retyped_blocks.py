"""Each game's starter library reads the same however it was kept, pasted or damaged."""

import re
import textwrap
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tracker.api.reading import read_pasted, read_paths
from tracker.errors import InputError
from tracker.games import GAMES, load_game

MARKDOWN_GAMES = ["apocrypha", "ogre-dust", "sentius"]


def replacing(pattern, replacement):
    return lambda text: re.sub(pattern, replacement, text, flags=re.MULTILINE)


def wrapped(width):
    def wrap(line):
        return textwrap.wrap(line, width, break_on_hyphens=False) or [""]

    return lambda text: "\n".join(each for line in text.split("\n") for each in wrap(line))


def in_a_callout(text):
    return "> [!danger]- " + text.lstrip("# ").replace("\n", "\n> ")


WORD = r"\b[A-Z][a-z]{3,}\b"
MORE_BULLETS = ["➢", "🔹", "» ", "👉🏽 ", "a. ", "iv. ", "A.\t"]
FORMS = {
    "wiki links": replacing(WORD, r"[[People/The Killer|\g<0>]]"),
    "wiki links with folders": replacing(WORD, r"[[The Killer/\g<0>]]"),
    "links": replacing(WORD, r"[\g<0>](people/the%20killer_(1).md)"),
    "highlights": replacing(WORD, r"==\g<0>=="),
    "struck-out figures": replacing(r"(?<=: )\d", r"~~99~~ \g<0>"),
    "comments": replacing(r"(?<=\S)$", " %%Level: 9%%"),
    "block ids": replacing(r"(?<=\S)$", " ^a1-b2"),
    "tags": replacing(r"(?<=\S)$", " #npc #weir/bank"),
    "pictures": replacing(r"(?<=\S)$", " ![[killer.png|300]]"),
    "inline fields": replacing(r"^((?:- )?\**[A-Z][\w ]+\**):", r"\1::"),
    "a callout": in_a_callout,
    "an untitled callout": lambda text: text.replace("\n", "\n> [!infobox]\n", 1),
    "properties": lambda text: f"---\ncreated: 2026-03-01\naliases:\n  - The Killer\n---\n{text}",
    "tasks": replacing("^- ", "- [ ] "),
    "ligatures": lambda text: text.replace("ffi", "ﬃ").replace("fi", "ﬁ").replace("fl", "ﬂ"),
    "full-width digits": replacing(r"\d", lambda digit: chr(0xFF10 + int(digit[0]))),
    "direction marks": replacing("^|$", "\u200e"),
    "two spaces": replacing(" ", "  "),
    "a space before a colon": replacing(": ", " : "),
    "spaces in brackets": replacing(r"\((.*?)\)", r"( \1 )"),
    "full stops": replacing(r"^(?!#)(?=.*[:\d]).*[\w)\]]$", r"\g<0>."),
    "numbers in quotes": replacing(r"(?<=: )[-+]?\d+(?=$| )", r'"\g<0>"'),
    **{
        f"the bullet {each!a}": replacing("^- ", each)
        for each in ["\uf0b7\t", "\uf0a7", "o\t", "➢ ", "■ ", "⁃ ", "→ ", "a) ", *MORE_BULLETS]
    },
    "line-break tags": replacing(r"(?<=\S)$", "<br>"),
    "line-break backslashes": replacing(r"(?<=\S)$", r"\\"),
    "coloured highlights": replacing(WORD, r'<mark style="background: red">\g<0></mark>'),
    "a heading above the figures": lambda text: text.replace("\n", "\n#### Stat block\n", 1),
    "numbers in guillemets": replacing(r"(?<=: )[-+]?\d+$", r"«\g<0>»"),
    **{f"wrapped at {width}": wrapped(width) for width in (44, 52, 60, 72)},
}


def figures(value):
    """All but the prose, whose spaces and line breaks are the writer's own."""
    if isinstance(value, dict):
        prose = "description", "notes", "text"
        return {key: figures(each) for key, each in value.items() if key not in prose}
    return [figures(each) for each in value] if isinstance(value, list | tuple) else value


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("key", MARKDOWN_GAMES)
def test_a_block_reads_the_same(key, form):
    game = load_game(key)
    for block in game.starter_library().creatures:
        text = FORMS[form](game.text_of(block.but(description="", notes="")))
        found = read_pasted(game, text)
        assert figures([e.model_dump() for e in found.creatures]) == figures(
            [block.model_dump()]
        ), text
        assert not found.problems, text
        assert "Killer" not in repr(found)


@pytest.mark.parametrize("key", MARKDOWN_GAMES)
def test_a_note_with_no_heading_is_named_by_its_file(key, tmp_path):
    game = load_game(key)
    body = headless(game)
    (tmp_path / "Eel King.md").write_text(f"---\ntags: [npc]\n---\n{body}", encoding="utf-8")
    assert [each.name for each in read_paths(game, [tmp_path]).creatures] == ["Eel King"]


def headless(game):
    block = game.starter_library().creatures[0].but(description="", notes="")
    return game.text_of(block).partition("\n")[2].lstrip()


@pytest.mark.parametrize(
    ("file", "above", "name", "warnings"),
    [
        ("Eel King.md", "Lives in the pond", "Eel King", 1),
        ("Eel King.md", "*The Drowned*", "Eel King", 1),
        ("Eel King.md", "> [!quote] Old saying\n> Never swim.\n", "Eel King", 1),
        ("Eel King.md", "---\nname: Hag\n---\nLives in the pond", "Hag", 0),
        ("Eel King.md", "## Stats", "Eel King", 0),
        ("Eel of the pond.md", "Eel of the pond", "Eel of the pond", 0),
        ("Monsters.md", "Giant rat", "Giant rat", 0),
        ("Monsters.md", "Hag of the Weir", "Hag of the Weir", 0),
        ("monsters.txt", "Ruffian of the flats", "Ruffian of the flats", 0),
    ],
)
@pytest.mark.parametrize("key", MARKDOWN_GAMES)
def test_a_first_line_is_the_name_only_if_it_reads_as_one(
    key, file, above, name, warnings, tmp_path
):
    game = load_game(key)
    (tmp_path / file).write_text(f"{above}\n{headless(game)}", encoding="utf-8")
    found = read_paths(game, [tmp_path / file])
    assert [each.name for each in found.creatures] == [name]
    doubts = [each for each in found.problems if "named by its file" in each.cause]
    assert [each.about for each in doubts] == [*found.creatures] * warnings


@pytest.mark.parametrize(
    "title",
    [
        "---\nname: Hag %%Killer%%\n---",
        "# Hag %%Killer",
        "# Hag\n> %%\n> Public name: Killer\n> %%",
        "# [[Killer|Hag",
        "# [[Killer [1|Hag]]",
        "# Hag ![[Killer [1].png]]",
        "# Hag [![face](Killer.png)](Killer.md)",
        "# Hag <img src='Killer.png'>",
        "# [Hag](<Killer (.md>)",
        '# [Hag](a.md ":) Killer")',
        "# [Hag](a(b(Killer)))",
        "# [Hag][Killer's]",
        "`%%`\n# Hag %%Killer%%",
        "# Hag\n~~~dataview\nKiller\n~~~",
        "# Hag\n> [!warning] Danger",
    ],
)
@pytest.mark.parametrize("key", MARKDOWN_GAMES)
def test_nothing_hidden_gets_into_a_name(key, title):
    game = load_game(key)
    found = read_pasted(game, f"{title}\n{headless(game)}")
    assert [each.name for each in found.creatures] == ["Hag"]
    assert "Killer" not in repr(found)


@pytest.mark.parametrize("blank", ["{{title}}", "<% tp.file.title %>", "[Name]"])
@pytest.mark.parametrize("key", MARKDOWN_GAMES)
def test_a_template_is_no_creature(key, blank):
    game = load_game(key)
    block = game.starter_library().creatures[0]
    with pytest.raises(InputError, match="unfilled template"):
        read_pasted(game, game.text_of(block).replace(block.name, blank, 1))


@pytest.mark.parametrize(
    "text",
    [
        "It lives under the sluice and counts the\ndrowned.\n\nIt is half-\nasleep (or\nso).",
        "First\nDifficulty: 3\nKeywords\n- a list (+1)\n1. of things\niv. more\\\n---\n# Last",
        "[[a|b]] [c](d) %%e%% ==f== ~~g~~ `h` {{i}} j:: k #tag\n[!note] l ^id",
    ],
)
@pytest.mark.parametrize("key", GAMES)
def test_a_description_keeps_its_lines_and_marks_through_export_and_import(key, text):
    game = load_game(key)
    block = game.starter_library().creatures[0].but(description=text)
    found = read_pasted(game, game.text_of(block))
    assert ([each.description for each in found.creatures], found.problems) == ([text], ())


MARKS = [
    "[[",
    "]]",
    "|",
    "](",
    ")",
    "(",
    "[",
    "%%",
    "==",
    "~~",
    "::",
    " ^",
    " #a",
    "> ",
    "[!a] ",
    "`",
]
MARKS += ["{{", "}}", "<%*", "%>", "\x02", "-\n", "\xad\n", "\uf0b7", "ﬃ", '"', "\n", "\\", "---\n"]
MARKS += [
    "\nname: ",
    "\nlevel: ",
    "\n  - ",
    "\nPlayer State\n",
    "\nEncounter: ",
    "\nFear Pool\nFear: ",
]


def assert_read_or_clearly_refused(game, text):
    with suppress(InputError):
        assert all(len(each.cause) < 500 for each in read_pasted(game, text).problems)


@pytest.mark.parametrize("key", GAMES)
@settings(max_examples=60)
@given(text=st.lists(st.sampled_from(MARKS) | st.text(max_size=3), max_size=30).map("".join))
def test_generated_text_gives_nothing_worse_than_a_clear_error(key, text):
    assert_read_or_clearly_refused(load_game(key), f"---\nlevel: {text}\n---\n{text}")


@pytest.mark.parametrize("key", GAMES)
def test_mutated_blocks_give_nothing_worse_than_a_clear_error(key):
    game, chance = load_game(key), Random(key)
    whole = "\n".join(map(game.text_of, game.starter_library().creatures[:3]))
    for _ in range(60):
        text = whole
        for _ in range(12):
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice(MARKS) + text[at + chance.randint(0, 4) :]
        assert_read_or_clearly_refused(game, text)


@pytest.mark.parametrize(
    "run",
    ["[[a", "[a](", "[a", "==a ", "~~a", "#a ", "(a::", "<%*", "{{", "a\x02", '[a]("', "[[a[b]"],
)
def test_a_very_long_run_of_marks_is_got_through(run):
    """A pattern that backtracked would not finish."""
    text = f"## Raider\n- Kind: enemy\n- Notes: {run * 30_000}!"
    assert load_game("sentius").read(text, "long.md").problems
