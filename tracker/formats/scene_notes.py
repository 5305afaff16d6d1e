"""Reads a Markdown file of prep as scenes: one for each second-level heading."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path, PurePath
from typing import NamedTuple

from markdown_it import MarkdownIt
from msgspec import Struct
from pydantic import ValidationError

from tracker import limits
from tracker.commands.import_result import Problem
from tracker.commands.scene_import import Embed
from tracker.errors import InputError, refusal_text
from tracker.formats.decoding import decode
from tracker.formats.finding_files import bytes_of
from tracker.formats.front_matter import MarkdownDocument
from tracker.formats.markdown_inline import unmarked
from tracker.formats.markdown_rendering import rendered, without_broken_links, without_hidden_parts
from tracker.formats.note_pictures import Keep, Mention, NotePictures, mentions_in
from tracker.formats.read_problems import Unreadable
from tracker.formats.typography import LINE_END, normalize_text
from tracker.model.story import Scene, SceneSource
from tracker.words import name_key, shortened

SUFFIXES = (".md", ".markdown", ".txt")
MOST_SCENES = 200
MOST_CHARACTERS = 5 * limits.TEXT_LENGTH

# The players see a scene's question, so only a lone, plain question is taken for one.
_QUESTION = re.compile(r"""(?:(?i:(?:dramatic )?question): ?)?(\w[^.:!?]*+\?)""")
_NOT_PLAIN = re.compile(r"^\s*(?:[>#]|[-*+]\s|\d+[.)]\s)|%%|~~|\|\||[<`\[]")


class ScenesRead(Struct, frozen=True):
    scenes: tuple[Scene, ...]
    problems: tuple[Problem, ...]
    embeds: tuple[Embed, ...] = ()


class _Heading(NamedTuple):
    level: int
    title: str
    start: int
    end: int
    """The index of the line after it."""
    underlined: bool


def read_scene_files(paths: Sequence[Path], keep: Keep) -> ScenesRead:
    """One bad file refuses them all, since half an evening would be easy to miss.

    `keep` stores each picture that they embed.
    """
    parts = []
    for path in dict.fromkeys(paths):
        source = normalize_text(str(path))
        try:
            decoded = decode(bytes_of(path))
            guessed = (Problem(source, None, decoded.warning),) if decoded.warning else ()
            found = read_scenes(decoded.text, source, NotePictures(path, keep))
            parts += [ScenesRead((), guessed), found]
        except Unreadable as error:
            raise InputError(str(error.problem(source))) from error
    return ScenesRead(
        tuple(scene for part in parts for scene in part.scenes),
        tuple(problem for part in parts for problem in part.problems),
        tuple(embed for part in parts for embed in part.embeds),
    )


def read_scenes(text: str, source: str, pictures: NotePictures | None = None) -> ScenesRead:
    if len(text) > MOST_CHARACTERS:
        raise Unreadable(f"a file of scenes has at most {MOST_CHARACTERS:,} characters.")
    body = MarkdownDocument.split(LINE_END.sub("\n", text)).body
    visible = without_hidden_parts(body)
    lines, visible_lines, every = body.split("\n"), visible.split("\n"), list(_headings(visible))
    headings = [each for each in every if each.level == 2]
    # Markdown takes a private paragraph with a rule right under it for a heading.
    headings = [each for each in headings if not each.underlined] or headings
    if not headings:
        raise Unreadable("it has no scenes. Begin each with a heading such as: ## The Ferry")
    if len(headings) > MOST_SCENES:
        raise Unreadable(
            f"a file has at most {MOST_SCENES} scenes, and this has {len(headings):,}."
        )
    problems, embeds = [], []
    above = lines[: headings[0].start]
    if every[0].level == 1:
        del above[every[0].start : every[0].end]
    if preface := _joined(above):
        problems.append(Problem(source, None, "the text above the first scene joins its notes."))
    file = shortened(PurePath(source).stem, limits.NAME_LENGTH)
    scenes, seen = [], Counter[str]()
    for heading, end in zip(headings, [*(e.start for e in headings[1:]), len(lines)], strict=True):
        seen[name_key(heading.title)] += 1
        count = seen[name_key(heading.title)]
        question, notes = _split_question(
            _joined(lines[heading.end : end]), _joined(visible_lines[heading.end : end])
        )
        title = f"{heading.title} ({count})" if count > 1 else heading.title
        notes = f"{preface}\n\n{notes}".strip("\n")
        try:
            scene = Scene(title=title, question=question, notes=notes)
        except ValidationError as error:
            raise Unreadable(refusal_text(error), heading.start + 1) from error
        written = SceneSource(file=file, title=title, question=question, notes=notes)
        scenes.append(scene.but(source=written))
        preface, first = "", heading.end if len(scenes) > 1 else 0
        for number, mention in _mentions(visible_lines, first, end):
            try:
                if pictures:
                    embeds.append(
                        Embed(written, mention.markup, mention.target, pictures.picture(mention))
                    )
            except InputError as error:
                problems.append(Problem(source, number, str(error)))
    return ScenesRead(tuple(scenes), tuple(problems), tuple(embeds))


def _headings(visible: str) -> Iterator[_Heading]:
    """Those in a quote, a list or a block of code do not count."""
    parser = MarkdownIt().disable(["inline", "html_block"])
    tokens = parser.parse(visible)
    for opening, words in pairwise(tokens):
        if opening.type == "heading_open" and opening.level == 0 and opening.map:
            title = unmarked(without_broken_links(rendered(words.content)))
            start, end = opening.map
            yield _Heading(int(opening.tag[1]), title, start, end, "#" not in opening.markup)


def _joined(lines: Sequence[str]) -> str:
    filled = [at for at, line in enumerate(lines) if line.strip()]
    return "\n".join(lines[filled[0] : filled[-1] + 1]).rstrip() if filled else ""


def _split_question(notes: str, visible: str) -> tuple[str, str]:
    first, _, rest = notes.partition("\n")
    is_plain = visible.startswith(first.rstrip()) and not _NOT_PLAIN.search(first)
    if is_plain and (asked := _QUESTION.fullmatch(unmarked(first).strip())):
        return asked[1], _joined(rest.split("\n"))
    return "", notes


def _mentions(lines: Sequence[str], first: int, end: int) -> Iterator[tuple[int, Mention]]:
    """With the number of each one's line."""
    return ((at + 1, each) for at in range(first, end) for each in mentions_in(lines[at]))
