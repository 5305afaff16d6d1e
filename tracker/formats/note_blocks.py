"""Reads the GM's Markdown notes into blocks to draw. HTML and web addresses stay text."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache, lru_cache
from itertools import dropwhile, groupby, pairwise

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.tree import SyntaxTreeNode
from msgspec import Struct
from msgspec.structs import replace

from tracker.formats.markdown_rendering import rendered, without_broken_links
from tracker.formats.note_pictures import mention_at
from tracker.model.notes import BOX, LINE_END

_WIKI_LINK = re.compile(r"\[\[([^\[\]|\n]{1,300})(?:\|([^\[\]\n]{0,300}))?\]\]")
_CALLOUT = re.compile(r"\s*\[!\s*(?P<kind>[^\]|\n]{1,40})(?:\|[^\]\n]{0,80})?\][-+]?[ \t]*")
# Any word can name a callout, so those for the players are listed and the rest are the GM's.
_FOR_PLAYERS = re.compile(
    r"quote|cite|recite|read|(?:read[ _-]?)?aloud|box(?:ed)?(?:[ _-]?text)?|flavou?r|handout"
    r"|description|narrat(?:e|ion)",
    re.IGNORECASE,
)
_READ_ALOUD = re.compile(r"read[ -]?aloud\W*", re.IGNORECASE)
_FOR_THE_GM = re.compile(
    r"\W*(?:secrets?|spoilers?|private|hidden|[gd]m(?:'s)?(?:[ -](?:only|notes?|secrets?))?)"
    r"\s*(?:[:)\]]|$)",
    re.IGNORECASE,
)
_COMMENT = re.compile(r"%%.*?(?:%%|\Z)|<!--.*?(?:-->|\Z)", re.DOTALL)


class Role(Enum):
    TEXT = auto()
    NAME = auto()
    PICTURE = auto()
    CODE = auto()


class Span(Struct, frozen=True):
    text: str
    role: Role = Role.TEXT
    target: str = ""
    """The name that a link opens, which its text may stand in for."""
    bold: bool = False
    italic: bool = False
    struck: bool = False


class Box(Struct, frozen=True):
    line: int
    ticked: bool


class Kind(Enum):
    PARAGRAPH = auto()
    HEADING = auto()
    RULE = auto()


class Block(Struct, frozen=True):
    spans: tuple[Span, ...] = ()
    kind: Kind = Kind.PARAGRAPH
    depth: int = 0
    """How many lists it is inside."""
    marker: str | Box = ""

    @property
    def text(self) -> str:
        return "".join(each.text for each in self.spans if each.role is not Role.PICTURE).strip()


class Passage(Struct, frozen=True):
    """A block quote. It is to be read aloud, unless it is an aside."""

    blocks: tuple[Block, ...]
    aside: str = ""
    """What kind of aside to the GM it is, such as Secret or Tip."""

    @property
    def text(self) -> str:
        """For the players, and so without comments, struck words, targets, buttons or boxes."""
        if self.aside:
            return ""
        spoken = (each for each in self.blocks if not isinstance(each.marker, Box))
        lines = ("".join(map(_spoken, each.spans)).strip() for each in spoken)
        whole = _COMMENT.sub("", "\n".join(filter(None, lines)))
        return "\n".join(without_broken_links(rendered(each)) for each in whole.split("\n")).strip()


def _spoken(span: Span) -> str:
    return "" if span.struck or span.role in (Role.PICTURE, Role.CODE) else span.text


@lru_cache(maxsize=8)
def blocks_of(notes: str) -> tuple[Block | Passage, ...]:
    lines = LINE_END.split(notes)
    try:
        return tuple(_blocks(SyntaxTreeNode(_parser().parse(notes)), lines, depth=0))
    except RecursionError:  # the parser limits every kind of nesting but emphasis
        return tuple(Block((Span(line),)) for line in lines if line.strip())


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    parser.inline.ruler.before("link", "mention", _mention)
    parser.block.ruler.push("unmarked", _ends_a_quote, {"alt": ["blockquote"]})
    # Without indented code, a list that was pasted with its indent is still a list.
    return parser.disable(["image", "link", "autolink", "reference", "code"])


def _ends_a_quote(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Markdown would join a line with no `>` to the quote above it, and so read out an aside."""
    return silent and state.parentType == "blockquote"


def _mention(state: StateInline, silent: bool) -> bool:
    if (embed := mention_at(state.src, state.pos, state.posMax)) and embed.is_local:
        kind, markup, name, shown = "picture", embed.markup, embed.target, embed.target
    elif link := _WIKI_LINK.match(state.src, state.pos, state.posMax):
        kind, markup, name = "name", link[0], link[1].strip()
        shown = (link[2] or "").strip() or _last_name(name) or name
    else:
        return False
    if not silent:
        token = state.push(kind, "", 0)
        token.content, token.info = shown, _last_name(name)
    state.pos += len(markup)
    return True


def _last_name(target: str) -> str:
    """Without the folders above it, or the heading within it."""
    return target.partition("#")[0].rpartition("/")[2]


def _blocks(parent: SyntaxTreeNode, lines: list[str], depth: int) -> Iterator[Block | Passage]:
    for node in parent.children:
        match node.type:
            case "paragraph":
                yield Block(tuple(_spans(node, Span(""))), depth=depth)
            case "heading":
                yield Block(tuple(_spans(node, Span("", bold=True))), Kind.HEADING, depth)
            case "hr":
                yield Block(kind=Kind.RULE)
            case "fence":
                yield Block((Span(node.content.rstrip()),), depth=depth + 1)
            case "tr":
                cells = [[*_spans(e, Span("", bold=e.type == "th"))] for e in node.children]
                row = [span for cell in cells for span in (Span(" · "), *cell)]
                yield Block(tuple(row[1:]), depth=depth)
            case "blockquote":
                yield from _passage(node, lines)
            case "list_item":
                yield from _list_item(node, lines, depth + 1)
            case _:
                yield from _blocks(node, lines, depth)


def _passage(quote: SyntaxTreeNode, lines: list[str]) -> Iterator[Passage]:
    """An aside runs to the end of its quote, and takes in the quotes inside it."""
    parts: list[Passage] = []
    aside = ""
    for each in _blocks(quote, lines, depth=0):
        if isinstance(each, Passage):
            parts.append(replace(each, aside=aside or each.aside))
            continue
        for block in _parted_at_labels(each):
            aside = aside or _aside_begun_by(block)
            parts.append(Passage((_without_callout(block),), aside))
    for aside, run in groupby(parts, key=lambda part: part.aside):
        blocks = (block for part in run for block in part.blocks)
        if drawn := tuple(e for e in blocks if e.spans or e.marker or e.kind is Kind.RULE):
            yield Passage(drawn, aside)


def _parted_at_labels(block: Block) -> Iterator[Block]:
    """Markdown joins a callout to the paragraph above it, if no empty line parts them."""
    breaks = [at for at, span in enumerate(block.spans) if span.text == "\n"]
    start = 0
    for at, end in pairwise([*breaks, len(block.spans)]):
        line = Block(block.spans[at + 1 : end])
        if _CALLOUT.match(line.text) or _FOR_THE_GM.match(line.text):
            yield replace(block, spans=block.spans[start:at])
            block, start = replace(block, marker=""), at + 1
    yield replace(block, spans=block.spans[start:])


def _aside_begun_by(block: Block) -> str:
    line = block.text.partition("\n")[0]
    callout = _CALLOUT.match(line)
    title = line[callout.end() :] if callout else line
    if _FOR_THE_GM.match(title):
        return "Secret"
    if not callout or _FOR_PLAYERS.fullmatch(kind := callout["kind"].strip()):
        return ""
    return "" if _READ_ALOUD.fullmatch(title) and not _FOR_THE_GM.match(kind) else kind or "Aside"


def _without_callout(block: Block) -> Block:
    spans = list(dropwhile(lambda span: not span.text, block.spans))
    if not (spans and (callout := _CALLOUT.match(spans[0].text))):
        return block
    title = spans[0].text[callout.end() :]
    spans[0] = replace(spans[0], text="" if _READ_ALOUD.fullmatch(title) else title)
    return replace(block, spans=tuple(dropwhile(lambda span: not span.text.strip(), spans)))


def _list_item(item: SyntaxTreeNode, lines: list[str], depth: int) -> Iterator[Block | Passage]:
    first, *others = [*_blocks(item, lines, depth)] or [Block(depth=depth)]
    if isinstance(first, Block) and not first.marker:
        line = item.map[0] if item.map else 0
        if (box := BOX.match(lines[line])) and first.spans and first.spans[0].text.startswith("["):
            words = replace(first.spans[0], text=first.spans[0].text[len("[ ] ") :])
            marker = Box(line, ticked=box["mark"] != " ")
            first = replace(first, spans=(words, *first.spans[1:]), marker=marker)
        else:
            first = replace(first, marker=f"{item.info}." if item.info else "•")
    yield from (first, *others)


def _spans(parent: SyntaxTreeNode, look: Span) -> Iterator[Span]:
    for node in parent.children:
        match node.type:
            case "text":
                yield replace(look, text=node.content)
            case "softbreak" | "hardbreak":
                yield replace(look, text="\n")
            case "code_inline":
                yield replace(look, text=node.content, role=Role.CODE)
            case "name" | "picture":
                role = Role[node.type.upper()]
                yield replace(look, text=node.content, role=role, target=node.info)
            case kind:
                bold, italic = look.bold or kind == "strong", look.italic or kind == "em"
                yield from _spans(
                    node, Span("", Role.TEXT, "", bold, italic, look.struck or kind == "s")
                )
